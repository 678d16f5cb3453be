// What the page says about players, pieces, scores and moves.

export const PLAYERS = [0, 1, 2];
export const COLOURS = ["white", "red", "black"];
export const PLAYER_NAMES = ["White", "Red", "Black"];
export const PIECE_NAMES = ["pawn", "knight", "bishop", "rook", "queen", "king"];
export const [PAWN, ROOK, KING] = [0, 3, 5];

/** @param {string} text */
export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function sentence(text) {
  return capitalise(text) + (/[.!?]$/.test(text) ? "" : ".");
}

/** @param {Omit<Piece, "cell">} piece */
export function pieceWords({ colour, type, commander, vital }) {
  const name = `${vital && type !== KING ? "last " : ""}${COLOURS[colour]} ${PIECE_NAMES[type]}`;
  if (commander < 0) return `frozen ${name}`;
  return commander === colour ? name : `${name}, commanded by ${PLAYER_NAMES[commander]}`;
}

const NUMBERS = new Intl.NumberFormat("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${NUMBERS.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} items */
export function listText(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {number[]} players */
export function playersText(players) {
  return listText(players.map((player) => PLAYER_NAMES[player]));
}

/** @param {string} name An engine's. */
export function withoutVersion(name) {
  return name.replace(/ \d+\.\d+\.\d+\b/, "");
}

/**
 * As a record names the player.
 * @param {Seat} seat
 */
export function seatName({ engine, level }) {
  return (engine ?? "Person") + (level === undefined ? "" : ` (level ${level})`);
}

/** The protocol's score for a result that is expected, though not proven. */
const DECIDED_CP = 20_000;

/** @param {{cp?: number, mate?: number}} score */
export function scoreText({ cp = 0, mate }) {
  if (mate !== undefined) return `#${mate}`;
  if (Math.abs(cp) >= DECIDED_CP) return cp > 0 ? "2 pts" : "0 pts";
  return `${cp < 0 ? "−" : "+"}${(Math.abs(cp) / 100).toFixed(2)}`;
}

/** @param {number} points */
export function pointsText(points) {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ""}½`;
}

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(Math.max(ms, 0) / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return ms < 10_000 ? `${text}.${Math.floor((Math.max(ms, 0) % 1000) / 100)}` : text;
}

/** @param {TimeControl} time */
export function timeControlText({ baseMs, incrementMs }) {
  return `${baseMs / 60_000}+${incrementMs / 1000}`;
}

/** The marks of NAGs 1 to 6, which judge a move. */
export const MOVE_MARKS = ["!", "?", "!!", "??", "!?", "?!"];
/** @type {Record<number, string>} */
const OTHER_MARKS = {
  7: "□",
  10: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};

/**
 * The first NAG that judges the move.
 * @param {Notes} notes
 */
export function markOf({ nags = [] }) {
  return nags.find((nag) => MOVE_MARKS[nag - 1]);
}

/**
 * What follows a move's SAN.
 * @param {Notes} notes
 * @param {number} [fallback] A NAG for a move that the notes do not judge.
 */
export function nagText({ nags = [] }, fallback = 0) {
  const judgement = nags.map((nag) => MOVE_MARKS[nag - 1]).filter(Boolean);
  const others = nags
    .filter((nag) => !MOVE_MARKS[nag - 1])
    .map((nag) => OTHER_MARKS[nag] ?? `$${nag}`);
  return [judgement.join(" ") || MOVE_MARKS[fallback - 1], ...others].join(" ");
}

/** What a program writes first in a comment: a score, depth and time, or a loss on time. */
const MACHINE_NOTE = /^([+-]?M?[\d.]+\/\d+ [\d.]+s|time forfeit),? ?/;

/** @param {Notes} notes */
export function machineNote({ comment = "" }) {
  return comment.match(MACHINE_NOTE)?.[1] ?? "";
}

/** @param {Notes} notes */
export function personalComment({ comment = "" }) {
  return comment.replace(MACHINE_NOTE, "");
}

/**
 * A starting comment leads up to its move, as in "Better is Nf3".
 * @param {{san: string, notes: Notes}} ply
 */
export function commentWords({ san, notes }) {
  const { startingComment } = notes;
  const parts = [startingComment && `${startingComment} ${san}`, personalComment(notes)];
  return parts.filter(Boolean).join(" ");
}

/** A record has `resign` for every forfeit, and the true cause in that move's comment. */
const FORFEITS = /** @type {const} */ ([
  [/^time[ -]forfeit/, "out of time"],
  [/^illegal-move/, "illegal move"],
  [/^crash/, "crashed"],
]);

/**
 * A move as it is listed.
 * @param {{san: string, notes: Notes}} ply
 */
export function moveText({ san, notes: { comment = "" } }) {
  return (san === "resign" && FORFEITS.find(([cause]) => cause.test(comment))?.[1]) || san;
}

/**
 * As in a record: "2." before white's move, and "2..." before the others'.
 * @param {{round: number, by: number}} ply
 */
export function numberText({ round, by }) {
  return `${round}${by === 0 ? "." : "..."}`;
}
