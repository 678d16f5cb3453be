// Keeps the game on the table, earlier games and the user's choices with the backend.

import * as backend from "../backend.js";
import { Game } from "./game.js";

/** @typedef {import("./game.js").SavedGame} SavedGame */
/** @typedef {import("./table.js").Table} Table */
/**
 * What is stored. Fields may be added; those of a later release are kept as they are.
 * @typedef {object} Saved
 * @property {number} format
 * @property {SavedGame} [game]
 * @property {{mode: Table["mode"], bottom: number, cursor: number}} [place]
 * @property {SavedGame} [unrestored] Could not be put on the table, and is kept as it was.
 * @property {SavedGame[]} earlier Newest first.
 * @property {Record<string, any>} settings
 */

const FORMAT = 1;
const EARLIER_GAMES = 12;
/** Stepping through a game and the running clock are saved this often; moves are saved at once. */
const LAZY_SAVE_MS = 1000;

/** @param {SavedGame} game */
function isInProgress(game) {
  return game.seats !== null && game.ending === null;
}

export class Memory {
  /** @type {Saved} */
  #saved = { format: FORMAT, earlier: [], settings: {} };
  #lastSent = "";
  /** The empty board behind the first dialog, which is not worth keeping. @type {Game | null} */
  #placeholder = null;

  /** @param {unknown} saved */
  constructor(saved) {
    Object.assign(this.#saved, saved);
  }

  get settings() {
    return this.#saved.settings;
  }

  get earlier() {
    return this.#saved.earlier;
  }

  /**
   * Puts the saved game on the table, and says whether there was one.
   * @param {Table} table
   */
  async restore(table) {
    const { game: saved, place } = this.#saved;
    this.#placeholder = table.game;
    if (!saved || !place) return false;
    try {
      const game = Game.fromJSON(saved);
      const cursor = place.mode === "play" ? game.tip : game.plies()[place.cursor];
      await table.show(game, { ...place, cursor });
    } catch (error) {
      this.#saved.unrestored = saved;
      throw error;
    }
    return true;
  }

  /**
   * Shelves a game that another replaces. When the shelf is full, finished games go first.
   * @param {Game} game
   */
  #shelve(game) {
    if (game.root.children.length === 0) return;
    const { earlier } = this.#saved;
    earlier.unshift(game.toJSON());
    if (earlier.length <= EARLIER_GAMES) return;
    const finished = earlier.findLastIndex((game) => !isInProgress(game));
    earlier.splice(finished > 0 ? finished : -1, 1);
  }

  /** @param {SavedGame} saved */
  forget(saved) {
    this.#saved.earlier = this.earlier.filter((game) => game !== saved);
  }

  /**
   * Saves the table from now on.
   * @param {Table} table
   * @param {import("./clock.js").Clock} clock
   * @param {AbortSignal} lost Says that the backend is gone.
   */
  keep(table, clock, lost) {
    let { game, mode } = table;
    let { tip, ending } = game;
    let touched = false;
    table.watch(() => {
      if (game !== table.game) this.#shelve(game);
      touched = true;
      if (tip === table.game.tip && ending === table.game.ending && mode === table.mode) return;
      ({ game, mode } = table);
      ({ tip, ending } = game);
      this.#save(table, clock);
    });
    const timer = setInterval(() => {
      if (touched || clock.player >= 0) this.#save(table, clock);
      touched = false;
    }, LAZY_SAVE_MS);
    lost.addEventListener("abort", () => clearInterval(timer));
  }

  /**
   * @param {Table} table
   * @param {import("./clock.js").Clock} clock
   */
  #save({ game, mode, bottom, cursor }, clock) {
    if (game !== this.#placeholder || game.tip !== game.root) {
      this.#saved.game = { ...game.toJSON(), clocks: clock.read(game) };
      this.#saved.place = { mode, bottom, cursor: game.plies().indexOf(cursor) };
    }
    const text = JSON.stringify(this.#saved);
    if (text !== this.#lastSent) backend.save(this.#saved);
    this.#lastSent = text;
  }
}
