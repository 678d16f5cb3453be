// Opening a game or a FEN3: from the archive, a file, or pasted or dropped text.

import * as backend from "../backend.js";
import { find, offer, part } from "../dom.js";
import { Table } from "../game/table.js";
import { onClicks } from "../input.js";
import { notify, showingErrors } from "../panel/alerts.js";
import { ruleSetChoices, rulesText } from "../rule-sets.js";
import * as archive from "../storage/archive.js";
import { gameOf } from "../storage/record.js";
import { momentTags } from "../storage/tags.js";
import { ask } from "./ask.js";
import { GameList, describe } from "./game-list.js";

/** @typedef {import("../storage/memory.js").Memory} Memory */
/** @typedef {import("./game-list.js").Entry} Entry */

/** Enough of a text to hold the tags of its first game. */
const HEAD_BYTES = 65_536;

/**
 * A FEN3 is often copied with the word before it, from an engine's input or output.
 * @param {string} text
 */
function pasted(text) {
  return new Blob([text.replace(/^\s*(position\s+)?fen:?\s+/i, "")]);
}

/** @param {Blob} text In UTF-8 or UTF-16. */
async function namesRules(text) {
  const head = await text.slice(0, HEAD_BYTES).text();
  return /\[\s*Variant\s/i.test(head.replaceAll("\0", ""));
}

/**
 * When a game began or, if it does not say, when its file was written. It sorts as text.
 * @param {KeptGame} game
 */
function timeOf({ tags = {}, modified }) {
  const { Date: date, Time: time } = /^\d{4}\./.test(tags.Date) ? tags : momentTags(modified);
  return `${date} ${time ?? ""}`.trim();
}

export class OpenDialog {
  #dialog = find("open-dialog", HTMLDialogElement);
  #variant = find("open-variant", HTMLSelectElement);
  #chess960 = find("open-chess960", HTMLInputElement);
  #text = find("open-text", HTMLTextAreaElement);
  #found = new GameList("found");
  #kept = new GameList("kept");
  /** The text whose games are listed. @type {Blob | undefined} */
  #source;
  #table;
  #memory;

  /**
   * @param {Table} table
   * @param {Memory} memory
   * @param {string | null} folder Of the archive.
   */
  constructor(table, memory, folder) {
    this.#table = table;
    this.#memory = memory;
    const file = find("open-file", HTMLInputElement);
    offer(this.#variant, ruleSetChoices(table.variants));
    part("kept-place").textContent = `Kept in ${folder ?? "this browser"} until you delete them.`;
    onClicks({ open: () => this.#browse(), "open-browse": () => file.click() });
    for (const rule of [this.#variant, this.#chess960]) {
      rule.addEventListener("change", () => part("found").hidden || this.#read(this.#source));
    }
    file.addEventListener("change", () => {
      this.#read(file.files?.[0]).finally(() => (file.value = ""));
    });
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
    this.#variant.selectedIndex = 0;
    this.#chess960.checked = false;
    part("open-error").textContent = "";
    part("kept").hidden = true;
    part("found").hidden = true;
    this.#dialog.showModal();
  }

  /** @param {() => Promise<unknown>} action */
  #trying(action) {
    return showingErrors(part("open-error"), action);
  }

  #browse() {
    this.#show();
    return this.#trying(async () => {
      await this.#memory.save();
      const games = (await backend.listGames()).map((game) => ({ ...game, time: timeOf(game) }));
      games.sort((a, b) =>
        a.time === b.time ? b.modified - a.modified : a.time < b.time ? 1 : -1,
      );
      this.#kept.show(games.map((game) => this.#keptEntry(game, game.time)));
      part("kept").hidden = games.length === 0 || !part("found").hidden;
    });
  }

  /**
   * @param {KeptGame} game
   * @param {string} time
   */
  #keptEntry({ name, ...summary }, time) {
    const description = describe(summary, time);
    /** @type {Entry} */
    const entry = {
      ...description,
      ...(summary.error && { title: name }),
      unshown: `${description.unshown} ${name}`,
      open: () => this.#trying(() => this.#resume(name)),
      remove: () => this.#trying(() => this.#remove(name, entry)),
    };
    return entry;
  }

  /** @param {string} name */
  async #resume(name) {
    await this.#memory.save();
    const [loaded, shown] = [await archive.load(name), this.#table.game];
    const isShown = shown.file?.name === name && shown.file.stamp === loaded.file.stamp;
    const game = isShown ? shown : loaded;
    const mode = game.inProgress ? "play" : "analyse";
    await this.#table.show(game, { mode, bottom: game.firstPerson });
    this.#dialog.close();
  }

  /**
   * @param {string} name
   * @param {Entry} entry
   */
  async #remove(name, entry) {
    if ((await ask(`Delete “${entry.title}” for good?`, ["Delete"], "Keep it")) < 0) return;
    await this.#memory.remove(name);
    this.#kept.drop(entry);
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
    if (found.length === 1) return this.#trying(() => this.#open(0));
    this.#found.show(
      found.map((summary, index) => {
        const entry = describe(summary);
        const open = () => this.#trying(() => this.#open(index));
        return { ...entry, title: `${index + 1}. ${entry.title}`, open };
      }),
    );
    part("kept").hidden = true;
    part("found").hidden = false;
  }

  /** @param {number} index */
  async #open(index) {
    const game = gameOf(await backend.readRecord(index));
    const { turn } = await Table.fetchView(game, game.tip);
    const assumed = this.#source && !(await namesRules(this.#source));
    const bottom = game.isStudy && game.tip === game.root ? turn : game.firstPerson;
    await this.#table.show(game, { mode: "analyse", bottom });
    this.#text.value = "";
    this.#dialog.close();
    if (assumed) notify(`The text names no rules, and is read as ${rulesText(game.start)}.`);
  }
}
