// A game as data: where it started, who plays it, and a tree of moves with one main line.

export class Ply {
  /** @type {Ply[]} */
  children = [];
  /** @type {Notes} */
  notes = {};
  /** The clocks before the move, for taking it back. @type {number[] | undefined} */
  clocks;
  /** What the engine that made the move thought of it. @type {Omit<SearchLine, "pv"> | undefined} */
  score;
  /** @type {Review | undefined} */
  review;
  /** The position after the move, once it has been asked for. @type {View | undefined} */
  view;

  /**
   * @param {Ply | null} parent Null for the start position.
   * @param {{move: string, san: string, by: number}} move
   */
  constructor(parent, { move, san, by }) {
    this.parent = parent;
    this.move = move;
    this.san = san;
    /** @type {number} */
    this.by = by;
    /** The move's number, which goes up when the turn comes round. @type {number} */
    this.round = parent ? parent.round + (parent.parent && by <= parent.by ? 1 : 0) : 1;
    parent?.children.push(this);
  }

  /** The plies from the start position to this one. */
  path() {
    const path = [];
    for (let ply = /** @type {Ply | null} */ (this); ply; ply = ply.parent) path.push(ply);
    return path.reverse();
  }
}

/**
 * @typedef {object} SavedPly
 * @property {number} parent An index among the saved plies; -1 for the start position.
 * @property {string} move
 * @property {string} san
 * @property {number} by
 * @property {Notes["comment"]} [comment]
 * @property {Notes["startingComment"]} [startingComment]
 * @property {Notes["nags"]} [nags]
 * @property {Ply["clocks"]} [clocks]
 * @property {Ply["score"]} [score]
 * @property {Review} [review]
 */
/** @typedef {ReturnType<Game["toJSON"]>} SavedGame */

export class Game {
  root = new Ply(null, { move: "", san: "", by: -1 });
  /** The end of the main line. */
  tip = this.root;
  /** Null for a game that was opened and not played here. @type {Seat[] | null} */
  seats = null;
  /** @type {TimeControl | null} */
  time = null;
  clocks = [0, 0, 0];
  /** @type {Tags} */
  tags = {};
  /** @type {Ending | null} */
  ending = null;
  /** Goes up whenever the list of moves needs drawing again. */
  revision = 0;

  /** @param {Start} start */
  constructor({ variant, chess960, fen }) {
    this.start = { variant, chess960, fen };
  }

  get inProgress() {
    return this.seats !== null && this.ending === null;
  }

  /** The seat to turn the board to. */
  get firstPerson() {
    return Math.max(this.seats?.findIndex(({ engine }) => engine === null) ?? 0, 0);
  }

  /**
   * @param {Ply} ply
   * @param {string[]} further
   * @returns {Line}
   */
  lineTo(ply, ...further) {
    const played = ply.path().slice(1);
    return { ...this.start, moves: [...played.map(({ move }) => move), ...further] };
  }

  /**
   * The ply for a move, which is added unless it has been tried before.
   * @param {Ply} parent
   * @param {{move: string, san: string, by: number}} move
   */
  branch(parent, move) {
    this.revision++;
    return parent.children.find((child) => child.move === move.move) ?? new Ply(parent, move);
  }

  /**
   * Adds a move to the main line.
   * @param {{move: string, san: string, by: number}} move
   */
  extend(move) {
    const parent = this.tip;
    this.tip = this.branch(parent, move);
    parent.children = [this.tip, ...parent.children.filter((child) => child !== this.tip)];
    parent.review = undefined;
    return this.tip;
  }

  /**
   * Takes back a move of the main line and all that follows it.
   * @param {Ply} ply
   */
  takeBack(ply) {
    if (!ply.parent) return;
    this.tip = ply.parent;
    this.tip.children = this.tip.children.filter((child) => child !== ply);
    this.tip.review = undefined;
    this.clocks = ply.clocks ?? this.clocks;
    this.ending = null;
    this.revision++;
  }

  /** Every ply, each after its parent. */
  plies() {
    const plies = [this.root];
    for (const ply of plies) plies.push(...ply.children);
    return plies;
  }

  /** A flat list, since a long game would nest deeper than JSON readers go. */
  toJSON() {
    const plies = this.plies();
    const indices = new Map(plies.map((ply, index) => [ply, index]));
    /** @type {SavedPly[]} */
    const saved = plies.map(({ parent, move, san, by, notes, clocks, score, review }) => ({
      parent: (parent && indices.get(parent)) ?? -1,
      ...{ move, san, by, ...notes, clocks, score, review },
    }));
    const { start, seats, time, clocks, tags, ending } = this;
    return { start, seats, time, clocks, tags, ending, plies: saved, tip: plies.indexOf(this.tip) };
  }

  /** @param {SavedGame} saved */
  static fromJSON({ start, seats, time, clocks, tags, ending, plies: saved, tip }) {
    const game = Object.assign(new Game(start), { seats, time, clocks, tags, ending });
    /** @type {Ply[]} */
    const plies = [];
    for (const { parent, move, san, by, clocks, score, review, ...notes } of saved) {
      const ply = parent < 0 ? game.root : new Ply(plies[parent], { move, san, by });
      plies.push(Object.assign(ply, { notes, clocks, score, review }));
    }
    game.tip = plies[tip];
    return game;
  }
}
