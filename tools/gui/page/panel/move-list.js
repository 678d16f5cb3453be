// The moves in three columns, with side lines under the round in which they leave the game.

import { classes, fill, html, part } from "../dom.js";
import { verdicts } from "../game/verdicts.js";
import { onPick } from "../input.js";
import * as words from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/game.js").Ply} Ply */

const { COLOURS, PLAYERS, PLAYER_NAMES } = words;
const HEADING_PIXELS = 30;

export class MoveList {
  #element = part("moves");
  /** @type {Map<Ply, HTMLElement>} */
  #buttons = new Map();
  /** @type {WeakMap<HTMLElement, Ply>} */
  #plies = new WeakMap();
  /** @type {unknown[]} */
  #drawn = [];
  /** @type {Ply | null} */
  #marked = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    onPick(this.#element, (button) => {
      const ply = this.#plies.get(button);
      return () => ply?.path()[0] === table.game.root && table.goTo(ply);
    });
    table.watch(() => this.#update());
  }

  #update() {
    const { game, mode, cursor } = this.#table;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hasFocus = this.#element.contains(focused);
    const state = [game, game.revision, mode];
    if (state.some((value, index) => value !== this.#drawn[index])) this.#draw();
    this.#drawn = state;
    const current = this.#buttons.get(cursor);
    this.#element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    if (hasFocus) {
      const ply = (cursor === this.#marked && this.#plies.get(focused)) || cursor;
      (this.#buttons.get(ply) ?? this.#element).focus({ preventScroll: true });
    }
    if (cursor !== this.#marked) this.#reveal(current);
    this.#marked = cursor;
  }

  /**
   * Scrolls the list alone: on a phone, scrollIntoView would take the board off the screen.
   * @param {HTMLElement | undefined} move
   */
  #reveal(move) {
    const list = this.#element;
    const top = move?.offsetTop ?? 0;
    const latest = top - HEADING_PIXELS;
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
    let [row, round] = [rows[0], -1];
    const line = game.tip.path();
    line.forEach((ply, index) => {
      if (index > 0) {
        if (ply.round !== round)
          rows.push((row = html("div", { class: "round" }, html("span", {}, String(ply.round)))));
        round = ply.round;
        row.append(this.#move(ply));
      }
      if (mode !== "analyse") return;
      const others = ply.children.filter((child) => child !== line[index + 1]);
      rows.push(...others.map((first) => this.#sideLine(first)));
    });
    const result = game.ending?.points.map(words.pointsText).join(" – ");
    fill(this.#element, [...rows, result && html("div", { class: "result" }, result)]);
  }

  /**
   * @param {Ply} first
   * @returns {HTMLDivElement}
   */
  #sideLine(first) {
    /** @type {(ply: Ply, resumes: boolean) => HTMLElement} */
    const numbered = (ply, resumes) => {
      const shown = resumes || ply.round !== ply.parent?.round;
      const number = shown && html("small", {}, words.numberText(ply));
      return html("span", {}, number, this.#move(ply, true));
    };
    const line = html("div", { class: "side-line" }, numbered(first, true));
    // The arrow keys step along a line, so Tab need only stop where one begins.
    this.#buttons.get(first)?.removeAttribute("tabindex");
    for (let ply = first, resumes = false; ply.children.length > 0; ply = ply.children[0]) {
      const [next, ...others] = ply.children;
      line.append(numbered(next, resumes), ...others.map((other) => this.#sideLine(other)));
      resumes = others.length > 0;
    }
    return line;
  }

  /** @param {Ply} ply */
  #move(ply, aside = false) {
    const { game, mode } = this.#table;
    const fault = mode === "analyse" ? verdicts(game).faults.get(ply) : undefined;
    const comment = words.commentWords(ply);
    const attributes = {
      class: classes(COLOURS[ply.by], aside && "dotted", fault?.name, comment && "commented"),
      tabindex: -1,
      title: comment || words.machineNote(ply.notes) || undefined,
    };
    const text = words.moveText(ply) + words.nagText(ply.notes, fault?.nag);
    const move = html("button", attributes, text);
    this.#buttons.set(ply, move);
    this.#plies.set(move, ply);
    return move;
  }
}
