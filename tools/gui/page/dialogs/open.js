// Opening a game or a FEN3: from a file, pasted or dropped text, or the earlier games.

import * as backend from "../backend.js";
import { button, fill, find, html, offer, part } from "../dom.js";
import { Game } from "../game/game.js";
import { gameOf } from "../game/record.js";
import { Table } from "../game/table.js";
import { showingErrors } from "../panel/notice.js";
import { PLAYER_NAMES, ruleSet } from "../words.js";

/** @typedef {import("../game/memory.js").Memory} Memory */
/** @typedef {{title: string, result: string, detail: string}} Entry */

const MOST_LISTED = 200;

/**
 * @param {RecordSummary} summary
 * @returns {Entry}
 */
function entryOf({ tags = {}, plies, error }) {
  if (error) return { title: "A game that cannot be read", result: "", detail: error };
  if (plies === 0 && tags.FEN) return { title: "A position", result: "", detail: tags.FEN };
  const round = tags.Round && tags.Round !== "?" && `round ${tags.Round}`;
  const details = [tags.Event, round, tags.Date, tags.Variant, tags.Termination];
  return {
    title: PLAYER_NAMES.map((colour) => tags[colour] ?? "?").join(" – "),
    result: tags.Result ?? "*",
    detail: details.filter((text) => text && !text.startsWith("?")).join(" · "),
  };
}

/**
 * @param {Entry} entry
 * @param {() => unknown} onclick
 */
function choice({ title, result, detail }, onclick) {
  return html(
    "button",
    { type: "button", onclick },
    html("span", {}, title),
    html("b", {}, result),
    html("small", {}, detail),
  );
}

/**
 * A FEN3 is often copied with the word before it, from an engine's input or output.
 * @param {string} text
 */
function pasted(text) {
  return new Blob([text.replace(/^\s*(position\s+)?fen:?\s+/i, "")]);
}

export class OpenDialog {
  #dialog = find("open-dialog", HTMLDialogElement);
  #variant = find("open-variant", HTMLSelectElement);
  #chess960 = find("open-chess960", HTMLInputElement);
  #filter = find("open-filter", HTMLInputElement);
  #text = find("open-text", HTMLTextAreaElement);
  /** @type {RecordSummary[]} */
  #found = [];
  /** What they were found in. @type {Blob | undefined} */
  #source;
  #table;
  #memory;

  /**
   * @param {Table} table
   * @param {Memory} memory
   */
  constructor(table, memory) {
    this.#table = table;
    this.#memory = memory;
    const file = find("open-file", HTMLInputElement);
    offer(
      this.#variant,
      table.variants.map(({ name }) => [name, ruleSet(name).title]),
    );
    button("open").addEventListener("click", () => this.#show());
    button("open-browse").addEventListener("click", () => file.click());
    this.#filter.addEventListener("input", () => this.#listFound());
    this.#filter.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && event.preventDefault(),
    );
    for (const rule of [this.#variant, this.#chess960]) {
      rule.addEventListener("change", () => this.#found.length > 1 && this.#read(this.#source));
    }
    file.addEventListener("change", () =>
      this.#read(file.files?.[0]).finally(() => (file.value = "")),
    );
    part("open-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#read(pasted(this.#text.value));
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    document.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  /**
   * Takes a file, or text too long for a move, that lands on the page.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    if (!file && (text.length < 16 || document.querySelector("dialog[open]"))) return;
    event.preventDefault();
    if (!this.#dialog.open) this.#show();
    this.#text.value = file ? "" : text;
    this.#read(file ?? pasted(text));
  }

  #show() {
    const { start } = this.#table.game;
    const { earlier } = this.#memory;
    this.#variant.value = start.variant;
    this.#chess960.checked = start.chess960;
    part("open-error").textContent = "";
    part("open-shelf").hidden = earlier.length === 0;
    const choices = earlier.map((saved) => {
      const { title, detail } = entryOf({ tags: { ...saved.tags, Variant: saved.start.variant } });
      const result = saved.ending?.points.join("-") ?? (saved.seats ? "in progress" : "*");
      return choice({ title, detail, result }, () => this.#trying(() => this.#resume(saved)));
    });
    fill(part("open-earlier"), choices);
    this.#dialog.showModal();
  }

  /** @param {() => Promise<unknown>} action */
  #trying(action) {
    return showingErrors(part("open-error"), action);
  }

  /** @param {Blob | undefined} text */
  async #read(text) {
    if (!text) return;
    this.#source = text;
    const rules = { variant: this.#variant.value, chess960: this.#chess960.checked };
    await this.#trying(async () => this.offer(await backend.openRecords(text, rules)));
  }

  /**
   * Opens the one game of a text, or lists its games.
   * @param {RecordSummary[]} found
   */
  async offer(found) {
    if (!this.#dialog.open) this.#show();
    this.#found = found;
    this.#filter.value = "";
    this.#listFound();
    if (found.length === 1) await this.#trying(() => this.#open(0));
  }

  #listFound() {
    const words = this.#filter.value.toLowerCase().split(/\s+/);
    const matches = this.#found
      .map((summary, index) => ({ ...entryOf(summary), index }))
      .map((entry) => ({ ...entry, title: `${entry.index + 1}. ${entry.title}` }))
      .filter(({ title, result, detail }) =>
        words.every((word) => `${title} ${result} ${detail}`.toLowerCase().includes(word)),
      );
    const more = matches.length - MOST_LISTED;
    part("open-found").hidden = this.#found.length < 2;
    part("open-count").textContent = `Pick one of ${matches.length}`;
    fill(part("open-games"), [
      ...matches
        .slice(0, MOST_LISTED)
        .map((entry) => choice(entry, () => this.#trying(() => this.#open(entry.index)))),
      more > 0 && html("p", {}, `${more} more: use the filter to find them.`),
    ]);
  }

  /** @param {number} index */
  async #open(index) {
    const game = gameOf(await backend.readRecord(index));
    const { turn } = await Table.fetchView(game, game.tip);
    await this.#table.show(game, { mode: "analyse", bottom: game.tip === game.root ? turn : 0 });
    this.#text.value = "";
    this.#dialog.close();
  }

  /** @param {import("../game/game.js").SavedGame} saved */
  async #resume(saved) {
    const game = Game.fromJSON(saved);
    await this.#table.show(game, {
      mode: game.inProgress ? "play" : "analyse",
      bottom: game.firstPerson,
    });
    this.#memory.forget(saved);
    this.#dialog.close();
  }
}
