// The endless search of the position on the board. It rests while the page is out of sight.

import * as backend from "../backend.js";
import { BackendError } from "../backend-error.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./game.js").Ply} Ply */

export const MOST_LINES = 5;
export const ANALYSIS_DEFAULTS = { on: true, lines: 3, engine: "" };

export class Analyst {
  /** @type {SearchReport | null} */
  report = null;
  /** @type {string | null} */
  trouble = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {{ply: Ply, key: string, search: Search} | null} */
  #running = null;
  #table;

  /**
   * @param {Table} table
   * @param {typeof ANALYSIS_DEFAULTS} settings The user's choices, which are saved.
   */
  constructor(table, settings) {
    this.settings = settings;
    this.#table = table;
    table.watch(() => this.#follow());
    document.addEventListener("visibilitychange", () => table.changed());
  }

  /** @param {() => void} listener Called with each new report. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** The chosen engine's index, or the best for the job; -1 if none knows the rule set. */
  get engine() {
    const { engines } = this.#table;
    const able = this.#table.ableEngines();
    const chosen = able.find((index) => engines[index].name === this.settings.engine);
    return chosen ?? able.find((index) => engines[index].showsPoints) ?? able[0] ?? -1;
  }

  /** The most lines that the engine can give. */
  get mostLines() {
    return Math.min(this.#table.engines[this.engine]?.maxLines ?? 1, MOST_LINES);
  }

  get lineCount() {
    return Math.min(Math.max(Math.round(this.settings.lines), 1), this.mostLines);
  }

  /** Whether engines should be looking at the game. */
  get active() {
    const wanted = this.#table.mode === "analyse" && this.settings.on && !document.hidden;
    return wanted && this.engine >= 0 && this.trouble === null;
  }

  /** @param {Partial<Analyst["settings"]>} settings */
  choose(settings) {
    Object.assign(this.settings, settings);
    this.trouble = null;
    this.#table.changed();
  }

  /** @param {unknown} error */
  fail(error) {
    if (!(error instanceof BackendError)) throw error;
    this.trouble = error.message;
    this.#table.changed();
    if (error.kind !== "refused") throw error;
  }

  #follow() {
    const { game, cursor: ply, view } = this.#table;
    const wanted = this.active && view.legal.length > 0;
    const { engine } = this;
    const { lineCount: lines } = this;
    const key = `${engine} ${lines}`;
    if (wanted && this.#running?.ply === ply && this.#running.key === key) return;
    this.#running?.search.cancel();
    this.#running = this.report = null;
    if (!wanted) return;
    const request = { ...game.lineTo(ply), slot: backend.SLOT.adviser, engine, lines, limits: {} };
    const search = backend.search(request, (report) => {
      this.report = report;
      for (const listener of this.#listeners) listener();
    });
    search.result.catch((error) => this.fail(error));
    this.#running = { ply, key, search };
  }
}
