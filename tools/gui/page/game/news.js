// Puts in words what the board alone does not explain: the last moves, and what they ask for.

import { ruleSet } from "../rule-sets.js";
import { KING, PAWN, PIECE_NAMES, PLAYER_NAMES, listText } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Piece} piece */
function ownedPiece({ colour, type }) {
  return `${PLAYER_NAMES[colour]}’s ${PIECE_NAMES[type]}`;
}

/**
 * @param {Move} move
 * @param {string[]} cells
 */
function castlingNews({ by, from, to, rookFrom, rookTo }, cells) {
  /** @type {(piece: string, from: number, to: number) => string} */
  const way = (piece, from, to) =>
    from === to
      ? `the ${piece} stayed on ${cells[to]}`
      : `the ${piece} went from ${cells[from]} to ${cells[to]}`;
  const ways = `${way("king", from, to)}, and ${way("rook", rookFrom, rookTo)}`;
  return `${PLAYER_NAMES[by]} castled: ${ways}.`;
}

/**
 * @param {number} player
 * @param {View} view
 */
function fallNews(player, { pieces, out }) {
  if (!out[player]) return "";
  const commander = pieces.find(({ colour }) => colour === player)?.commander ?? -1;
  const army =
    commander < 0 ? "the army is frozen" : `${PLAYER_NAMES[commander]} commands the army`;
  return `${PLAYER_NAMES[player]} is out, and ${army}.`;
}

/**
 * @param {Move} move
 * @param {Piece} victim
 * @param {Table} table
 */
function captureNews({ by, from, to, rebirth, blast }, victim, { game, view, cells }) {
  const rules = ruleSet(game.start.variant);
  const capture = `${PLAYER_NAMES[by]} took ${ownedPiece(victim)} on ${cells[victim.cell]}`;
  const kin = view.pieces.find(
    ({ colour, type }) => colour === victim.colour && type === victim.type,
  );
  if (blast.length > 0) {
    const others = blast.filter(({ cell }) => cell !== victim.cell);
    const capturerFirst = others.sort((a, b) => Number(b.cell === from) - Number(a.cell === from));
    return `${capture}. The blast also took ${listText(capturerFirst.map(ownedPiece))}.`;
  }
  if (kin?.vital) return `${capture}, which leaves the one on ${cells[kin.cell]} the last.`;
  if (rebirth >= 0) return `${capture}, and it is reborn on ${cells[rebirth]}.`;
  if (rules.rebirth) return `${capture}. Its starting cell is occupied, so it is not reborn.`;
  if (rules.hands) {
    return `${capture} into the hand${victim.promoted ? `, as a ${PIECE_NAMES[PAWN]}` : ""}.`;
  }
  return victim.cell === to ? "" : `${capture} en passant.`;
}

/**
 * @param {Move} move
 * @param {Table} table
 */
function moveNews(move, table) {
  const { by, victim } = move;
  if (move.move === "resign") return fallNews(by, table.view);
  if (move.from < 0) {
    return `${PLAYER_NAMES[by]} dropped a ${PIECE_NAMES[move.piece]} on ${table.cells[move.to]}.`;
  }
  if (move.rookFrom >= 0) return castlingNews(move, table.cells);
  if (victim?.type === KING && table.view.out[victim.colour])
    return fallNews(victim.colour, table.view);
  return victim ? captureNews(move, victim, table) : "";
}

/**
 * The news from a player's last move on, which therefore stays until they move again.
 * @param {Table} table
 * @param {number} player -1 for that of the whole last round.
 */
export function newsSince(table, player) {
  const { recent } = table.view;
  const own = recent.findLastIndex(({ by }) => by === player);
  const news = recent.slice(Math.max(own, 0)).map((move) => moveNews(move, table));
  return news.filter(Boolean).join(" ");
}

/**
 * The names of a player's vital pieces that are attacked.
 * @param {View} view
 * @param {number} player
 */
export function endangered({ pieces, checks }, player) {
  const attacked = pieces.filter(({ cell }) => checks[player].some(({ to }) => to === cell));
  return attacked.map(({ type }) => PIECE_NAMES[type]);
}

/**
 * What the player to move must not overlook.
 * @param {Table} table
 */
export function warning({ game, view }) {
  const name = PLAYER_NAMES[view.turn];
  const pieces = endangered(view, view.turn);
  if (view.mustCapture) return `${name} must capture.`;
  if (pieces.length === 0) return "";
  const last = ruleSet(game.start.variant).manyKings ? "last " : "";
  return `${name}’s ${last}${listText(pieces)} ${pieces.length > 1 ? "are" : "is"} attacked.`;
}
