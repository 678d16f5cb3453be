// Putting pieces on the editor's board: a click uses the chosen piece, and dragging moves one.

import { drawPiece, pieceIcon } from "../board/pieces.js";
import { fill, html, svg } from "../dom.js";
import { PIECE_NAMES, PLAYERS, pieceWords } from "../words.js";

/** @typedef {Omit<Piece, "cell">} Figure */
/** @typedef {import("./setup.js").Setup} Setup */

const DRAGGED_SIZE = 88;

export class Placer {
  /** Undefined for the eraser. @type {Figure | undefined} */
  #chosen;
  /** `from` is -1 for the palette. @type {{from: number, figure?: Figure, ghost?: SVGGElement} | null} */
  #press = null;
  #board;
  #editor;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {HTMLElement} palette
   * @param {{setup: Setup, changed(): unknown}} editor
   */
  constructor(board, palette, editor) {
    this.#board = board;
    this.#editor = editor;
    const figures = PLAYERS.flatMap((colour) =>
      PIECE_NAMES.map((_, type) => ({ type, colour, commander: colour, promoted: false })),
    );
    fill(palette, [...figures.map((figure) => this.#tool(figure)), this.#tool(undefined)]);
    palette.querySelector("input")?.click();
    board.element.addEventListener("pointerdown", (event) => {
      const from = board.cellOf(event);
      if (from >= 0 && event.button === 0) this.#press = { from, figure: editor.setup.at(from) };
    });
    document.addEventListener("pointermove", (event) => this.#drag(event));
    document.addEventListener("pointerup", (event) => this.#release(event));
    document.addEventListener("pointercancel", () => this.#letGo());
  }

  /** @param {Figure | undefined} figure */
  #tool(figure) {
    const radio = html("input", {
      type: "radio",
      name: "tool",
      "aria-label": figure ? pieceWords(figure) : "Remove pieces",
      onchange: () => (this.#chosen = figure),
      onpointerdown: () => (this.#press = { from: -1, figure }),
    });
    return html("label", {}, radio, figure ? pieceIcon(figure.type, figure.colour) : "Remove");
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [press, board] = [this.#press, this.#board];
    if (!press?.figure || (!press.ghost && board.cellOf(event) === press.from)) return;
    press.ghost ??= board.element.appendChild(svg("g", {}, drawPiece(press.figure)));
    press.ghost.style.transform = board.transform(board.pointOf(event), DRAGGED_SIZE);
    board.lift(press.from);
  }

  #letGo() {
    this.#press?.ghost?.remove();
    this.#press = null;
    this.#board.lift(-1);
  }

  /** @param {PointerEvent} event Off the board, it throws a dragged piece away. */
  #release(event) {
    if (!this.#press) return;
    const cell = this.#board.cellOf(event);
    const { from, figure, ghost } = this.#press;
    const [chosen, { setup }] = [this.#chosen, this.#editor];
    this.#letGo();
    if (ghost) {
      if (from >= 0) setup.put(from, undefined);
      if (cell >= 0) setup.put(cell, figure);
    } else if (cell >= 0 && cell === from) {
      const same = figure?.type === chosen?.type && figure?.colour === chosen?.colour;
      setup.put(cell, same ? undefined : chosen);
    } else {
      return;
    }
    this.#editor.changed();
  }
}
