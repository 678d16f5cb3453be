// A plain file server, which sends no header but a file's type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves a folder under `path`. `sent` has the size of each file that was asked for. */
export async function serveFolder(folder, path = "/some/where/") {
  const sent = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.startsWith(path) && (pathname.slice(path.length) || "index.html");
    const body = name && (await readFile(join(folder, name)).catch(() => null));
    if (!body)
      return void response.writeHead(404, { "Content-Type": "text/html" }).end("Not found");
    sent.set(name, body.length);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}${path}`, sent, stop };
}
