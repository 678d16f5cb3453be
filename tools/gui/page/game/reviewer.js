// Goes through the main line with an engine, to find everyone's chances in each position.

import * as backend from "../backend.js";
import { ruleSet } from "../rule-sets.js";
import { PLAYERS } from "../words.js";
import { Table, casualties, lastMove } from "./table.js";
import { NOISE, hundredths, verdicts } from "./verdicts.js";

/** @typedef {import("./analyst.js").Analyst} Analyst */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Ply} Ply */
/** @typedef {{game: Game, search?: Search}} Job */

/** Nodes keep the verdicts from depending on how busy the computer is; time bounds a slow engine. */
const FIRST_LOOK = { nodes: 20_000, movetime: 1000 };
const SECOND_LOOK = { nodes: 100_000, movetime: 3000 };

const PAWNS_FOR_PIECE = [1, 3, 3, 5, 9, 0];

/**
 * The type of the best piece that a move loses in the round after it, for less than its worth.
 * @param {Move | undefined} played
 * @param {Move[]} replies
 */
function droppedPiece(played, replies) {
  if (!played) return undefined;
  const moves = [played, ...replies.slice(0, PLAYERS.length)].filter(({ rebirth }) => rebirth < 0);
  const own = moves.filter(({ by }) => by === played.by);
  const won = own.flatMap(casualties).filter(({ commander }) => commander !== played.by);
  const lost = moves.flatMap(casualties).filter(({ commander }) => commander === played.by);
  /** @type {(...pieces: Piece[]) => number} */
  const worth = (...pieces) => pieces.reduce((sum, { type }) => sum + PAWNS_FOR_PIECE[type], 0);
  if (worth(...lost) - worth(...won) < PAWNS_FOR_PIECE[1]) return undefined;
  return lost.toSorted((a, b) => worth(b) - worth(a))[0].type;
}

/**
 * The plies of the main line that follow one of it, up to the mover's next.
 * @param {Game} game
 * @param {Ply} ply
 */
function roundAfter({ tip }, ply) {
  const line = tip.path();
  const place = line.indexOf(ply);
  return place < 0 ? [] : line.slice(place + 1, place + 1 + PLAYERS.length);
}

/**
 * A piece counts as lost if the engine would take it, or if it was taken in the game.
 * @param {Game} game
 * @param {Ply} ply With its view.
 * @param {SearchLine | undefined} line
 * @param {number} nodes
 * @returns {Review}
 */
function reviewOf(game, ply, line, nodes) {
  const { view, parent } = ply;
  const points = view?.ending?.points ?? line?.points ?? parent?.review?.points ?? [1, 1, 1];
  const { givesAway } = ruleSet(game.start.variant);
  const futures = givesAway
    ? []
    : [line?.pv ?? [], roundAfter(game, ply).flatMap(({ view }) => (view ? lastMove(view) : []))];
  const drops = futures.map((replies) => droppedPiece(view?.recent.at(-1), replies)).find(Boolean);
  return { points: points.map(hundredths), nodes, best: line?.pv[0].san, drops };
}

/**
 * The positions around a move that seems bad get a longer look.
 * @param {Game} game
 */
function nextTask(game) {
  /** @type {(plies: (Ply | null)[], effort: typeof FIRST_LOOK) => {ply: Ply, effort: typeof effort} | undefined} */
  const among = (plies, effort) => {
    const ply = plies.find((ply) => ply && (ply.review?.nodes ?? 0) < effort.nodes);
    return ply ? { ply, effort } : undefined;
  };
  const doubted = [...verdicts(game).faults.keys()].flatMap((ply) => [ply.parent, ply]);
  return among(game.tip.path(), FIRST_LOOK) ?? among(doubted, SECOND_LOOK);
}

export class Reviewer {
  /** @type {Job | null} */
  #job = null;
  #table;
  #analyst;

  /**
   * @param {Table} table
   * @param {Analyst} analyst
   */
  constructor(table, analyst) {
    this.#table = table;
    this.#analyst = analyst;
    table.watch(() => this.#follow());
    analyst.watch(() => this.#learnFromAnalysis());
  }

  get possible() {
    return this.#table.engines[this.#analyst.engine]?.showsPoints ?? false;
  }

  /** Whether there is nothing left to look at. */
  get finished() {
    return !nextTask(this.#table.game);
  }

  #follow() {
    const { game } = this.#table;
    const wanted = this.#analyst.active && this.possible && game.tip !== game.root;
    if (wanted && this.#job?.game === game) return;
    this.#job?.search?.cancel();
    this.#job = null;
    const task = wanted && nextTask(game);
    if (task) this.#review({ game }, task).catch((error) => this.#analyst.fail(error));
  }

  /**
   * @param {Job} job
   * @param {{ply: Ply, effort: typeof FIRST_LOOK}} task
   */
  async #review(job, { ply, effort }) {
    const { game } = (this.#job = job);
    const { ending } = await Table.fetchView(game, ply);
    for (const later of roundAfter(game, ply)) await Table.fetchView(game, later);
    const danger = await backend.threat(game.lineTo(ply));
    if (this.#job !== job) return;
    const request = {
      slot: backend.SLOT.reviewer,
      engine: this.#analyst.engine,
      lines: 1,
      limits: effort,
    };
    if (!ending) job.search = backend.search({ ...game.lineTo(ply), ...request });
    const line = (await job.search?.result)?.lines[0];
    if (this.#job !== job) return;
    this.#job = null;
    const threat = danger ? { ...danger, line: danger.line.map(({ san }) => san) } : undefined;
    this.#record(ply, { ...reviewOf(game, ply, line, effort.nodes), threat });
  }

  /** The search of the position on the board overrules a shorter one that it disagrees with. */
  #learnFromAnalysis() {
    const { game, cursor: ply } = this.#table;
    const { lines = [], nodes = 0 } = this.#analyst.report ?? {};
    const [old, effort] = [ply.review, Math.floor(nodes / lines.length)];
    if (!old || !lines[0]?.points || effort < old.nodes) return;
    const review = reviewOf(game, ply, lines[0], effort);
    if (review.points.some((share, player) => Math.abs(share - old.points[player]) >= NOISE))
      this.#record(ply, { ...review, drops: review.drops ?? old.drops, threat: old.threat });
  }

  /**
   * @param {Ply} ply
   * @param {Review} review
   */
  #record(ply, review) {
    ply.review = review;
    this.#table.game.revision++;
    this.#table.changed();
  }
}
