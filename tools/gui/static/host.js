// What backend.js runs on when there is no server: the rules and the engine are WebAssembly in
// workers, and the browser keeps the games. This takes the place of ../page/host.js.

import { BackendError } from "./backend-error.js";
import * as database from "./database.js";
import { describeEngine, search as startSearch } from "./engine.js";
import { askRules } from "./rules.js";

/** As with a server, the newest window has the game. */
let superseded = false;
const windows = new BroadcastChannel("tertius");
windows.onmessage = () => (superseded = true);

function requireNewestWindow() {
  if (superseded) throw new BackendError("a newer window has taken over", "superseded");
}

/** Browsers allow it only over HTTPS and on localhost. Elsewhere the board needs its server. */
function keepForOffline() {
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(() => {});
}

/** @returns {Promise<Omit<Greeting, "cells" | "variants">>} */
async function hello() {
  windows.postMessage("newer");
  const [engine, saved] = await Promise.all([
    describeEngine(),
    database.loadState().catch(() => null), // The first save says what is wrong.
  ]);
  keepForOffline();
  return { engines: [engine], saved, oldStates: {}, opened: null, warning: null, folder: null };
}

/** @param {{name: string}} fields */
async function load({ name }) {
  const { text, stamp } = await database.loadGame(name);
  return { stamp, record: await askRules("parse", {}, new Blob([text])) };
}

/** @param {GameFile & {record: GameRecord}} fields */
async function keep({ record, ...file }) {
  const { text, summary } = await askRules("write", record);
  requireNewestWindow();
  return { stamp: await database.keepGame(file, text, summary) };
}

/** All others are the rules'. @type {Record<string, (fields: any) => Promise<unknown>>} */
const ROUTES = {
  hello,
  load,
  keep,
  list: async () => ({ games: await database.listGames() }),
  delete: ({ name }) => database.deleteGame(name),
  save: ({ state }) => database.saveState(state),
};

/** @type {Host["call"]} */
export async function call(route, fields, file) {
  requireNewestWindow();
  return Object.hasOwn(ROUTES, route) ? ROUTES[route](fields) : askRules(route, fields, file);
}

/** @type {Host["search"]} */
export function search(request, onReport) {
  return startSearch(request, (line, infos) => call("digest", { ...line, infos }), onReport);
}
