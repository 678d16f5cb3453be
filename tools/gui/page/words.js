// What the page says about players, rule sets, scores and endings.

export const PLAYERS = [0, 1, 2];
export const COLOURS = ["white", "red", "black"];
export const PLAYER_NAMES = ["White", "Red", "Black"];
export const PIECE_NAMES = ["pawn", "knight", "bishop", "rook", "queen", "king"];

/** @type {Record<string, [title: string, play: string, end: string]>} */
const RULE_SETS = {
  classic: [
    "Classic",
    "Chess for three: White, Red and Black move in turn, clockwise.",
    "The first checkmate wins 2 points; the victim gets 0 and the third player 1.",
  ],
  circe: [
    "Circe",
    "A captured piece is reborn on its starting cell, if that is empty.",
    "The first checkmate wins, as in Classic.",
  ],
  kingcapture: [
    "King capture",
    "There is no check: a king may walk into attack, and be taken.",
    "The first player to capture a king wins.",
  ],
  uwa: [
    "UWA",
    "King capture without en passant, and pawns promote only to queens.",
    "The first player to capture a king wins.",
  ],
  survival: [
    "Survival",
    "There is no check. Lose your king and you are out; your army freezes in place.",
    "The last king on the board wins.",
  ],
  takeover: [
    "Takeover",
    "There is no check. Capture a king and you command that army as well as yours.",
    "The last king on the board wins.",
  ],
  reale: [
    "Reale",
    "What you capture joins your hand, to be dropped on an empty cell as a move.",
    "There is no check, a fallen army freezes, and the last king wins.",
  ],
};

/** @param {string} variant */
export function ruleSet(variant) {
  const [title, ...lines] = RULE_SETS[variant] ?? [variant];
  return { title, lines };
}

/** @param {string} text */
export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function sentence(text) {
  return capitalise(text) + (/[.!?]$/.test(text) ? "" : ".");
}

/** @param {Piece} piece */
export function pieceWords({ colour, type, commander }) {
  const name = `${COLOURS[colour]} ${PIECE_NAMES[type]}`;
  if (commander < 0) return `frozen ${name}`;
  return commander === colour ? name : `${name}, commanded by ${PLAYER_NAMES[commander]}`;
}

/** @param {{cp?: number, mate?: number}} score */
export function scoreText({ cp = 0, mate }) {
  if (mate !== undefined) return `#${mate}`;
  return `${cp < 0 ? "−" : "+"}${(Math.abs(cp) / 100).toFixed(2)}`;
}

/** @param {number} points */
export function pointsText(points) {
  return points === 1.5 ? "1½" : String(points);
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
const MOVE_MARKS = ["!", "?", "!!", "??", "!?", "?!"];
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
 * What follows a move's SAN.
 * @param {Notes} notes
 * @param {string} [fallback] A mark for a move that the notes do not judge.
 */
export function nagText({ nags = [] }, fallback = "") {
  const judgement = nags.map((nag) => MOVE_MARKS[nag - 1]).filter(Boolean);
  const others = nags
    .filter((nag) => !MOVE_MARKS[nag - 1])
    .map((nag) => OTHER_MARKS[nag] ?? `$${nag}`);
  return [judgement.join(" ") || fallback, ...others].join(" ");
}

/**
 * A starting comment leads up to its move, as in "Better is Nf3".
 * @param {{san: string, notes: Notes}} ply
 */
export function commentWords({ san, notes: { startingComment, comment } }) {
  return [startingComment && `${startingComment} ${san}`, comment].filter(Boolean).join(" ");
}
