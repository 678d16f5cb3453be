// Each player's plate beside the board: name, clock or points, and the pieces in hand.

import { pieceIcon } from "../board/pieces.js";
import { fill, html, part, setText } from "../dom.js";
import { endangered } from "../game/news.js";
import {
  COLOURS,
  KING,
  PIECE_NAMES,
  PLAYERS,
  PLAYER_NAMES,
  clockText,
  pointsText,
  withoutVersion,
} from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/clock.js").Clock} Clock */
/** @typedef {import("../board/mover.js").Mover} Mover */

const LOW_TIME_MS = 10_000;
const TICK_MS = 100;

/**
 * @param {Table} table
 * @param {number} player
 */
function captions({ game, view }, player) {
  const seat = game.seats?.[player];
  const colour = PLAYER_NAMES[player];
  const tag = game.tags[colour];
  const alone = game.seats?.filter(({ engine }) => engine === null).length === 1;
  const name = seat ? (seat.engine ?? (alone ? "You" : colour)) : tag && tag !== "?" ? tag : colour;
  const commander = view.pieces.find((piece) => piece.colour === player)?.commander ?? -1;
  const led = commander >= 0 && commander !== player;
  if (view.out[player]) return { name, detail: led ? `led by ${PLAYER_NAMES[commander]}` : "out" };
  const [attacked] = endangered(view, player);
  if (attacked) return { name, detail: `${attacked} attacked` };
  const level = seat?.level !== undefined && `level ${seat.level}`;
  return { name, detail: [name !== colour && colour, level].filter(Boolean).join(" · ") };
}

export class Plates {
  #drawn = ["", "", ""];
  #clocks = PLAYERS.map(() => html("span", { class: "clock", role: "timer" }));
  #table;
  #clock;
  #mover;

  /**
   * @param {Table} table
   * @param {Clock} clock
   * @param {Mover} mover
   */
  constructor(table, clock, mover) {
    this.#table = table;
    this.#clock = clock;
    this.#mover = mover;
    table.watch(() => this.#draw());
    mover.onSelect = () => this.#markSelected();
    setInterval(() => clock.player >= 0 && this.#drawClocks(), TICK_MS);
  }

  #draw() {
    const { view, bottom } = this.#table;
    for (const place of PLAYERS) {
      const player = (bottom + place) % 3;
      const plate = part(`plate-${place}`);
      plate.classList.toggle("to-move", view.turn === player && !this.#table.ending);
      plate.classList.toggle("out", view.out[player]);
      const { name, detail } = captions(this.#table, player);
      const look = JSON.stringify([player, name, detail, view.hands[player]]);
      if (look === this.#drawn[place]) continue;
      this.#drawn[place] = look;
      const who = html(
        "span",
        { class: "who", title: name },
        html("b", {}, withoutVersion(name)),
        html("small", {}, detail),
      );
      plate.setAttribute("aria-label", PLAYER_NAMES[player]);
      fill(plate, [
        html("div", { class: "player" }, pieceIcon(KING, player), who, this.#clocks[player]),
        html(
          "div",
          { class: "hand" },
          ...view.hands[player].map((count, type) => this.#held(player, type, count)),
        ),
      ]);
    }
    this.#markSelected();
    this.#drawClocks();
  }

  /**
   * @param {number} player
   * @param {number} type
   * @param {number} count
   */
  #held(player, type, count) {
    if (count === 0) return null;
    const attributes = {
      "aria-label": `${COLOURS[player]} ${PIECE_NAMES[type]} in hand: ${count}`,
      "data-held": `${player} ${type}`,
      onpointerdown: (/** @type {PointerEvent} */ event) =>
        this.#mover.pressHand(player, type, event),
      onclick: (/** @type {MouseEvent} */ event) =>
        event.detail === 0 && this.#mover.pressHand(player, type),
    };
    return html(
      "button",
      attributes,
      pieceIcon(type, player),
      count > 1 && html("b", {}, String(count)),
    );
  }

  #markSelected() {
    const { selected, player } = this.#mover;
    const held = selected?.cell === -1 ? `${player} ${selected.type}` : "";
    for (const piece of document.querySelectorAll("[data-held]")) {
      piece.setAttribute("aria-pressed", String(piece.getAttribute("data-held") === held));
    }
  }

  #drawClocks() {
    const { game } = this.#table;
    const points = this.#table.ending?.points;
    this.#clock.read(game).forEach((ms, player) => {
      const clock = this.#clocks[player];
      const time = game.time ? clockText(ms) : "";
      setText(
        clock,
        points
          ? `${pointsText(points[player])} ${points[player] > 0 && points[player] <= 1 ? "pt" : "pts"}`
          : time,
      );
      clock.classList.toggle("points", Boolean(points));
      clock.classList.toggle("low", !points && ms < LOW_TIME_MS);
    });
  }
}
