// What the page says about each rule set, and the traits that it needs to say more. The backend
// alone decides what is legal.

/**
 * @typedef {object} RuleSet
 * @property {string} title
 * @property {string[]} lines How it is played, and how it ends.
 * @property {boolean} [rebirth] A captured piece returns.
 * @property {boolean} [hands] A captured piece goes to the captor's hand.
 * @property {boolean} [lastKing] The game goes on when a player is out.
 * @property {boolean} [castlesByPlace] King and rook castle from their cells, moved or not.
 * @property {boolean} [manyKings] The king is an ordinary piece.
 * @property {boolean} [givesAway] Losing pieces is the aim.
 */

/** @type {Record<string, RuleSet>} */
const RULE_SETS = {
  classic: {
    title: "Classic",
    lines: [
      "Chess for three: White, Red and Black move in turn, clockwise.",
      "The first checkmate wins 2 points; the victim gets 0 and the third player 1.",
    ],
  },
  circe: {
    title: "Circe",
    lines: [
      "A captured piece is reborn on its starting cell, if that is empty.",
      "The first checkmate wins, as in Classic.",
    ],
    rebirth: true,
  },
  kingcapture: {
    title: "King capture",
    lines: [
      "There is no check: a king may walk into attack, and be taken.",
      "The first player to capture a king wins.",
    ],
  },
  uwa: {
    title: "UWA",
    lines: [
      "King capture without en passant, and pawns promote only to queens.",
      "A king and a rook on their starting cells may castle, even if they have moved.",
      "The first player to capture a king wins.",
    ],
    castlesByPlace: true,
  },
  survival: {
    title: "Survival",
    lines: [
      "There is no check. Lose your king and you are out; your army freezes in place.",
      "The last king on the board wins.",
    ],
    lastKing: true,
  },
  takeover: {
    title: "Takeover",
    lines: [
      "There is no check. Capture a king and you command that army as well as yours.",
      "The last king on the board wins.",
    ],
    lastKing: true,
  },
  reale: {
    title: "Reale",
    lines: [
      "What you capture joins your hand, to be dropped on an empty cell as a move.",
      "There is no check, a fallen army freezes, and the last king wins.",
    ],
    hands: true,
    lastKing: true,
  },
  atomic: {
    title: "Atomic",
    lines: [
      "A capture explodes: the capturer, its victim and all but pawns next to that cell are gone.",
      "There is no check, and you may not blow up your own king.",
      "The first to blow up a king wins. If one blast takes two, their players get ½ point each.",
    ],
  },
  antichess: {
    title: "Antichess",
    lines: [
      "If you can capture, you must. The king is an ordinary piece, and there is no castling.",
      "Lose all your pieces, or have no move on your turn, and you win.",
      "Of the others, the one with fewer pieces gets 1 point; with as many, they get ½ each.",
    ],
    manyKings: true,
    givesAway: true,
  },
  extinction: {
    title: "Extinction",
    lines: [
      "You need one piece of every type. There is no check, and a pawn may become a king.",
      "The first to take an opponent’s last piece of a type wins. Promoting your last pawn loses.",
    ],
    manyKings: true,
  },
};

/**
 * @param {string} variant
 * @returns {RuleSet}
 */
export function ruleSet(variant) {
  return Object.hasOwn(RULE_SETS, variant) ? RULE_SETS[variant] : { title: variant, lines: [] };
}

/**
 * For a list to choose from.
 * @param {Greeting["variants"]} variants
 * @returns {[value: string, label: string][]}
 */
export function ruleSetChoices(variants) {
  return variants.map(({ name }) => [name, ruleSet(name).title]);
}

/** @param {Rules} rules */
export function rulesText({ variant, chess960 }) {
  return ruleSet(variant).title + (chess960 ? " · Chess960" : "");
}
