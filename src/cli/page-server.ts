import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { InputError } from "../core/plant/errors.ts";
import { wrapSystemErrors } from "./io.ts";

const HOST = "127.0.0.1";
const SERVER_PROBE_TIMEOUT_MS = 2000;
const PAGE_TITLE_ELEMENT = "<title>Windflower</title>";

export interface PageServer {
  readonly url: string;
  /** Absent if another process was already serving the same page at `url`. */
  readonly server?: Server;
}

function createPageServer(pageDirectory: string): Server {
  // With `dev`, sirv reads the disk for each request, so a rebuilt page needs no restart. There is
  // no ETag: sirv derives it from size and mtime, which two releases of index.html can share.
  const serveFile = sirv(pageDirectory, {
    dev: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "no-cache"),
  });
  return createServer((request, response) => {
    // sirv throws on a malformed range. The page needs no ranges, and HTTP lets a server ignore them.
    delete request.headers.range;
    serveFile(request, response);
  });
}

/** Throws an `InputError` unless the process that holds `url` serves the page in `pageDirectory`. */
async function assertPageIsServed(url: string, pageDirectory: string): Promise<void> {
  const html = await fetch(url, {
    redirect: "error",
    signal: AbortSignal.timeout(SERVER_PROBE_TIMEOUT_MS),
  })
    .then((response) => response.text())
    .catch(() => "");
  if (html === (await readFile(join(pageDirectory, "index.html"), "utf8"))) return;
  const owner = html.includes(PAGE_TITLE_ELEMENT) ? "release of Windflower" : "program";
  throw new InputError(
    `Another ${owner} is using ${url}: stop it and try again. The browser stores gardens by address, so another port would not show them.`,
  );
}

/** Serves `pageDirectory` on `port`, unless another process is already serving it there. */
export async function startPageServer(pageDirectory: string, port: number): Promise<PageServer> {
  const server = createPageServer(pageDirectory);
  const isListening = await wrapSystemErrors(
    `serve on port ${port}`,
    once(server.listen(port, HOST), "listening").then(
      () => true,
      (error) => (error.code === "EADDRINUSE" ? false : Promise.reject(error)),
    ),
  );
  const url = `http://${HOST}:${isListening ? (server.address() as AddressInfo).port : port}/`;
  if (isListening) return { url, server };
  await assertPageIsServed(url, pageDirectory);
  return { url };
}
