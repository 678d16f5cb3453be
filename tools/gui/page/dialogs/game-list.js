// A list of games to search and pick from: those of a file, or of the archive.

import { fill, find, html, part, setText } from "../dom.js";
import { arrowKeys } from "../input.js";
import { rulesText } from "../rule-sets.js";
import { PLAYER_NAMES, counted } from "../words.js";

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} result
 * @property {string} detail
 * @property {string} [unshown] More words to find it by.
 * @property {() => unknown} open
 * @property {() => unknown} [remove]
 */

const ROWS_AT_A_TIME = 100;

/** @param {string | undefined} tag */
function known(tag) {
  return tag?.startsWith("?") ? undefined : tag;
}

/**
 * @param {RecordSummary} summary
 * @param {string} [when] Stands in for the tag Date.
 * @returns {Omit<Entry, "open">}
 */
export function describe({ tags = {}, plies = 0, error }, when = tags.Date) {
  if (error) return { title: "A game that cannot be read", result: "", detail: error };
  const names = PLAYER_NAMES.map((colour) => known(tags[colour]) ?? "?");
  const nameless = plies === 0 ? "A position" : tags.Analysis ? "Analysis" : "A game";
  const unfinished = tags.WhiteType ? "in progress" : "unfinished";
  const details = [
    when,
    counted(plies, "move"),
    rulesText({ variant: tags.Variant, chess960: tags.Chess960 === "true" }),
    tags.Termination,
    tags.Event !== "Casual game" && tags.Event,
    known(tags.Round) && `round ${tags.Round}`,
    plies === 0 && tags.FEN,
  ];
  return {
    title: names.some((name) => name !== "?") ? names.join(" – ") : nameless,
    result: tags.Result === "*" ? (plies > 0 && !tags.Analysis ? unfinished : "") : tags.Result,
    detail: details.filter((text) => text && known(text)).join(" · "),
    unshown: Object.values({ ...tags, FEN: "" }).join(" "),
  };
}

/** @param {Entry} entry */
function row({ title, result, detail, open, remove }) {
  const texts = [html("span", {}, title), html("b", {}, result), html("small", {}, detail)];
  const removal = { class: "quiet", "aria-label": `Delete ${title}, ${detail}`, title: "Delete" };
  return html(
    "li",
    {},
    html("button", { type: "button", class: "game", tabindex: -1, onclick: open }, ...texts),
    remove && html("button", { type: "button", ...removal, tabindex: -1, onclick: remove }, "✕"),
  );
}

export class GameList {
  /** @type {{entry: Entry, text: string}[]} */
  #entries = [];
  #limit = ROWS_AT_A_TIME;
  #filter;
  #list;
  #count;

  /** @param {string} id Its parts have this id, followed by "-filter", "-games" and "-count". */
  constructor(id) {
    this.#filter = find(`${id}-filter`, HTMLInputElement);
    this.#list = part(`${id}-games`);
    this.#count = part(`${id}-count`);
    arrowKeys(this.#list, "li");
    this.#filter.addEventListener("input", () => this.#drawFromTop());
    this.#filter.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.#focusRow(0);
    });
  }

  /** @param {Entry[]} entries */
  show(entries) {
    this.#entries = entries.map((entry) => {
      const { title, result, detail, unshown = "" } = entry;
      return { entry, text: `${title} ${result} ${detail} ${unshown}`.toLowerCase() };
    });
    this.#filter.value = "";
    this.#drawFromTop();
  }

  /**
   * Takes an entry off the list, and gives the focus to its neighbour.
   * @param {Entry} gone
   */
  drop(gone) {
    const place = this.#matches().indexOf(gone);
    this.#entries = this.#entries.filter(({ entry }) => entry !== gone);
    this.#draw();
    this.#focusRow(Math.min(place, this.#list.children.length - 1));
  }

  /** @param {number} place */
  #focusRow(place) {
    (this.#list.children[place]?.querySelector("button") ?? this.#filter).focus();
  }

  #matches() {
    const words = this.#filter.value.toLowerCase().split(/\s+/);
    return this.#entries
      .filter(({ text }) => words.every((word) => text.includes(word)))
      .map(({ entry }) => entry);
  }

  #drawFromTop() {
    this.#limit = ROWS_AT_A_TIME;
    this.#draw();
    this.#list.scrollTop = 0;
  }

  #showMore() {
    const shown = this.#limit;
    this.#limit += ROWS_AT_A_TIME;
    this.#draw();
    this.#focusRow(shown);
  }

  #draw() {
    const matches = this.#matches();
    const [count, all] = [matches.length, counted(this.#entries.length, "game")];
    const more = { type: "button", class: "quiet", tabindex: -1, onclick: () => this.#showMore() };
    setText(this.#count, count === this.#entries.length ? all : `${count} of ${all}`);
    fill(this.#list, [
      ...matches.slice(0, this.#limit).map(row),
      count > this.#limit && html("li", {}, html("button", more, "Show more")),
    ]);
    this.#list.querySelector("button")?.removeAttribute("tabindex");
  }
}
