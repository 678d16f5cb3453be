// Hands the user a game as a file.

import { html } from "../dom.js";
import { wholeRecord } from "./record.js";

/** @typedef {import("../game/game.js").Game} Game */

/**
 * @param {string} text
 * @param {Tags} tags
 */
export function download(text, tags) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  const date = tags.Date?.match(/\d+/g) ?? [];
  html("a", { href, download: `${["tertius", ...date].join("-")}.pgn` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Notes & {san?: string}} move */
function moveText({ startingComment, san, nags = [], comment }) {
  const [before, after] = [startingComment, comment].map((text) => text && `{${text}}`);
  return [before, san, ...nags.map((nag) => `$${nag}`), after].filter(Boolean).join(" ");
}

/** @param {RecordedMove[]} moves */
function movetext(moves) {
  const after = moves.map(() => /** @type {number[]} */ ([]));
  /** @type {number[]} */
  const first = [];
  moves.forEach(({ parent }, index) => (after[parent] ?? first).push(index));
  /** @type {(choices: number[]) => string} */
  const line = (choices) => {
    const words = [];
    for (; choices.length > 0; choices = after[choices[0]]) {
      const others = choices.slice(1).map((other) => `(${line([other])})`);
      words.push(moveText(moves[choices[0]]), ...others);
    }
    return words.join(" ");
  };
  return line(first);
}

/**
 * A record without numbers or layout, which the page can write when its backend is gone.
 * @param {Game} game
 */
function bareText(game) {
  const { variant, chess960, fen, tags, ending, moves, ...opening } = wholeRecord(game);
  const result = ending?.points.join("-") ?? "*";
  const derived = { Variant: variant, Chess960: chess960, FEN: fen, Termination: ending?.reason };
  const header = Object.entries({ ...tags, ...derived, Result: result })
    .filter(([, value]) => value)
    .map(([name, value]) => `[${name} "${String(value).replace(/["\\]/g, "\\$&")}"]\n`);
  return `${header.join("")}\n${[moveText(opening), movetext(moves), result].join(" ").trim()}\n\n`;
}

/** @param {Game[]} games That could not be saved; at least one. */
export function rescue(games) {
  download(games.map(bareText).join(""), games[0].tags);
}
