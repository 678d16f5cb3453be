// Positions for the editor to start from, each given by the three home rows.

import { ruleSet } from "../rule-sets.js";
import { PLAYERS } from "../words.js";

/**
 * @typedef {object} Preset
 * @property {string} title
 * @property {(variant: string) => string} row A home row from its owner's left, asked for each.
 * @property {boolean} [bare] Without pawns.
 * @property {boolean} [chess960] Castling needs those rules.
 * @property {boolean} [noCastling]
 */

const STANDARD_ROW = "RNBQKBNR";

/**
 * Where castling goes by the cells alone, the king must not stand on its own.
 * @param {string} variant
 * @returns {string}
 */
function shuffledRow(variant) {
  const left = [...STANDARD_ROW];
  const row = [...left].map(() => left.splice(Math.floor(Math.random() * left.length), 1)).join("");
  const castles = ruleSet(variant).castlesByPlace && row.indexOf("K") === STANDARD_ROW.indexOf("K");
  return castles ? shuffledRow(variant) : row;
}

/** @type {Preset[]} */
export const PRESETS = [
  { title: "Standard", row: () => STANDARD_ROW },
  { title: "Kings only", row: () => "4K3", bare: true },
  { title: "Displacement: king and queen", row: () => "RNBKQBNR", chess960: true },
  { title: "Displacement: knights and bishops", row: () => "RBNQKNBR" },
  { title: "Randomized", row: shuffledRow, noCastling: true },
];

/**
 * The board field of a FEN3.
 * @param {Preset} preset
 * @param {string} variant
 */
export function presetBoard({ row, bare }, variant) {
  const thirds = PLAYERS.map((player) =>
    `${row(variant)}/${bare ? 8 : "P".repeat(8)}/8/8`.replace(/[A-Z]/g, `${"wrb"[player]}$&`),
  );
  return thirds.join("/");
}
