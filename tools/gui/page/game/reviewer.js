// Goes through the main line with an engine, to find everyone's chances and the worst moves.

import * as backend from "../backend.js";
import { Table } from "./table.js";

/** @typedef {import("./analyst.js").Analyst} Analyst */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Ply} Ply */
/** @typedef {{game: Game, search?: Search}} Job */

/** Nodes keep the verdicts from depending on how busy the computer is; time bounds a slow engine. */
const FIRST_LOOK = { nodes: 20_000, movetime: 500 };
const SECOND_LOOK = { nodes: 120_000, movetime: 2000 };

/** From the worst down, with the expected points that such a move gives away. */
const FAULTS = [
  { loss: 0.3, mark: "??", name: "blunder" },
  { loss: 0.15, mark: "?", name: "mistake" },
];

/**
 * What is wrong with a move of the main line, if anything.
 * @param {Ply} ply
 */
export function fault(ply) {
  const review = ply.parent?.children[0] === ply ? ply.parent.review : undefined;
  const kind = review && FAULTS.find(({ loss }) => review.loss >= loss);
  return kind && { ...kind, loss: review.loss, best: review.best };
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
  }

  get possible() {
    return this.#table.engines[this.#analyst.engine]?.showsPoints ?? false;
  }

  #follow() {
    const { game } = this.#table;
    const wanted = this.#analyst.active && this.possible && game.tip !== game.root;
    if (wanted && this.#job?.game === game) return;
    this.#job?.search?.cancel();
    this.#job = null;
    const ply = wanted && game.tip.path().find(({ review }) => !review);
    if (ply) this.#review({ game }, ply).catch((error) => this.#analyst.fail(error));
  }

  /**
   * @param {Job} job
   * @param {Ply} ply
   */
  async #review(job, ply) {
    this.#job = job;
    const { tip } = job.game;
    const review = await this.#judge(job, ply);
    if (this.#job !== job) return;
    this.#job = null;
    if (tip === job.game.tip) ply.review = review;
    if (ply.children[0] && fault(ply.children[0])) job.game.revision++;
    this.#table.changed();
  }

  /**
   * A move that seems bad gets a longer look before it is marked.
   * @param {Job} job
   * @param {Ply} ply
   * @returns {Promise<Review>}
   */
  async #judge(job, ply) {
    const { game } = job;
    if (ply === game.tip) {
      const ending = game.ending ?? (await Table.fetchView(game, ply)).ending;
      if (ending) return { points: ending.points, loss: 0, best: "" };
    }
    const first = await this.#compare(job, ply, FIRST_LOOK);
    return FAULTS.some(({ loss }) => first.loss >= loss)
      ? this.#compare(job, ply, SECOND_LOOK)
      : first;
  }

  /**
   * The move played is measured against the best from the same position and at the same depth:
   * an engine's searches for different players may assume different things.
   * @param {Job} job
   * @param {Ply} ply
   * @param {SearchRequest["limits"]} effort
   * @returns {Promise<Review>}
   */
  async #compare(job, ply, effort) {
    const { game } = job;
    const best = await this.#search(job, ply, { limits: effort });
    const points = best?.points ?? ply.parent?.review?.points ?? [1, 1, 1];
    const review = { points, loss: 0, best: best?.pv[0].san ?? "" };
    const played = ply === game.tip ? null : ply.children[0];
    if (!best || !played || played.move === "resign" || played.move === best.pv[0].move)
      return review;
    const limits = { ...effort, depth: Math.max(best.depth, 1) };
    const actual = await this.#search(job, ply, { limits, only: played.move });
    return { ...review, loss: points[played.by] - (actual?.points ?? points)[played.by] };
  }

  /**
   * @param {Job} job
   * @param {Ply} ply
   * @param {Pick<SearchRequest, "limits" | "only">} how
   */
  async #search(job, ply, how) {
    if (this.#job !== job) return undefined;
    const where = { slot: backend.SLOT.reviewer, engine: this.#analyst.engine };
    job.search = backend.search({ ...job.game.lineTo(ply), ...where, ...how });
    return (await job.search.result)?.lines[0];
  }
}
