// Loads tertius.js in Chromium as a chess site would: from a plain server, with no special headers.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { launchBrowser } from "../gui/player.js";

async function serve(folder) {
  const files = {
    "/": ["text/html", "<!doctype html>"],
    "/engine/tertius.js": ["text/javascript", readFileSync(join(folder, "tertius.js"))],
    "/engine/tertius.wasm": ["application/wasm", readFileSync(join(folder, "tertius.wasm"))],
  };
  const server = createServer((request, response) => {
    const [type, body] = files[request.url] ?? ["text/plain", ""];
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Runs in the page. The result posts commands, and gives the lines up to one that matches. */
function startWorker() {
  const worker = new Worker("engine/tertius.js");
  const unread = [];
  let wake = () => {};
  worker.onmessage = (event) => (unread.push(event.data), wake());
  worker.onerror = (event) => (unread.push(new Error(event.message)), wake());
  return async (commands, awaited) => {
    commands.forEach((command) => worker.postMessage(command));
    const lines = [];
    do {
      if (unread.length === 0) await new Promise((resolve) => (wake = resolve));
      if (unread[0] instanceof Error) throw unread[0];
      lines.push(unread.shift());
    } while (!awaited.test(lines.at(-1)));
    return lines;
  };
}

export async function openSite(folder) {
  const server = await serve(folder);
  const browser = await launchBrowser();
  const page = await browser.newPage();
  return {
    browser,
    page,
    /** Ends the last worker and starts another. Returns `ask(commands, pattern)`. */
    async newWorker() {
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const ask = await page.evaluateHandle(startWorker);
      return (...words) => ask.evaluate((inPage, given) => inPage(...given), words);
    },
    close: () => (server.close(), browser.close()),
  };
}

export function talkNatively(program, commands) {
  const input = commands.join("\n");
  return execFileSync(program, { input, encoding: "utf8" }).trimEnd().split("\n");
}
