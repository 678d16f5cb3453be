// Saves as the table changes: games go to the archive, and the user's choices and the place on the
// board to the backend's state. What fails is tried again until it works.

import * as backend from "../backend.js";
import { BackendError } from "../backend-error.js";
import { PLAYERS } from "../words.js";
import * as archive from "./archive.js";
import { gameOf, wholeRecord } from "./record.js";

/** @typedef {import("../game/game.js").Game} Game */
/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/clock.js").Clock} Clock */
/**
 * The game on the table: its file, and the game itself if the archive lacks it.
 * @typedef {{file?: GameFile | null, record?: GameRecord, edited?: boolean}} Shown
 */
/**
 * What is stored. Fields may be added; those of a later release are kept as they are.
 * @typedef {object} Saved
 * @property {Record<string, any>} settings
 * @property {Shown} [table]
 * @property {{mode?: Table["mode"], bottom?: number, cursor?: number, clocks?: number[]}} [place]
 * @property {Shown} [unrestored] Could not be put on the table, and is kept as it was.
 */

/** Stepping through a game and the running clock are saved this often; moves are saved at once. */
const LAZY_SAVE_MS = 1000;

/** @param {Shown} shown */
async function gameFrom({ file, record, edited }) {
  if (!record) return file ? archive.load(file.name) : null;
  const game = Object.assign(gameOf(record), { file });
  if (edited) game.edited();
  return game;
}

export class Memory {
  /** Why the last try to save did not work. @type {string | null} */
  failure = null;
  /** Called after each try. */
  onSaved = () => {};
  /** Called when a game has got a second file. */
  onFork = () => {};
  /** @type {Saved} */
  #saved;
  #lastSent = "";
  /** Games that have left the table, until the archive has them. @type {Set<Game>} */
  #left = new Set();
  #queue = Promise.resolve();
  /** A save that has not begun yet. @type {Promise<void> | null} */
  #waiting = null;
  /** The empty board behind the first dialog, which is not worth keeping. */
  #placeholder;
  #table;
  #clock;

  /**
   * @param {Table} table
   * @param {Clock} clock
   * @param {Saved | null | undefined} saved
   */
  constructor(table, clock, saved) {
    this.#table = table;
    this.#clock = clock;
    this.#placeholder = table.game;
    this.#saved = { ...saved, settings: { ...saved?.settings } };
  }

  /**
   * The saved choices of one kind, which are saved again as they change.
   * @template {Record<string, unknown>} Choices
   * @param {string} name
   * @param {Choices} defaults They stand in for what is missing or of another type.
   * @returns {Choices}
   */
  settings(name, defaults) {
    const choices = { ...this.#saved.settings[name] };
    for (const [key, usual] of Object.entries(defaults)) {
      if (choices[key]?.constructor !== Object(usual).constructor) choices[key] = usual;
    }
    return (this.#saved.settings[name] = choices);
  }

  /** The games that would be lost with the page. */
  get atRisk() {
    return this.#games.filter(archive.isAtRisk);
  }

  get #games() {
    return [...new Set([...this.#left, this.#table.game])];
  }

  /** Puts the saved game on the table, and says whether there was one. */
  async restore() {
    const shown = { ...this.#saved.table };
    const { mode, bottom = 0, cursor = -1, clocks } = { ...this.#saved.place };
    try {
      const game = await gameFrom(shown);
      if (!game) return false;
      const current = game.file?.stamp === shown.file?.stamp;
      if (current && clocks?.filter((ms) => ms >= 0).length === PLAYERS.length)
        game.clocks = clocks;
      const plays = mode === "play" && game.seats;
      await this.#table.show(game, {
        mode: plays ? "play" : "analyse",
        bottom: PLAYERS[bottom] ?? 0,
        cursor: plays ? game.tip : game.root.tree()[cursor],
      });
      return true;
    } catch (error) {
      if (shown.record) this.#saved.unrestored = shown;
      delete this.#saved.table;
      throw error;
    }
  }

  /** Saves the table from now on. */
  keep() {
    const table = this.#table;
    let { game, mode } = table;
    let { edits } = game;
    let touched = true;
    table.watch(() => {
      touched = true;
      if (game === table.game && edits === game.edits && mode === table.mode) return;
      if (game !== table.game) this.#leave(game);
      ({ game, mode } = table);
      ({ edits } = game);
      this.save();
    });
    setInterval(() => {
      if (touched || this.failure || this.#clock.player >= 0) this.save();
      touched = false;
    }, LAZY_SAVE_MS);
  }

  /** @param {Game} game */
  #leave(game) {
    if (game.time && game.inProgress) game.revision++; // Its clocks were in the state until now.
    this.#left.add(game);
  }

  /**
   * Deletes a game of the archive, in turn with the saves that could bring it back.
   * @param {string} name
   */
  async remove(name) {
    await this.#inTurn(() => archive.remove(name, this.#table.game));
    await this.save();
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    return (this.#queue = this.#queue.catch(() => {}).then(task));
  }

  /** Resolves when all changes so far have been saved, or have failed to be. */
  save() {
    return (this.#waiting ??= this.#inTurn(() => this.#saveNow()));
  }

  async #saveNow() {
    this.#waiting = null;
    /** @type {unknown[]} */
    const errors = [];
    for (const game of this.#games) await this.#keepGame(game).catch((error) => errors.push(error));
    await this.#saveState().catch((error) => errors.push(error));
    const [first] = errors;
    this.failure = first instanceof Error ? first.message : null;
    this.onSaved();
    const fatal = errors.find((error) => error instanceof BackendError && error.kind !== "refused");
    if (fatal) throw fatal;
  }

  /** @param {Game} game */
  async #keepGame(game) {
    if (archive.isBehind(game) && (await archive.keep(game))) this.onFork();
    if (!archive.isBehind(game)) this.#left.delete(game);
  }

  async #saveState() {
    const { game, mode, bottom, cursor } = this.#table;
    if (game !== this.#placeholder || game.edits > 0) {
      const edited = archive.isAtRisk(game);
      const record = edited || !game.file ? wholeRecord(game) : undefined;
      const clocks = this.#clock.read(game);
      this.#saved.table = { file: game.file, record, edited };
      this.#saved.place = { mode, bottom, cursor: game.root.tree().indexOf(cursor), clocks };
    }
    const text = JSON.stringify(this.#saved);
    if (text !== this.#lastSent) await backend.save(this.#saved);
    this.#lastSent = text;
  }
}
