// The dialog for a new game. It opens with the last choices, so one click starts a game.

import * as backend from "../backend.js";
import { BackendError } from "../backend-error.js";
import { fill, find, html, offer, part } from "../dom.js";
import { Game } from "../game/game.js";
import { onClicks } from "../input.js";
import { showingErrors } from "../panel/alerts.js";
import { ruleSet } from "../rule-sets.js";
import { momentTags, timeControlOf } from "../storage/tags.js";
import { PLAYERS, PLAYER_NAMES } from "../words.js";
import { SeatRow } from "./seat-row.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../storage/memory.js").Memory} Memory */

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
 * The choices that fit the names and clocks of a record which does not say who plays it.
 * @param {Table} table
 * @param {typeof DEFAULTS} last
 * @returns {typeof DEFAULTS}
 */
function choicesFor(table, last) {
  const { tags } = table.game;
  const seats = PLAYER_NAMES.map((colour, player) => {
    const [, name = "?", level] = tags[colour]?.match(/^(.+?)(?: \(level (-?\d+)\))?$/) ?? [];
    if (name === "?") return last.seats[player];
    return table.engineNamed(name) < 0 ? { engine: null } : { engine: name, level: Number(level) };
  });
  const time = timeControlOf(tags);
  if (!time) return { ...last, seats, time: "" };
  const [minutes, increment] = [time.baseMs / 60_000, time.incrementMs / 1000].map(String);
  return { ...last, seats, time: "custom", minutes, increment };
}

export class NewGameDialog {
  #dialog = find("new-dialog", HTMLDialogElement);
  #chess960 = find("new-chess960", HTMLInputElement);
  #arrangement = find("new-arrangement", HTMLInputElement);
  #fromHere = find("new-from-here", HTMLInputElement);
  #playOn = find("new-play-on", HTMLInputElement);
  #time = find("new-time", HTMLSelectElement);
  #minutes = find("new-minutes", HTMLInputElement);
  #increment = find("new-increment", HTMLInputElement);
  #first = find("new-first", HTMLSelectElement);
  /** @type {SeatRow[]} */
  #seats = [];
  #variants;
  #table;
  /** Those of the last new game, which are saved. */
  #choices;

  /**
   * @param {Table} table
   * @param {Memory} memory
   */
  constructor(table, memory) {
    this.#table = table;
    this.#choices = memory.settings("newGame", DEFAULTS);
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
    onClicks({
      "new-game": () => this.show(),
      "play-again": () => this.show(),
      "mode-play": () =>
        table.game.seats ? table.setMode("play") : this.show(this.#canPlayOn ? "game" : "position"),
    });
    this.#fromHere.addEventListener("change", () => (this.#playOn.checked = false));
    this.#playOn.addEventListener("change", () => (this.#fromHere.checked = false));
    this.#dialog.addEventListener("close", () => table.game.seats || table.setMode("analyse"));
    part("new-form").addEventListener("change", () => this.#adjust());
    part("new-form").addEventListener("submit", (event) => {
      event.preventDefault();
      showingErrors(part("new-error"), () => this.#start());
    });
  }

  /** Whether the table has an unfinished game that nobody is seated at. */
  get #canPlayOn() {
    const { seats, ending, isStudy } = this.#table.game;
    return !seats && !ending && !isStudy;
  }

  /** @param {"position" | "game"} [from] What on the table to offer playing on from. */
  show(from) {
    const last = from === "game" ? choicesFor(this.#table, this.#choices) : this.#choices;
    for (const radio of this.#variants) radio.checked = radio.value === last.variant;
    this.#seats = PLAYERS.map(
      (player) => new SeatRow(player, this.#table, last.seats[player] ?? DEFAULTS.seats[player]),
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
    this.#fromHere.checked = from === "position" && !this.#fromHere.disabled;
    this.#playOn.checked = from === "game";
    this.#playOn.parentElement?.toggleAttribute("hidden", !this.#canPlayOn);
    part("new-error").textContent = "";
    this.#adjust();
    this.#dialog.showModal();
  }

  get #variant() {
    return this.#variants.find(({ checked }) => checked)?.value ?? DEFAULTS.variant;
  }

  /** Shows and enables what goes with the choices so far. */
  #adjust() {
    const playOn = this.#playOn.checked;
    const fromHere = this.#fromHere.checked || playOn;
    part("new-title").textContent = playOn ? "Play on" : "New game";
    part("new-start").textContent = playOn ? "Play on" : "Start game";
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
    const playOn = this.#playOn.checked;
    const game = playOn ? table.game : new Game(await this.#startPosition());
    const seats = this.#seats.map(({ seat }) => seat);
    const able = table.ableEngines(game.start).map((index) => table.engines[index].name);
    const unable = seats.find(({ engine }) => engine !== null && !able.includes(engine));
    if (unable) throw new BackendError(`${unable.engine} does not play these rules.`);
    if (playOn) this.#seatAtRecord(game, seats);
    else this.#seatAtNewGame(game, seats);
    await table.show(game, { mode: "play", bottom: game.firstPerson });
    this.#dialog.close();
  }

  /**
   * People keep their names, and everyone their time if the clocks are the record's.
   * @param {Game} game
   * @param {Seat[]} seats
   */
  #seatAtRecord(game, seats) {
    const [time, tags] = [this.#timeControl, { ...game.tags }];
    const before = choicesFor(this.#table, { ...DEFAULTS, seats: [] }).seats;
    game.seatPlayers(seats, time);
    PLAYER_NAMES.forEach((colour, player) => {
      if (seats[player].engine === null && before[player]?.engine === null)
        game.tags[colour] = tags[colour];
    });
    if (time && time.baseMs !== timeControlOf(tags)?.baseMs) game.clocks.fill(time.baseMs);
    game.edited();
  }

  /**
   * @param {Game} game
   * @param {Seat[]} seats
   */
  #seatAtNewGame(game, seats) {
    game.tags = { Event: "Casual game", ...momentTags() };
    game.seatPlayers(seats, this.#timeControl);
    Object.assign(this.#choices, {
      variant: this.#variant,
      chess960: this.#chess960.checked,
      seats: [...seats],
      first: this.#first.value,
      time: this.#time.value,
      minutes: this.#minutes.value,
      increment: this.#increment.value,
    });
  }
}
