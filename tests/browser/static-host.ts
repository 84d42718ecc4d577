import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const PATH_PREFIX = "/class/3b";

/**
 * Serves `directory` from a sub-path, as a plain static host would. `stop` makes the host
 * unreachable, and `setDirectory` deploys another build at the same URL.
 */
export async function startStaticHost(directory = "dist/page") {
  let serveFiles = sirv(directory);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PATH_PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH_PREFIX.length);
    return serveFiles(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return {
    url: `http://127.0.0.1:${server.address().port}${PATH_PREFIX}/`,
    setDirectory(nextDirectory: string) {
      serveFiles = sirv(nextDirectory);
    },
    stop,
    [Symbol.dispose]: stop,
  };
}
