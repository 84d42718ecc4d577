import { mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startPageServer } from "../../src/cli/page-server.ts";

const PAGE_HTML = "<title>Windflower</title>1";

/** Files from a package's tarball all have the same modification time. */
function writePackagedFile(directory: string, name: string, text: string): void {
  writeFileSync(join(directory, name), text);
  utimesSync(join(directory, name), 0, 0);
}

function createPageDirectory(html: string): string {
  const directory = mkdtempSync(join(tmpdir(), "windflower-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writePackagedFile(directory, "index.html", html);
  return directory;
}

async function servePage(html: string): Promise<{ directory: string; url: string; port: number }> {
  const directory = createPageDirectory(html);
  const { url, server } = await startPageServer(directory, 0);
  onTestFinished(() => void server?.close());
  return { directory, url, port: Number(new URL(url).port) };
}

test.each(["bytes=9-2", "bytes=--", "rows"])("Range: %s gets the whole file", async (range) => {
  const { url } = await servePage(PAGE_HTML);
  const response = await fetch(url, { headers: { range } });
  expect([response.status, await response.text()]).toEqual([200, PAGE_HTML]);
});

test.each(["index.html", "service-worker.js"])(
  "an upgrade of %s with the same size and time is served",
  async (name) => {
    const { directory, url } = await servePage(PAGE_HTML);
    writePackagedFile(directory, name, "old");
    const { headers } = await fetch(url + name);
    expect(headers.get("cache-control")).toBe("no-cache");
    writePackagedFile(directory, name, "new");
    const response = await fetch(url + name, {
      headers: {
        "if-none-match": headers.get("etag") ?? 'W/"3-0"',
        "if-modified-since": headers.get("last-modified") ?? "",
      },
    });
    expect(await response.text()).toBe("new");
  },
);

test("a port that already serves the same page gives its address", async () => {
  const { directory, url, port } = await servePage(PAGE_HTML);
  expect(await startPageServer(directory, port)).toEqual({ url });
});

test.each([
  ["<title>Windflower</title>0", /Another release of Windflower.*stop it/],
  ["<title>Blog</title>", /Another program.*stop it/],
])("a port that serves %s is an error", async (html, expectedMessage) => {
  const { port } = await servePage(html);
  await expect(startPageServer(createPageDirectory(PAGE_HTML), port)).rejects.toThrow(
    expectedMessage,
  );
});
