// The endless search of the position on the board. It rests while the page is out of sight.

import * as backend from "../backend.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./game.js").Ply} Ply */

export class Analyst {
  /** The user's choices, which are saved. */
  settings = { on: true, lines: 3, engine: "" };
  /** @type {SearchReport | null} */
  report = null;
  /** @type {string | null} */
  trouble = null;
  onReport = () => {};
  /** @type {{ply: Ply, key: string, search: Search} | null} */
  #running = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.watch(() => this.#follow());
    document.addEventListener("visibilitychange", () => table.changed());
  }

  /** The chosen engine's index, or the best for the job; -1 if none knows the rule set. */
  get engine() {
    const { engines } = this.#table;
    const able = this.#table.ableEngines();
    const chosen = able.find((index) => engines[index].name === this.settings.engine);
    return chosen ?? able.find((index) => engines[index].showsPoints) ?? able[0] ?? -1;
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
    if (!(error instanceof backend.BackendError)) throw error;
    this.trouble = error.message;
    this.#table.changed();
    if (error.kind !== "refused") throw error;
  }

  #follow() {
    const { game, cursor: ply, view } = this.#table;
    const wanted = this.active && view.legal.length > 0;
    const { engine } = this;
    const { lines } = this.settings;
    const key = `${engine} ${lines}`;
    if (wanted && this.#running?.ply === ply && this.#running.key === key) return;
    this.#running?.search.cancel();
    this.#running = this.report = null;
    if (!wanted) return;
    const request = { ...game.lineTo(ply), slot: backend.SLOT.adviser, engine, lines, limits: {} };
    const search = backend.search(request, (report) => {
      this.report = report;
      this.onReport();
    });
    search.result.catch((error) => this.fail(error));
    this.#running = { ply, key, search };
  }
}
