// Opens the page for a test. That is tertius-gui's, or the static board if TERTIUS_BOARD names its
// folder. The browser is Chromium, unless TERTIUS_BROWSER is "firefox".

import { after } from "node:test";
import { Player, launchBrowser } from "./player.js";
import { QUICK_ENGINE, startServer } from "./server.js";
import { serveFolder } from "./site.js";

export const BOARD = process.env.TERTIUS_BOARD;
export const serverOnly = { skip: BOARD ? "it is about tertius-gui" : false };
export const staticOnly = { skip: BOARD ? false : "it is about the static board" };

let launched;
after(async () => (await launched)?.close());

export async function visit(t, { engines = [QUICK_ENGINE], args = [], state, ...options } = {}) {
  const named = engines.flatMap((engine) => ["--engine", engine]);
  const server = BOARD
    ? await serveFolder(BOARD)
    : await startServer(t, { args: [...named, ...args], state });
  if (BOARD) t.after(server.stop);
  const player = await Player.open(
    t,
    await (launched ??= launchBrowser()),
    server.address,
    options,
  );
  return { server, player, page: player.page };
}
