// The dialog for a new game. It opens with the last choices, so one click starts a game.

import * as backend from "../backend.js";
import { button, fill, find, html, offer, part } from "../dom.js";
import { Game } from "../game/game.js";
import { showingErrors } from "../panel/notice.js";
import { PLAYERS, PLAYER_NAMES, ruleSet } from "../words.js";
import { SeatRow } from "./seat-row.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/memory.js").Memory} Memory */

const DEFAULTS = {
  variant: "classic",
  chess960: false,
  /** @type {Seat[]} */
  seats: [{ engine: null }, { engine: "" }, { engine: "" }],
  time: "",
  minutes: "10",
  increment: "5",
  first: "",
};
const TIME_CONTROLS = ["1+1", "3+2", "5+3", "10+5", "15+10", "30+20"];
const STANDARD_ARRANGEMENT = 518;

/** @param {number} count */
function byLot(count) {
  return Math.floor(Math.random() * count);
}

/**
 * @param {Seat[]} seats
 * @param {TimeControl | null} time
 * @returns {Tags}
 */
function tagsFor(seats, time) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) =>
    String(n).padStart(2, "0"),
  );
  const names = seats.map(
    ({ engine, level }) => (engine ?? "Person") + (level === undefined ? "" : ` (level ${level})`),
  );
  return {
    Event: "Casual game",
    Date: date.join("."),
    ...Object.fromEntries(PLAYER_NAMES.map((colour, player) => [colour, names[player]])),
    ...(time && { TimeControl: `${time.baseMs / 1000}+${time.incrementMs / 1000}` }),
  };
}

export class NewGameDialog {
  #dialog = find("new-dialog", HTMLDialogElement);
  #chess960 = find("new-chess960", HTMLInputElement);
  #arrangement = find("new-arrangement", HTMLInputElement);
  #fromHere = find("new-from-here", HTMLInputElement);
  #time = find("new-time", HTMLSelectElement);
  #minutes = find("new-minutes", HTMLInputElement);
  #increment = find("new-increment", HTMLInputElement);
  #first = find("new-first", HTMLSelectElement);
  /** @type {SeatRow[]} */
  #seats = [];
  #variants;
  #table;
  #memory;

  /**
   * @param {Table} table
   * @param {Memory} memory
   */
  constructor(table, memory) {
    this.#table = table;
    this.#memory = memory;
    this.#variants = table.variants.map(({ name }) =>
      html("input", { type: "radio", name: "variant", value: name }),
    );
    fill(
      part("new-variants"),
      this.#variants.map((radio) => html("label", {}, radio, ruleSet(radio.value).title)),
    );
    /** @type {(values: string[]) => [string, string][]} */
    const plain = (values) => values.map((value) => [value, value]);
    offer(this.#time, [["", "None"], ...plain(TIME_CONTROLS), ["custom", "Other…"]]);
    offer(this.#first, [["", "By lot"], ...plain(PLAYER_NAMES)]);
    for (const id of ["new-game", "play-again"])
      button(id).addEventListener("click", () => this.show());
    this.#dialog.addEventListener("close", () => table.game.seats || table.setMode("analyse"));
    part("new-form").addEventListener("change", () => this.#adjust());
    part("new-form").addEventListener("submit", (event) => {
      event.preventDefault();
      showingErrors(part("new-error"), () => this.#start());
    });
  }

  /** @param {boolean} [fromHere] Whether to offer playing on from the position on the board. */
  show(fromHere = false) {
    /** @type {typeof DEFAULTS} */
    const last = { ...DEFAULTS, ...this.#memory.settings.newGame };
    for (const radio of this.#variants) radio.checked = radio.value === last.variant;
    this.#seats = PLAYERS.map(
      (player) => new SeatRow(player, this.#table.engines, last.seats[player]),
    );
    fill(
      part("new-seats"),
      this.#seats.map(({ element }) => element),
    );
    this.#chess960.checked = last.chess960;
    this.#time.value = last.time;
    this.#minutes.value = last.minutes || DEFAULTS.minutes;
    this.#increment.value = last.increment || DEFAULTS.increment;
    this.#first.value = last.first;
    this.#fromHere.disabled = this.#table.view.ending !== null;
    this.#fromHere.checked = fromHere && !this.#fromHere.disabled;
    part("new-error").textContent = "";
    this.#adjust();
    this.#dialog.showModal();
  }

  get #variant() {
    return this.#variants.find(({ checked }) => checked)?.value ?? DEFAULTS.variant;
  }

  /** Shows and enables what goes with the choices so far. */
  #adjust() {
    const fromHere = this.#fromHere.checked;
    const { start } = this.#table.game;
    for (const radio of this.#variants) {
      radio.disabled = fromHere;
      if (fromHere) radio.checked = radio.value === start.variant;
    }
    const shuffles = this.#table.variants.some(
      ({ name, chess960 }) => name === this.#variant && chess960,
    );
    this.#chess960.disabled = fromHere || !shuffles;
    this.#chess960.checked = fromHere ? start.chess960 : shuffles && this.#chess960.checked;
    this.#arrangement.hidden = this.#arrangement.disabled = fromHere || !this.#chess960.checked;
    this.#first.disabled = fromHere;
    part("new-rules").textContent = ruleSet(this.#variant).lines.join("\n");
    for (const input of [this.#minutes, this.#increment]) {
      input.disabled = this.#time.value !== "custom";
      input.parentElement?.toggleAttribute("hidden", input.disabled);
    }
  }

  /** @returns {TimeControl | null} */
  get #timeControl() {
    const { value } = this.#time;
    if (value === "") return null;
    const [minutes, seconds] =
      value === "custom" ? [this.#minutes.value, this.#increment.value] : value.split("+");
    return {
      baseMs: Math.round(Number(minutes) * 60_000),
      incrementMs: Math.round(Number(seconds) * 1000),
    };
  }

  /** @returns {Promise<Start>} */
  async #startPosition() {
    if (this.#fromHere.checked) return { ...this.#table.game.start, fen: this.#table.view.fen };
    const chess960 = this.#chess960.checked;
    const chosen = this.#arrangement.value === "" ? byLot(960) : Number(this.#arrangement.value);
    const first = this.#first.value === "" ? byLot(3) : PLAYER_NAMES.indexOf(this.#first.value);
    return backend.start({
      variant: this.#variant,
      chess960,
      arrangement: chess960 ? chosen : STANDARD_ARRANGEMENT,
      first,
    });
  }

  async #start() {
    const table = this.#table;
    const game = new Game(await this.#startPosition());
    const seats = this.#seats.map(({ seat }) => seat);
    const able = table.ableEngines(game.start).map((index) => table.engines[index].name);
    const unable = seats.find(({ engine }) => engine !== null && !able.includes(engine));
    if (unable)
      throw new backend.BackendError(`${unable.engine} does not play these rules.`, "refused");
    const time = this.#timeControl;
    Object.assign(game, {
      seats,
      time,
      clocks: PLAYERS.map(() => time?.baseMs ?? 0),
      tags: tagsFor(seats, time),
    });
    this.#memory.settings.newGame = {
      ...{
        variant: this.#variant,
        chess960: this.#chess960.checked,
        seats,
        first: this.#first.value,
      },
      ...{ time: this.#time.value, minutes: this.#minutes.value, increment: this.#increment.value },
    };
    await table.show(game, { mode: "play", bottom: game.firstPerson });
    this.#dialog.close();
  }
}
