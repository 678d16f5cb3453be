// Tells who won, who lost and why. The backend has decided; this only puts it in words.

import { KING, PIECE_NAMES, PLAYERS, PLAYER_NAMES, counted } from "../words.js";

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
    .filter(
      (piece) =>
        piece.commander === attacker && view.checks[victim].some(({ from }) => from === piece.cell),
    )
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
  const last = view.recent.at(-1);
  if (last?.by !== third) return mate;
  const move = `${T}’s move ${last.san.replace("#", "")}`;
  if (before && attackers(before, winner, victim).length === 0) {
    return `${mate} ${move} uncovered that attack and so made the mate, which goes to the attacker.`;
  }
  if (view.mateStood === false)
    return `${mate} ${move} took away the last defence and so made the mate.`;
  if (view.mateStood === null) return `${mate} A mate counts on the victim’s turn, after ${move}.`;
  return `${mate} A mate counts on the victim’s turn, so ${T} had one more move, which did not lift it.`;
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
  const blast = view.recent.at(-1)?.blast.filter(({ type }) => type === KING) ?? [];
  if (blast.length > 1) return `${W} blew up both other kings at once.`;
  if (blast.length > 0) return `${W} blew up ${V}’s king.`;
  if (!view.out[second]) return `${W} captured ${V}’s king.`;
  return `${W} captured ${S}’s king and has the last one standing. ${V} went out first.`;
}

/**
 * @param {string} feat
 * @param {number[]} ranking
 * @param {View} view
 */
function gaveAway(feat, [winner, second, last], { pieces }) {
  const [W, S, L] = [winner, second, last].map((player) => PLAYER_NAMES[player]);
  const [fewer, more] = [second, last].map(
    (player) => pieces.filter(({ colour }) => colour === player).length,
  );
  const rest =
    fewer === more
      ? `${S} and ${L} have ${counted(fewer, "piece")} each.`
      : `${S} has fewer pieces than ${L}: ${fewer} to ${more}.`;
  return `${W} ${feat}. ${rest}`;
}

/**
 * @param {number[]} points
 * @param {number[]} ranking
 * @param {View} view
 */
function extinction(points, [winner, , victim], { pieces }) {
  const [W, V] = [PLAYER_NAMES[winner], PLAYER_NAMES[victim]];
  if (points[winner] < 2) return `${V} promoted their last pawn, and so has none.`;
  const own = pieces.filter(({ colour }) => colour === victim);
  const extinct = PIECE_NAMES.find((_, type) => !own.some((piece) => piece.type === type));
  return `${W} took ${V}’s last ${extinct ?? "piece of a type"}.`;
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
  if (reason === "no-pieces") return gaveAway("has no pieces left", ranking, view);
  if (reason === "no-moves") return gaveAway("has no move", ranking, view);
  if (reason === "extinction") return extinction(points, ranking, view);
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
  if (points[ranking[1]] === 0.5) headline = `${first} wins; ${second} and ${last} tie`;
  else if (points[ranking[0]] === 2) headline = `${first} wins, ${last} loses`;
  else if (points[ranking[2]] === 0) headline = `${last} loses; ${first} and ${second} draw`;
  return { headline, why: cause(ending, ranking, view, before) };
}
