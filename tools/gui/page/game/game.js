// A game as data: where it started, who plays it, and a tree of moves with one main line.

import { PLAYERS, PLAYER_NAMES, personalComment, seatName } from "../words.js";

/** @typedef {{move: string, san: string, by: number}} Played */

const FEN_PLY_FIELD = 5;

export class Ply {
  /** @type {Ply[]} */
  children = [];
  /** @type {Notes} */
  notes = {};
  /** The mover's time after the move. @type {number | undefined} */
  clock;
  /** How the game ended here, while this was its main line. @type {Ending | undefined} */
  result;
  /** @type {Review | undefined} */
  review;
  /** The position after the move, once it has been asked for. @type {View | undefined} */
  view;

  /**
   * @param {Ply | null} parent Null for the start position.
   * @param {Played} move
   */
  constructor(parent, { move, san, by }) {
    this.parent = parent;
    this.move = move;
    this.san = san;
    /** @type {number} */
    this.by = by;
    /** The move's number, which goes up when the turn comes round. @type {number} */
    this.round = parent ? parent.round + (!parent.parent || by <= parent.by ? 1 : 0) : 0;
    parent?.children.push(this);
  }

  /** The plies from the start position to this one. */
  path() {
    const path = [];
    for (let ply = /** @type {Ply | null} */ (this); ply; ply = ply.parent) path.push(ply);
    return path.reverse();
  }

  /** This ply and all that follow from it, each after its parent. */
  tree() {
    /** @type {Ply[]} */
    const plies = [this];
    for (const ply of plies) plies.push(...ply.children);
    return plies;
  }

  /** Where the line that goes on from here ends. */
  end() {
    let ply = /** @type {Ply} */ (this);
    while (ply.children.length > 0) ply = ply.children[0];
    return ply;
  }

  /** Puts it before the other moves from its position. */
  prefer() {
    this.detach();
    this.parent?.children.unshift(this);
  }

  detach() {
    if (this.parent) this.parent.children = this.parent.children.filter((ply) => ply !== this);
  }
}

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
  /** Where it is kept. @type {GameFile | null} */
  file = null;
  /** Counts the moves and other changes that must not be lost. */
  edits = 0;
  /** Goes up with those, and with whatever else is shown or stored, such as the review. */
  revision = 0;

  /** @param {Start} start */
  constructor({ variant, chess960, fen }) {
    this.start = { variant, chess960, fen };
    this.root.round = Math.floor(Number(fen.split(" ")[FEN_PLY_FIELD]) / PLAYERS.length);
  }

  get inProgress() {
    return this.seats !== null && this.ending === null;
  }

  /** Whether it began as a bare position, so that the moves tried on it are its main line. */
  get isStudy() {
    return !this.seats && (this.tags.Analysis === "true" || this.tip === this.root);
  }

  /** The seat to turn the board to. */
  get firstPerson() {
    return Math.max(this.seats?.findIndex(({ engine }) => engine === null) ?? 0, 0);
  }

  edited() {
    this.edits++;
    this.revision++;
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

  /** Each player's time after their last move of the main line. */
  clocksByMoves() {
    const line = this.tip.path();
    return PLAYERS.map((player) => {
      const last = line.findLast(({ by, clock }) => by === player && clock !== undefined);
      return last?.clock ?? this.time?.baseMs ?? 0;
    });
  }

  /**
   * @param {Seat[]} seats
   * @param {TimeControl | null} time
   */
  seatPlayers(seats, time) {
    Object.assign(this, { seats, time });
    this.clocks = this.clocksByMoves();
    for (const player of PLAYERS) this.tags[PLAYER_NAMES[player]] = seatName(seats[player]);
  }

  /**
   * Gives a seat to someone else. The record says where, if the one before had moved.
   * @param {number} player
   * @param {Seat} seat
   */
  reseat(player, seat) {
    if (!this.seats) return;
    const [colour, { notes }] = [PLAYER_NAMES[player], this.tip];
    const change = `${seatName(seat)} takes ${colour}’s seat from ${this.tags[colour]}.`;
    if (this.tip.path().some(({ by }) => by === player))
      notes.comment = [notes.comment, change].filter(Boolean).join(" ");
    this.seats[player] = seat;
    this.tags[colour] = seatName(seat);
    this.edited();
  }

  /**
   * The ply for a move, which is added unless it has been tried before.
   * @param {Ply} parent
   * @param {Played} move
   */
  branch(parent, move) {
    const known = parent.children.find((child) => child.move === move.move);
    if (!known) this.edited();
    return known ?? new Ply(parent, move);
  }

  /**
   * Adds a move to the main line.
   * @param {Played} move
   * @param {Ending | null} ending
   */
  extend(move, ending) {
    this.tip = this.branch(this.tip, move);
    this.tip.prefer();
    this.tip.result = undefined;
    this.end(ending);
    return this.tip;
  }

  /** @param {Ending | null} ending */
  end(ending) {
    this.ending = ending;
    this.edited();
  }

  /** @param {Ply} tip */
  #moveTip(tip) {
    this.tip.result = this.ending ?? undefined;
    this.tip = tip;
    this.end(tip.result ?? tip.view?.ending ?? null);
    this.clocks = this.clocksByMoves();
    tip.result = undefined;
  }

  /**
   * Takes back a move of the main line and all that follows it. Those moves stay as a side line if
   * they had ended the game, or someone has worked on them.
   * @param {Ply} ply
   */
  takeBack(ply) {
    if (!ply.parent) return;
    const plies = ply.tree();
    const forks = plies.length > this.tip.path().length - ply.parent.path().length;
    const noted = plies.some(({ notes }) => personalComment(notes) || notes.nags?.length);
    if (!this.ending && !forks && !noted) ply.detach();
    ply.parent.result = undefined;
    this.#moveTip(ply.parent);
  }

  /**
   * The first move of the innermost side line that holds a ply; none on the main line.
   * @param {Ply} ply
   */
  sideLineOf(ply) {
    return ply
      .path()
      .findLast((each) => each.parent === this.tip || (each.parent?.children[0] ?? each) !== each);
  }

  /** @param {Ply} first */
  deleteLine(first) {
    first.detach();
    this.edited();
  }

  /** @param {Ply} last The end of a side line, with its view. */
  makeMainLine(last) {
    for (const ply of last.path()) ply.prefer();
    this.#moveTip(last);
  }
}
