// A position that is being put together. It need not be legal: the backend judges its FEN3.

import { CELLS, locate } from "../board/geometry.js";
import { ruleSet } from "../rule-sets.js";
import { KING, ROOK } from "../words.js";

export const COLOUR_LETTERS = "wrb";
const PIECE_LETTERS = "PNBRQK";

/** @param {{colour: number, type: number}} piece */
function letters({ colour, type }) {
  return COLOUR_LETTERS[colour] + PIECE_LETTERS[type];
}

export class Setup {
  /** @type {Map<number, Omit<Piece, "cell">>} */
  #pieces;
  /** The kings and rooks, by the name of their cell, that may not castle. @type {Set<string>} */
  moved;
  /** The en passant cells and the counters, which the first change of the board resets. */
  #history;
  #cells;

  /**
   * @param {Rules} rules
   * @param {View} view
   * @param {string[]} cells Their names.
   */
  constructor({ variant, chess960 }, view, cells) {
    const [, , castling, passed, quiet, ply, out = ""] = view.fen.split(" ");
    this.rules = { variant, chess960 };
    this.turn = view.turn;
    this.hands = view.hands.map((hand) => [...hand]);
    /** The last field of the FEN3. */
    this.out = out;
    this.#cells = cells;
    this.#pieces = new Map(view.pieces.map((piece) => [piece.cell, piece]));
    this.#history = `${passed} ${quiet} ${ply}`;
    this.moved = new Set(this.castlers().filter((cell) => !castling.split(",").includes(cell)));
  }

  /** @returns {Piece[]} */
  get pieces() {
    return [...this.#pieces].map(([cell, piece]) => ({
      ...piece,
      cell,
      commander: piece.colour,
      vital: false,
    }));
  }

  /** @param {number} cell */
  at(cell) {
    return this.#pieces.get(cell);
  }

  /**
   * @param {number} cell
   * @param {Omit<Piece, "cell"> | undefined} piece An only king leaves its old cell.
   */
  put(cell, piece) {
    const onlyKing = piece?.type === KING && !ruleSet(this.rules.variant).manyKings;
    for (const [other, { type, colour }] of this.#pieces) {
      if (onlyKing && type === KING && colour === piece.colour) this.#pieces.delete(other);
    }
    if (piece) this.#pieces.set(cell, piece);
    else this.#pieces.delete(cell);
    this.moved.delete(this.#cells[cell]);
    this.#history = "- 0 0";
  }

  /** The cells of the kings and rooks on their own home rows. */
  castlers() {
    const atHome = CELLS.filter((cell) => {
      const [piece, { third, row }] = [this.at(cell), locate(cell)];
      return row === 0 && piece?.colour === third && [KING, ROOK].includes(piece.type);
    });
    return atHome.map((cell) => this.#cells[cell]);
  }

  /** @param {string[]} castling The backend drops those that cannot castle. */
  fen(castling = this.castlers().filter((cell) => !this.moved.has(cell))) {
    const rules = ruleSet(this.rules.variant);
    const cells = CELLS.map((cell) => {
      const piece = this.at(cell);
      const text = piece ? letters(piece) + (rules.hands && piece.promoted ? "~" : "") : ".";
      return (cell > 0 && locate(cell).column === 0 ? "/" : "") + text;
    });
    const board = cells.join("").replace(/\.+/g, (gap) => String(gap.length));
    const held = this.hands
      .flatMap((hand, colour) => hand.map((count, type) => letters({ colour, type }).repeat(count)))
      .join("");
    const fields = [
      board + (rules.hands && held ? `[${held}]` : ""),
      COLOUR_LETTERS[this.turn],
      castling.join(",") || "-",
      this.#history,
      rules.lastKing ? this.out : "",
    ];
    return fields.join(" ").trim();
  }
}
