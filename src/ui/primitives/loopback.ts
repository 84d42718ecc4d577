export const LOOPBACK_WARNING =
  "Others cannot open this address, as it points to your own computer. Pasting the link into “Add plant” works anywhere.";

/** `hostname` must be in the form of `URL.hostname`: lower case, with IPv6 addresses in brackets. */
export function isLoopbackHostname(hostname: string): boolean {
  return /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);
}
