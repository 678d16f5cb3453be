// Tells who won, who lost and why. The backend has decided; this only puts it in words.

import { PIECE_NAMES, PLAYERS, PLAYER_NAMES } from "../words.js";

/** @type {Record<string, string>} */
const DRAWS = {
  "bare-kings": "Nothing but kings is left.",
  "fifty-moves": "Each player has made fifty moves without a capture or a pawn move.",
  repetition: "The same position has come up three times.",
  agreement: "The players agreed to a draw.",
  adjudication: "The game was adjudicated.",
};

/** @type {Record<string, string>} */
const FORFEITS = {
  resignation: "resigned",
  "time-forfeit": "ran out of time",
  "illegal-move": "forfeited by an illegal move",
  crash: "forfeited when the engine crashed",
};

/**
 * The names of one player's pieces that attack another's king.
 * @param {View} view
 * @param {number} attacker
 * @param {number} victim
 */
function attackers(view, attacker, victim) {
  return view.pieces
    .filter((piece) => piece.commander === attacker && view.checkers[victim].includes(piece.cell))
    .map((piece) => PIECE_NAMES[piece.type]);
}

/**
 * @param {number[]} ranking The players, best first.
 * @param {View} view
 * @param {View | null} before The position one move earlier.
 */
function checkmate([winner, third, victim], view, before) {
  const [W, T, V] = [winner, third, victim].map((player) => PLAYER_NAMES[player]);
  const mate = `${V} is checkmated by ${W}’s ${attackers(view, winner, victim)[0] ?? "army"}.`;
  if (attackers(view, third, victim).length > 0) {
    return `${mate} ${T} attacks the king too, but ${W} moves next and would take it first.`;
  }
  if (before && attackers(before, third, victim).length > 0) {
    return `${mate} ${T} gave check first, but a mate counts only on the victim’s turn: ${W} moved in between and stole it.`;
  }
  if (view.recent.at(-1)?.by === third) {
    return `${mate} A mate counts on the victim’s turn, so ${T} had one more move, which did not lift it.`;
  }
  return mate;
}

/**
 * @param {number[]} ranking
 * @param {View} view
 */
function exposedKing([winner, , victim], view) {
  const [W, V] = [PLAYER_NAMES[winner], PLAYER_NAMES[victim]];
  const attacker = `${W}’s ${attackers(view, winner, victim)[0] ?? "army"}`;
  const last = view.recent.at(-1);
  const cause = last
    ? `${PLAYER_NAMES[last.by]}’s move ${last.san.replace("#", "")} exposed ${V}’s king to ${attacker}.`
    : `${V}’s king is exposed to ${attacker}.`;
  return `${cause} ${W} moves before ${V} can answer, and so takes the king.`;
}

/**
 * @param {number[]} ranking
 * @param {View} view
 */
function kingCaptured([winner, second, victim], view) {
  const [W, S, V] = [winner, second, victim].map((player) => PLAYER_NAMES[player]);
  if (!view.out[second]) return `${W} captured ${V}’s king.`;
  return `${W} captured ${S}’s king and has the last one standing. ${V} went out first.`;
}

/**
 * @param {Ending} ending
 * @param {number[]} ranking
 * @param {View} view
 * @param {View | null} before
 */
function cause({ reason, points }, ranking, view, before) {
  if (reason === "checkmate") return checkmate(ranking, view, before);
  if (reason === "exposed-king") return exposedKing(ranking, view);
  if (reason === "king-captured") return kingCaptured(ranking, view);
  if (reason === "stalemate") {
    return `Stalemate: ${PLAYER_NAMES[view.turn]} has no move, and is not checkmated.`;
  }
  if (Object.hasOwn(FORFEITS, reason)) {
    const [winner, second, last] = ranking.map((player) => PLAYER_NAMES[player]);
    if (points[ranking[0]] < 2) return `${last} ${FORFEITS[reason]}.`;
    return `${second} ${FORFEITS[reason]}, which leaves ${winner} the last king. ${last} went out first.`;
  }
  return Object.hasOwn(DRAWS, reason) ? DRAWS[reason] : "The record gives no known reason.";
}

/**
 * @param {Ending} ending
 * @param {View} view The final position.
 * @param {View | null} before The position one move earlier.
 */
export function endingWords(ending, view, before) {
  const { points } = ending;
  const ranking = [...PLAYERS].sort((a, b) => points[b] - points[a]);
  const [first, second, last] = ranking.map((player) => PLAYER_NAMES[player]);
  let headline = "Draw";
  if (points[ranking[0]] === 2) headline = `${first} wins, ${last} loses`;
  else if (points[ranking[2]] === 0) headline = `${last} loses; ${first} and ${second} draw`;
  return { headline, why: cause(ending, ranking, view, before) };
}
