// What is on the screen: a game, the ply that is looked at, and whether it is played or analysed.

import * as backend from "../backend.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Ply} Ply */
/** @typedef {"play" | "analyse"} Mode */

/**
 * A move's effect as its details tell it, to show until the backend has answered.
 * @param {View} view
 * @param {Move} move
 * @returns {View}
 */
function sketch(view, move) {
  const pieces = view.pieces
    .filter(({ cell }) => cell !== move.captured)
    .map((piece) => {
      if (piece.cell === move.rookFrom) return { ...piece, cell: move.rookTo };
      if (piece.cell !== move.from) return piece;
      return { ...piece, cell: move.to, type: move.promotion < 0 ? piece.type : move.promotion };
    });
  if (move.from < 0) {
    const { to: cell, piece: type, by } = move;
    pieces.push({ cell, type, colour: by, commander: by, promoted: false });
  }
  const recent = [...view.recent, move].slice(-3);
  return { ...view, pieces, recent, legal: [], checkers: [[], [], []] };
}

export class Table {
  /** @type {Mode} */
  mode = "analyse";
  /** The player whose third is at the bottom. */
  bottom = 0;
  /** Shown while a move is on its way to the backend. @type {View | null} */
  sketch = null;
  /** @type {Ply} */
  cursor;
  /** Where the cursor is going, while that position is being fetched. @type {Ply} */
  destination;
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {Greeting} greeting
   * @param {Game} game With the view of its tip.
   */
  constructor({ cells, engines, variants }, game) {
    this.cells = cells;
    this.engines = engines;
    this.variants = variants;
    this.game = game;
    this.cursor = this.destination = game.tip;
  }

  /** @param {() => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  changed() {
    for (const listener of this.#listeners) listener();
  }

  get view() {
    return this.sketch ?? /** @type {View} */ (this.cursor.view);
  }

  /** The position at the end of the main line. */
  get tipView() {
    return /** @type {View} */ (this.game.tip.view);
  }

  /**
   * Fetches a ply's position, and for a finished game the one before, which explains the ending.
   * @param {Game} game
   * @param {Ply} ply
   */
  static async fetchView(game, ply) {
    const view = (ply.view ??= await backend.position(game.lineTo(ply)));
    if (view.ending && ply.parent)
      ply.parent.view ??= await backend.position(game.lineTo(ply.parent));
    return view;
  }

  /**
   * @param {Game} game
   * @param {{mode: Mode, bottom: number, cursor?: Ply}} how
   */
  async show(game, { mode, bottom, cursor = game.tip }) {
    await Table.fetchView(game, game.tip);
    await Table.fetchView(game, cursor);
    Object.assign(this, { game, mode, bottom, cursor, destination: cursor, sketch: null });
    this.changed();
  }

  /** @param {Ply | null | undefined} ply */
  async goTo(ply) {
    if (!ply) return;
    this.destination = ply;
    if (!ply.view || ply.view.ending) await Table.fetchView(this.game, ply);
    if (this.destination !== ply) return;
    this.cursor = ply;
    this.changed();
  }

  /** @param {number} direction */
  step(direction) {
    const from = this.destination;
    if (direction < 0) return this.goTo(from.parent);
    if (this.mode === "play" && from === this.game.tip) return this.goTo(from);
    return this.goTo(from.children[0]);
  }

  /** @param {Mode} mode */
  async setMode(mode) {
    this.mode = mode;
    if (mode === "play") this.cursor = this.destination = this.game.tip;
    this.changed();
  }

  turnBoard() {
    this.bottom = (this.bottom + 1) % 3;
    this.changed();
  }

  /**
   * The position after a move from `parent`. A move picked on the board shows at once.
   * @param {Ply} parent
   * @param {Move | string} move
   */
  async viewAfter(parent, move) {
    if (typeof move === "string") return backend.position(this.game.lineTo(parent, move));
    this.sketch = sketch(this.view, move);
    this.changed();
    try {
      return await backend.position(this.game.lineTo(parent, move.move));
    } catch (error) {
      this.sketch = null;
      this.changed();
      throw error;
    } finally {
      this.sketch = null;
    }
  }

  /**
   * Tries a move in analysis. It is a side line, unless it continues a game that nobody plays.
   * @param {Move | string} move
   */
  async explore(move) {
    const { game, cursor } = this;
    const view = await this.viewAfter(cursor, move);
    if (game !== this.game) return;
    const made = view.recent[view.recent.length - 1];
    const continues = cursor === game.tip && !game.seats && !game.ending;
    const ply = continues ? game.extend(made) : game.branch(cursor, made);
    if (continues) game.ending = view.ending;
    ply.view = view;
    await this.goTo(ply);
  }

  /**
   * The engines that can play the game's rule set, by index.
   * @param {Omit<Start, "fen">} [start]
   */
  ableEngines({ variant, chess960 } = this.game.start) {
    return [...this.engines.keys()].filter((index) => {
      const engine = this.engines[index];
      return engine.variants.includes(variant) && (engine.chess960 || !chess960);
    });
  }
}
