// The user's games, which the backend keeps as a record each until the user deletes them.

import * as backend from "../backend.js";
import { gameOf, wholeRecord } from "./record.js";
import { momentTags } from "./tags.js";

/** @typedef {import("../game/game.js").Game} Game */

/** How far each game had come when it was last stored. @type {WeakMap<Game, Pick<Game, "edits" | "revision">>} */
const stored = new WeakMap();

/** @returns {GameFile} */
function newFile() {
  const { Date: date, Time: time } = momentTags();
  const lot = Math.random().toString(36).slice(2, 8);
  return { name: `${date.replaceAll(".", "-")}-${time.replaceAll(":", "")}-${lot}.pgn` };
}

/**
 * Whether something would be lost with the page.
 * @param {Game} game
 */
export function isAtRisk(game) {
  return game.edits > (stored.get(game)?.edits ?? 0);
}

/**
 * Whether the archive should have a game, and lacks its latest version.
 * @param {Game} game
 */
export function isBehind(game) {
  return game.file ? game.revision > (stored.get(game)?.revision ?? 0) : isAtRisk(game);
}

/**
 * Never writes over what someone else has changed: the game then gets a file of its own.
 * @param {Game} game
 * @returns {Promise<boolean>} Whether that happened.
 */
export async function keep(game) {
  const version = { edits: game.edits, revision: game.revision };
  const record = wholeRecord(game);
  const known = game.file ?? newFile();
  let file = known;
  let stamp = await backend.keepGame(file, record);
  while (stamp === null && isAtRisk(game))
    stamp = await backend.keepGame((file = newFile()), record);
  if (stamp !== null) game.file = { name: file.name, stamp };
  stored.set(game, version);
  return file !== known;
}

/** @param {string} name */
export async function load(name) {
  const { record, stamp } = await backend.loadGame(name);
  return Object.assign(gameOf(record), { file: { name, stamp } });
}

/**
 * @param {string} name
 * @param {Game} shown It stays on the board, and is kept anew only if it is changed again.
 */
export async function remove(name, shown) {
  await backend.deleteGame(name);
  if (shown.file?.name !== name) return;
  shown.file = null;
  stored.set(shown, { edits: shown.edits, revision: shown.revision });
}
