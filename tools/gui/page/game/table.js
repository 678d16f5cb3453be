// What is on the screen: a game, the ply that is looked at, and whether it is played or analysed.

import * as backend from "../backend.js";
import { withoutVersion } from "../words.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Ply} Ply */
/** @typedef {"play" | "analyse"} Mode */

/**
 * The pieces that a move takes off their cells.
 * @param {Move} move
 */
export function casualties({ victim, blast }) {
  return victim && blast.length === 0 ? [victim] : blast;
}

/**
 * A move's effect as its details tell it, to show until the backend has answered.
 * @param {View} view
 * @param {Move} move
 * @returns {View}
 */
function sketch(view, move) {
  const gone = casualties(move).map(({ cell }) => cell);
  const pieces = view.pieces
    .filter(({ cell }) => !gone.includes(cell))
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
  return { ...view, pieces, recent, legal: [], checks: [[], [], []], mustCapture: false };
}

/**
 * The move that led to a position.
 * @param {View} view
 */
export function lastMove({ recent }) {
  return recent[recent.length - 1];
}

export class Table {
  /** @type {Mode} */
  mode = "analyse";
  /** A dialog hides the board, and so the game waits. */
  covered = false;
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

  /** The game's ending, if it is to be shown: at the last position, and always during play. */
  get ending() {
    return this.mode === "play" || this.cursor === this.game.tip ? this.game.ending : null;
  }

  /**
   * Fetches a ply's position, and the one before, which explains an ending or a bad move.
   * @param {Game} game
   * @param {Ply} ply
   */
  static async fetchView(game, ply) {
    /** @type {(ply: Ply) => Promise<View>} */
    const viewOf = async (ply) => (ply.view ??= await backend.position(game.lineTo(ply)));
    return (await Promise.all([viewOf(ply), ply.parent && viewOf(ply.parent)]))[0];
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
    if (!ply.view || (ply.parent && !ply.parent.view)) await Table.fetchView(this.game, ply);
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
   * Tries moves in analysis. They are a side line, unless they continue a study.
   * @param {(Move | string)[]} moves
   * @param {Ply} [from]
   */
  async explore(moves, from = this.cursor) {
    const { game } = this;
    let ply = from;
    for (const move of moves) {
      const view = await this.viewAfter(ply, move);
      if (game !== this.game) return;
      const continues = ply === game.tip && game.isStudy && !game.ending;
      if (continues) game.tags.Analysis = "true";
      ply = continues ? game.extend(lastMove(view), view.ending) : game.branch(ply, lastMove(view));
      ply.view = view;
    }
    await this.goTo(ply);
  }

  /**
   * The engines that can play the game's rule set, by index.
   * @param {Rules} [rules]
   */
  ableEngines({ variant, chess960 } = this.game.start) {
    return [...this.engines.keys()].filter((index) => {
      const engine = this.engines[index];
      return engine.variants.includes(variant) && (engine.chess960 || !chess960);
    });
  }

  /**
   * The index of the engine with a name, or else of another version of it; -1 if there is none.
   * @param {string} name
   */
  engineNamed(name) {
    const names = this.engines.map((engine) => engine.name);
    if (names.includes(name)) return names.indexOf(name);
    return names.map(withoutVersion).indexOf(withoutVersion(name));
  }
}
