// The moves in three columns, with side lines under the round in which they leave the game.

import { classes, fill, html, part } from "../dom.js";
import { fault } from "../game/reviewer.js";
import { COLOURS, PLAYERS, PLAYER_NAMES, commentWords, nagText } from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/game.js").Ply} Ply */

const HEADING_PIXELS = 30;

export class MoveList {
  #element = part("moves");
  /** @type {Map<Ply, HTMLElement>} */
  #buttons = new Map();
  /** @type {unknown[]} */
  #drawn = [];
  /** @type {Ply | null} */
  #marked = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.watch(() => this.#update());
  }

  #update() {
    const { game, mode, cursor } = this.#table;
    const state = [game, game.revision, mode];
    if (state.some((value, index) => value !== this.#drawn[index])) this.#draw();
    this.#drawn = state;
    this.#element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#buttons.get(cursor)?.setAttribute("aria-current", "step");
    if (cursor !== this.#marked) this.#reveal(this.#buttons.get(cursor));
    this.#marked = cursor;
  }

  /**
   * Scrolls the list alone: on a phone, scrollIntoView would take the board off the screen.
   * @param {HTMLElement | undefined} move
   */
  #reveal(move) {
    const list = this.#element;
    const top = move?.offsetTop ?? 0;
    const latest = top - 2 * HEADING_PIXELS;
    const earliest = top + 2 * HEADING_PIXELS - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, earliest), latest);
  }

  #draw() {
    const { game, mode } = this.#table;
    this.#buttons.clear();
    const names = PLAYERS.map((player) =>
      html("span", { class: `dotted ${COLOURS[player]}` }, ` ${PLAYER_NAMES[player]}`),
    );
    const rows = [html("div", { class: "round heading" }, ...names)];
    let [row, round] = [rows[0], 0];
    const line = game.tip.path();
    line.forEach((ply, index) => {
      if (index > 0) {
        if (ply.round !== round)
          rows.push((row = html("div", { class: "round" }, html("span", {}, String(ply.round)))));
        round = ply.round;
        row.append(this.#move(ply, false));
      }
      if (mode !== "analyse") return;
      const others = ply.children.filter((child) => child !== line[index + 1]);
      rows.push(...others.map((first) => this.#sideLine(first)));
    });
    fill(this.#element, rows);
  }

  /**
   * @param {Ply} first
   * @returns {HTMLDivElement}
   */
  #sideLine(first) {
    const line = html("div", { class: "side-line" }, this.#move(first, true));
    for (let ply = first; ply.children.length > 0; ply = ply.children[0]) {
      const [next, ...others] = ply.children;
      line.append(this.#move(next, true), ...others.map((other) => this.#sideLine(other)));
    }
    return line;
  }

  /**
   * @param {Ply} ply
   * @param {boolean} aside
   */
  #move(ply, aside) {
    const wrong = !aside && this.#table.mode === "analyse" ? fault(ply) : undefined;
    const attributes = {
      class: classes(COLOURS[ply.by], aside && "dotted", wrong?.name),
      // The arrow keys step through the moves, so Tab need not stop at each.
      tabindex: aside ? 0 : -1,
      title: commentWords(ply) || undefined,
      onclick: () => this.#table.goTo(ply),
    };
    const move = html("button", attributes, ply.san + nagText(ply.notes, wrong?.mark));
    this.#buttons.set(ply, move);
    return move;
  }
}
