import { expect, test } from "vitest";
import { isLoopbackHostname } from "../../../src/ui/primitives/loopback.ts";

test("isLoopbackHostname accepts only hostnames of the local machine", () => {
  const localHostnames = ["localhost", "garden.localhost", "127.0.0.1", "127.8.0.2", "[::1]"];
  const remoteHostnames = [
    "example.org",
    "notlocalhost",
    "localhost.example.org",
    "127.0.0.1.example.org",
  ];
  expect([...localHostnames, ...remoteHostnames].filter(isLoopbackHostname)).toEqual(
    localHostnames,
  );
});
