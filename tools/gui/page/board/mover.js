// Entering a move by clicks or by dragging, from the board or from a hand.

import { button, fill, html, part, svg } from "../dom.js";
import { arrowKeys } from "../input.js";
import { KING, PIECE_NAMES } from "../words.js";
import { captureMarks, targetMarks, tint } from "./marks.js";
import { drawPiece, pieceIcon } from "./pieces.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {{cell: number, type: number}} Source A piece on a cell, or with cell -1 in a hand. */
/**
 * @typedef {object} Turn
 * @property {View} view
 * @property {number} player Whose pieces can be picked up; -1 for nobody's.
 * @property {boolean} now False while that player waits, when a move is kept for their turn.
 * @property {unknown} [after] What they are waiting after. A kept move goes if that is taken back.
 */

const DRAG_PIXELS = 4;
const DRAGGED_SIZE = 88;

/**
 * The moves of a piece by the cell to click. Castling is on the rook, which is never ambiguous, and
 * also where the king lands if no other move goes there.
 * @param {Move[]} legal
 * @param {Source} source
 */
function targetsOf(legal, { cell, type }) {
  const moves = legal.filter(({ from, piece }) => from === cell && piece === type);
  /** @type {Map<number, Move[]>} */
  const targets = new Map();
  for (const move of moves) {
    const target = move.rookFrom < 0 ? move.to : move.rookFrom;
    targets.set(target, [...(targets.get(target) ?? []), move]);
  }
  for (const move of moves) {
    if (move.to !== cell && !targets.has(move.to)) targets.set(move.to, [move]);
  }
  return targets;
}

export class Mover {
  /** @type {Source | null} */
  selected = null;
  onSelect = () => {};
  /** @type {{make: () => unknown, cells: number[]} | null} */
  #premove = null;
  /** @type {{x: number, y: number, again: boolean, ghost: SVGGElement | null} | null} */
  #press = null;
  #hovered = -1;
  #chooser = part("promotion");
  #board;
  #turn;
  #play;

  /**
   * @param {Board} board
   * @param {Turn} turn
   * @param {(move: Move) => void} play
   */
  constructor(board, turn, play) {
    this.#board = board;
    this.#turn = turn;
    this.#play = play;
    board.element.addEventListener("pointerdown", (event) => this.#pressBoard(event));
    board.element.addEventListener("contextmenu", (event) => event.preventDefault());
    // The tap that asks for a promotion must not also click the choice that appears under it.
    board.element.addEventListener(
      "touchend",
      (event) => this.#chooser.hidden || event.preventDefault(),
    );
    document.addEventListener("pointermove", (event) => this.#drag(event));
    document.addEventListener("pointerup", (event) => this.#release(event));
    document.addEventListener("pointercancel", () => this.cancel());
    button("promotion-cancel").addEventListener("click", () => this.cancel());
    arrowKeys(part("promotion-choices"), "div");
  }

  /** @param {Turn} turn */
  update(turn) {
    const before = this.#turn;
    this.#turn = turn;
    if (turn.view === before.view && turn.player === before.player && turn.now === before.now) {
      return this.#draw();
    }
    this.#chooser.hidden = true;
    const premove = this.#premove;
    if (turn.player !== before.player || turn.after !== before.after || before.now)
      return this.cancel();
    if (this.selected && !this.#owns(this.selected)) this.#select(null);
    if (premove && turn.now) {
      this.#premove = null;
      Promise.resolve().then(premove.make);
    }
    this.#draw();
  }

  get player() {
    return this.#turn.player;
  }

  cancel() {
    this.#premove = null;
    this.#chooser.hidden = true;
    this.#select(null);
  }

  /** @param {Source} source */
  #owns({ cell, type }) {
    const { view, player } = this.#turn;
    if (cell < 0) return view.hands[player]?.[type] > 0;
    return view.pieces.some(
      (piece) => piece.cell === cell && piece.type === type && piece.commander === player,
    );
  }

  /** @param {Source | null} source */
  #targets(source) {
    return source && this.#turn.now ? targetsOf(this.#turn.view.legal, source) : new Map();
  }

  /** @param {Source | null} source */
  #select(source) {
    this.#press?.ghost?.remove();
    this.#press = null;
    this.#board.lift(-1);
    this.selected = source;
    this.#draw();
    this.onSelect();
  }

  /** @param {PointerEvent} event */
  #pressBoard(event) {
    const cell = this.#board.cellOf(event);
    const { view, player, now } = this.#turn;
    const { selected } = this;
    const own = view.pieces.find((piece) => piece.cell === cell && piece.commander === player);
    this.cancel();
    if (event.button !== 0 || cell < 0 || player < 0) return;
    if (selected && (now ? this.#targets(selected).has(cell) : !own)) this.#move(selected, cell);
    else if (own) this.#pickUp(own, selected?.cell === cell, event);
  }

  /**
   * @param {number} player
   * @param {number} type
   * @param {PointerEvent} [event] None from the keyboard.
   */
  pressHand(player, type, event) {
    if (player !== this.#turn.player) return;
    const again = this.selected?.cell === -1 && this.selected.type === type;
    this.cancel();
    if (event) this.#pickUp({ cell: -1, type }, again, event);
    else if (!again) this.#select({ cell: -1, type });
  }

  /**
   * @param {Source} source
   * @param {boolean} again
   * @param {PointerEvent} event
   */
  #pickUp({ cell, type }, again, event) {
    this.#select({ cell, type });
    this.#press = { x: event.clientX, y: event.clientY, again, ghost: null };
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    if (!this.selected) return;
    const hovered = this.#board.cellOf(event);
    if (hovered !== this.#hovered) {
      this.#hovered = hovered;
      this.#draw();
    }
    if (!press) return;
    if (!press.ghost && Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PIXELS)
      return;
    press.ghost ??= this.#makeGhost(this.selected);
    press.ghost.style.transform = this.#board.transform(this.#board.pointOf(event), DRAGGED_SIZE);
  }

  /** @param {Source} source */
  #makeGhost({ cell, type }) {
    const { view, player } = this.#turn;
    const inHand = { type, colour: player, commander: player, promoted: false };
    const piece = view.pieces.find((piece) => piece.cell === cell) ?? inHand;
    this.#board.lift(cell);
    return this.#board.element.appendChild(svg("g", { class: "ghost" }, drawPiece(piece)));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const [press, source] = [this.#press, this.selected];
    if (!press || !source) return;
    const cell = this.#board.cellOf(event);
    if (!press.ghost || (cell >= 0 && cell === source.cell))
      return this.#select(press.again ? null : source);
    this.#select(null);
    if (cell >= 0) this.#board.instantly(() => this.#move(source, cell));
  }

  /**
   * @param {Source} source
   * @param {number} to
   */
  #move(source, to) {
    if (this.#turn.now) this.choose(this.#targets(source).get(to) ?? []);
    else this.keep(() => this.#move(source, to), [source.cell, to]);
  }

  /**
   * Keeps a move for the player's turn.
   * @param {() => unknown} make
   * @param {number[]} cells To mark meanwhile.
   */
  keep(make, cells = []) {
    this.#premove = { make, cells };
    this.#draw();
  }

  /**
   * Plays the one move, or asks which of several promotions is meant.
   * @param {Move[]} moves
   */
  choose(moves) {
    if (moves.length === 1) this.#play(moves[0]);
    if (moves.length > 1) this.#askPromotion(moves);
  }

  /** @param {Move[]} moves */
  #askPromotion(moves) {
    const pawn = this.#turn.view.pieces.find(({ cell }) => cell === moves[0].from);
    part("promotion-title").textContent = pawn?.vital ? "Promote your last pawn to" : "Promote to";
    // From the queen down, and then the king.
    const choices = moves
      .toSorted((a, b) => (b.promotion % KING) - (a.promotion % KING))
      .map((move) => {
        const name = PIECE_NAMES[move.promotion];
        const attributes = { "aria-label": name, title: name, onclick: () => this.#play(move) };
        return html("button", attributes, pieceIcon(move.promotion, pawn?.colour ?? 0));
      });
    fill(part("promotion-choices"), choices);
    this.#chooser.hidden = false;
    // The press that chose the cell would take the focus straight back.
    setTimeout(() => choices[0].focus());
  }

  #draw() {
    const { geometry, under, over, element } = this.#board;
    const targets = this.#targets(this.selected);
    const [aimed] = targets.get(this.#hovered) ?? [];
    /** @type {(cells: number[], kind: string) => SVGElement[]} */
    const tints = (cells, kind) =>
      cells.filter((cell) => cell >= 0).map((cell) => tint(geometry, cell, kind));
    fill(under, [
      ...tints(this.#premove?.cells ?? [], "premove"),
      ...tints([this.selected?.cell ?? -1, aimed ? this.#hovered : -1], "selected"),
      ...(aimed ? captureMarks(geometry, aimed) : []),
    ]);
    fill(over, targetMarks(geometry, targets));
    element.classList.toggle("movable", this.#turn.player >= 0);
  }
}
