// A game's seats and clocks as tags, so that a record of an unfinished game can be played on.

import { PLAYERS, PLAYER_NAMES } from "../words.js";
import { durationText, parseDuration } from "./commands.js";

/** @typedef {import("../game/game.js").Game} Game */

const SEAT_TAG = /^(White|Red|Black)(Type|Engine|Level|Style|Clock)$/;

/** The tags Date and Time of a moment, in local time. */
export function momentTags(ms = Date.now()) {
  const local = new Date(ms - 60_000 * new Date(ms).getTimezoneOffset()).toISOString();
  return { Date: local.slice(0, 10).replaceAll("-", "."), Time: local.slice(11, 19) };
}

/**
 * @param {Tags} tags
 * @returns {TimeControl | null}
 */
export function timeControlOf({ TimeControl = "" }) {
  const [, base, increment = 0] = TimeControl.match(/^([\d.]+)(?:\+([\d.]+))?$/) ?? [];
  const [baseMs, incrementMs] = [base, increment].map((text) => Math.round(1000 * Number(text)));
  return baseMs > 0 && incrementMs >= 0 ? { baseMs, incrementMs } : null;
}

/**
 * @param {Game} game
 * @param {number[]} clocks
 */
export function tagsOf(game, clocks) {
  const { seats, time, root, tip } = game;
  const tags = { ...game.tags };
  // With no move played, the count says that the record's main line was only tried.
  if (tags.PlyCount || (tip === root && root.children.length > 0))
    tags.PlyCount = String(tip.path().length - 1);
  if (!seats) return tags;
  delete tags.TimeControl;
  if (time) tags.TimeControl = `${time.baseMs / 1000}+${time.incrementMs / 1000}`;
  seats.forEach(({ engine, level, style }, player) => {
    const clock = time && game.inProgress ? durationText(clocks[player]) : null;
    const type = engine === null ? "human" : "program";
    const values = { Type: type, Engine: engine, Level: level, Style: style, Clock: clock };
    for (const [name, value] of Object.entries(values)) {
      if (value !== undefined && value !== null) tags[PLAYER_NAMES[player] + name] = String(value);
    }
  });
  return tags;
}

/**
 * @param {Tags} tags
 * @param {string} colour
 * @returns {Seat[]} One or none.
 */
function seatOf(tags, colour) {
  const [type, engine, level, style] = ["Type", "Engine", "Level", "Style"].map(
    (name) => tags[colour + name],
  );
  if (type === "human") return [{ engine: null }];
  if (type !== "program" || !engine) return [];
  return [{ engine, level: /^-?\d+$/.test(level) ? Number(level) : undefined, style }];
}

/**
 * @param {Game} game With its moves.
 * @param {Tags} tags
 */
export function takeTags(game, tags) {
  const seats = PLAYER_NAMES.flatMap((colour) => seatOf(tags, colour));
  game.tags = tags;
  if (seats.length < PLAYERS.length) return;
  game.tags = Object.fromEntries(Object.entries(tags).filter(([name]) => !SEAT_TAG.test(name)));
  if (tags.PlyCount === "0") Object.assign(game, { tip: game.root, ending: null });
  Object.assign(game, { seats, time: timeControlOf(tags) });
  game.clocks = game
    .clocksByMoves()
    .map((ms, player) => parseDuration(tags[`${PLAYER_NAMES[player]}Clock`]) ?? ms);
}
