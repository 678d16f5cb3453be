// Runs a game: whose turn it is, the engines' moves, the clocks, resigning and taking back.

import * as backend from "../backend.js";
import { BackendError, isRefusal } from "../backend-error.js";
import { prefersStillness } from "../dom.js";
import { PLAYERS, personalComment } from "../words.js";
import { Table, lastMove } from "./table.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Ply} Ply */
/**
 * @typedef {object} Turn
 * @property {Game} game
 * @property {Ply} ply The position to move from.
 * @property {number} player
 * @property {number[]} clocks As the turn began.
 * @property {Search} [search]
 * @property {boolean} [decided] A move is on its way, and no second one may follow it.
 */

const TIME_FORFEIT = "time forfeit";
const UNTIMED_MOVE_MS = 800;
/** Two instant replies would land together, and be hard to follow. */
const SHORTEST_TURN_MS = 450;

/**
 * The engines' note on a move, as in tournament records.
 * @param {SearchReport} report
 */
function engineComment({ lines: [line], timeMs }) {
  if (!line) return "";
  const value = line.mate ?? line.cp ?? 0;
  const size = line.mate === undefined ? (Math.abs(value) / 100).toFixed(2) : `M${Math.abs(value)}`;
  return `${value < 0 ? "-" : "+"}${size}/${line.depth} ${(timeMs / 1000).toFixed(3)}s`;
}

/**
 * @param {Game} game
 * @returns {Record<string, number>}
 */
function limits({ time, clocks: [wtime, rtime, btime] }) {
  if (!time) return { movetime: UNTIMED_MOVE_MS };
  const increment = time.incrementMs;
  return { wtime, rtime, btime, winc: increment, rinc: increment, binc: increment };
}

export class Referee {
  /** Why the engine to move cannot; the game waits meanwhile. @type {string | null} */
  trouble = null;
  /** A player who resigns as soon as it is their turn. */
  resigning = -1;
  /** @type {Turn | null} */
  #turn = null;
  /** @type {Game | null} */
  #game = null;
  #halted = false;
  #table;

  /**
   * @param {Table} table
   * @param {import("./clock.js").Clock} clock
   */
  constructor(table, clock) {
    this.clock = clock;
    this.#table = table;
    table.watch(() => this.#follow());
  }

  /** The people who are still in the game. */
  get people() {
    const { game, tipView } = this.#table;
    return PLAYERS.filter((player) => game.seats?.[player].engine === null && !tipView.out[player]);
  }

  /** The person to move, or else the next one; -1 if there is none. */
  get nextPerson() {
    const { turn } = this.#table.tipView;
    const order = PLAYERS.map((step) => (turn + step) % 3);
    return order.find((player) => this.people.includes(player)) ?? -1;
  }

  get awaitsPerson() {
    return this.#turn !== null && !this.#turn.decided && this.people.includes(this.#turn.player);
  }

  /** The last move that a person made, from which a take-back starts. */
  get lastOwnMove() {
    const { tip, seats } = this.#table.game;
    return tip.path().findLast((ply) => seats?.[ply.by]?.engine === null);
  }

  /** Begins and ends turns so that they match the table. */
  #follow() {
    const { game, mode, covered } = this.#table;
    const wanted = mode === "play" && game.inProgress && !this.#halted && !covered;
    // A move that is on its way still lands when a dialog opens.
    if (this.#turn?.ply === game.tip && (wanted || (covered && this.#turn.decided))) return;
    if (game !== this.#game) this.resigning = -1;
    this.#game = game;
    this.#endTurn();
    if (wanted) this.#beginTurn();
  }

  #endTurn() {
    this.clock.stop();
    this.#turn?.search?.cancel();
    this.#turn = null;
    this.trouble = null;
  }

  #beginTurn() {
    const { game, tipView } = this.#table;
    const turn = { game, ply: game.tip, player: tipView.turn, clocks: game.clocks };
    this.#turn = turn;
    if (this.resigning === turn.player) return void this.#commit(turn, "resign");
    const isPerson = this.people.includes(turn.player);
    // As in online play, a person's clock waits for their first move.
    const waits = isPerson && !game.tip.path().some((ply) => ply.by === turn.player);
    if (game.time && !waits) this.clock.start(game, turn.player, () => this.#flag(turn));
    if (!isPerson) this.#think(turn).catch((error) => this.#engineFailed(turn, error));
  }

  /** @param {Turn} turn */
  async #think(turn) {
    const { game, ply, player } = turn;
    const { engine: name, level, style } = /** @type {Seat[]} */ (game.seats)[player];
    const engine = this.#table.engineNamed(name ?? "");
    await Promise.resolve(); // Lets the table finish telling of the change that began the turn.
    if (turn !== this.#turn) return;
    if (engine < 0) throw new BackendError(`${name} is not among the engines.`);
    const pause = prefersStillness() || this.resigning >= 0 ? 0 : SHORTEST_TURN_MS;
    const paused = new Promise((resolve) => setTimeout(resolve, pause));
    const request = { slot: player, engine, level, style, limits: limits(game) };
    turn.search = backend.search({ ...game.lineTo(ply), ...request });
    if (this.resigning >= 0) turn.search.hurry();
    const report = await turn.search.result;
    if (!report?.best || turn !== this.#turn) return;
    this.clock.stop();
    await paused;
    await this.#commit(turn, report.best, engineComment(report));
  }

  /**
   * @param {Turn} turn
   * @param {unknown} error
   */
  #engineFailed(turn, error) {
    if (!isRefusal(error)) throw error;
    if (turn !== this.#turn) return;
    this.clock.stop();
    turn.game.clocks = turn.clocks;
    this.trouble = error.message;
    this.#table.changed();
  }

  /** @param {Turn} turn */
  #flag(turn) {
    if (!turn.decided) return this.#commit(turn, "resign", TIME_FORFEIT);
    // A typed move is being checked, and may yet turn out to be illegal.
    setTimeout(() => turn === this.#turn && this.#flag(turn), 50);
  }

  /**
   * @param {Turn} turn
   * @param {Move | string} move
   * @param {string} [comment]
   */
  async #commit(turn, move, comment = "") {
    if (turn !== this.#turn || turn.decided) return;
    const { game, ply, player } = turn;
    turn.decided = true;
    const view = await this.#table.viewAfter(ply, move).finally(() => (turn.decided = false));
    if (turn !== this.#turn) return this.#table.changed();
    this.#endTurn();
    const made = lastMove(view);
    const onTime = comment === TIME_FORFEIT && { reason: "time-forfeit" };
    const next = game.extend(made, view.ending && { ...view.ending, ...onTime });
    const increment = made.move === "resign" ? 0 : (game.time?.incrementMs ?? 0);
    game.clocks = game.clocks.with(player, onTime ? 0 : game.clocks[player] + increment);
    Object.assign(next, { view, clock: game.time ? game.clocks[player] : undefined });
    next.notes.comment = [comment, personalComment(next.notes)].filter(Boolean).join(" ");
    if (this.resigning === player || game.ending) this.resigning = -1;
    if (this.#table.destination === ply) this.#table.cursor = this.#table.destination = next;
    this.#table.changed();
  }

  /**
   * Makes the move of the person whose turn it is.
   * @param {Move | string} move
   */
  async play(move) {
    if (this.#turn && this.awaitsPerson) await this.#commit(this.#turn, move);
  }

  /**
   * By the rules only the player to move can resign. Engines before them are told to move now, and
   * people need not move at all if the resignation ends the game.
   * @param {number} player
   */
  async resign(player) {
    const { game, tipView } = this.#table;
    if (tipView.turn !== player && this.people.length > 1) {
      const { ending } = await backend.position(game.lineTo(game.tip, "resign"));
      const swapped = ending?.points
        .with(player, ending.points[tipView.turn])
        .with(tipView.turn, ending.points[player]);
      if (swapped) return this.#end(game, { reason: "resignation", points: swapped });
    }
    if (this.#turn?.player === player) return this.#commit(this.#turn, "resign");
    this.resigning = player;
    this.#turn?.search?.hurry();
    this.#table.changed();
  }

  async takeBack() {
    const { game } = this.#table;
    const ply = this.lastOwnMove;
    if (!ply?.parent) return;
    await Table.fetchView(game, ply.parent);
    if (game !== this.#table.game) return;
    this.#endTurn();
    this.resigning = -1;
    game.takeBack(ply);
    await this.#table.setMode("play");
  }

  agreeDraw() {
    const { game, tipView } = this.#table;
    this.#end(game, { reason: "agreement", points: tipView.drawPoints });
  }

  /**
   * @param {Game} game
   * @param {Ending} ending
   */
  #end(game, ending) {
    if (game.inProgress) game.end(ending);
    this.#table.changed();
  }

  /**
   * Goes on after trouble with the engine to move.
   * @param {Seat} [replacement] Who takes the seat; by default the engine is started again.
   */
  retry(replacement) {
    const { game, tipView } = this.#table;
    if (replacement) game.reseat(tipView.turn, replacement);
    this.#endTurn();
    this.#table.changed();
  }

  /** Stops for good, when the backend is lost. */
  halt() {
    this.#halted = true;
    this.#endTurn();
  }
}
