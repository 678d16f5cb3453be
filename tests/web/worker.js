// Loads tertius.js in Chromium as a chess site would: from a plain server, with no special headers.

import { execFileSync } from "node:child_process";
import { launchBrowser } from "../gui/player.js";
import { serveFolder } from "../gui/site.js";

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
  const server = await serveFolder(folder, "/engine/");
  const browser = await launchBrowser();
  const page = await browser.newPage();
  return {
    browser,
    page,
    /** Ends the last worker and starts another. Returns `ask(commands, pattern)`. */
    async newWorker() {
      await page.goto(new URL("..", server.address).href);
      const ask = await page.evaluateHandle(startWorker);
      return (...words) => ask.evaluate((inPage, given) => inPage(...given), words);
    },
    close: () => (server.stop(), browser.close()),
  };
}

export function talkNatively(program, commands) {
  const input = commands.join("\n");
  return execFileSync(program, { input, encoding: "utf8" }).trimEnd().split("\n");
}
