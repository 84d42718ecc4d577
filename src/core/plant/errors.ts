/**
 * An invalid argument, text, link or file. `message` is suitable for display to the user.
 *
 * @example
 * try {
 *   resolveRules({ noise: 2 });
 * } catch (error) {
 *   if (error instanceof InputError) console.error(error.message);
 * }
 */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

const MAX_QUOTED_LENGTH = 40;

/** Quotes user input for an error message, truncated and with control characters replaced. */
export function quoteText(text: string): string {
  const excerpt = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${excerpt.replace(/\p{Cc}/gu, "\ufffd")}"`;
}

/** Joins `alternatives` as "a, b or c". */
export function formatAlternatives(alternatives: readonly string[]): string {
  if (alternatives.length === 1) return alternatives[0];
  return `${alternatives.slice(0, -1).join(", ")} or ${alternatives.at(-1)}`;
}
