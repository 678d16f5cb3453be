// Brings the games of version 1.0.0 into the archive. It kept up to 13 in each file of state.

import * as backend from "../backend.js";
import { isRefusal } from "../backend-error.js";
import { Game, Ply } from "../game/game.js";
import { hundredths } from "../game/verdicts.js";
import { wholeRecord } from "./record.js";

/**
 * @typedef {object} OldState
 * @property {OldGame} [game]
 * @property {OldGame} [unrestored]
 * @property {OldGame[]} [earlier] Newest first.
 * @property {object} [settings]
 * @property {{cursor: number}} [place]
 */
/** @typedef {Pick<Game, "start" | "seats" | "time" | "clocks" | "tags" | "ending"> & {plies: OldPly[], tip: number}} OldGame */
/** @typedef {RecordedMove & {clocks?: number[], review?: Review}} OldPly The clocks are those before the move. */

/** @param {OldGame} old */
function gameOf({ start, seats, time, clocks, tags, ending, plies: saved, tip }) {
  const game = Object.assign(new Game(start), { seats, time, clocks, tags: { ...tags }, ending });
  /** @type {Ply[]} */
  const plies = [];
  for (const { parent, move, san, by, comment, startingComment, nags, ...old } of saved) {
    const before = plies[parent];
    const ply = before ? new Ply(before, { move, san, by }) : game.root;
    ply.notes = { comment, startingComment, nags };
    // With no nodes to its name, a review marks no move, and is done again.
    const { points, best } = old.review ?? {};
    if (points) ply.review = { points: points.map(hundredths), nodes: 0, best };
    if (time && old.clocks && before?.parent) before.clock = old.clocks[before.by];
    plies.push(ply);
  }
  game.tip = plies[tip];
  if (time && game.tip.parent) game.tip.clock = clocks[game.tip.by];
  return game;
}

/**
 * Follows from the game and its place, so that an import that is cut short makes no copies.
 * @param {OldGame} old
 * @param {string} place
 */
function fileName(old, place) {
  let hash = 0;
  for (const letter of JSON.stringify(old)) hash = (31 * hash + letter.charCodeAt(0)) >>> 0;
  const date = old.tags?.Date?.match(/\d+/g) ?? [];
  return `${[...date.slice(0, 3), place, hash.toString(36)].join("-")}.pgn`;
}

/**
 * @param {OldGame} old
 * @returns {Promise<GameRecord | null>} Null if it is damaged.
 */
async function recordOf(old) {
  try {
    const record = wholeRecord(gameOf(old));
    await backend.writeRecord(record);
    return record;
  } catch (error) {
    if (error instanceof TypeError || isRefusal(error)) return null;
    throw error;
  }
}

/**
 * If the archive fails, the old files stay, and the next start tries again.
 * @param {Record<string, OldState>} states By the name of their file.
 * @returns {Promise<{damaged: number, saved?: import("./memory.js").Saved}>} `saved` is from the
 *   first of them.
 */
export async function importOldStates(states) {
  let [damaged, saved] = [0, /** @type {import("./memory.js").Saved | undefined} */ (undefined)];
  for (const [source, { game, unrestored, earlier, settings, place }] of Object.entries(states)) {
    const games = [game, unrestored, ...(Array.isArray(earlier) ? earlier : [])];
    const state = { settings: { ...settings }, place, table: {} };
    for (const [age, old] of [...games.entries()].reverse()) {
      const record = old && (await recordOf(old));
      if (old && !record) damaged++;
      if (!old || !record) continue;
      const name = fileName(old, `${source.replace(".json", "")}-${age}`);
      const played = record.moves.length > 0 || record.ending;
      if (played) await backend.keepGame({ name }, record);
      if (age === 0) state.table = played ? { file: { name } } : { record };
    }
    saved ??= state;
  }
  if (saved) await backend.retireOldStates();
  return { damaged, saved };
}
