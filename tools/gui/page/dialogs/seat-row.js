// One seat in the dialog for a new game: a person, or an engine with its level and style.

import { pieceIcon } from "../board/pieces.js";
import { html, offer } from "../dom.js";
import { KING, PLAYER_NAMES, capitalise } from "../words.js";

const MOST_LEVELS = 21;
/** The default level, as a share of the engine's range: an opponent that a newcomer can face. */
const DEFAULT_STRENGTH = 0.3;

/** @param {NonNullable<EngineInfo["levels"]>} range */
function levelsOf({ min, max }) {
  const count = Math.min(max - min + 1, MOST_LEVELS);
  return Array.from({ length: count }, (_, step) =>
    Math.round(min + ((max - min) * step) / Math.max(count - 1, 1)),
  );
}

export class SeatRow {
  #who;
  #level;
  #style;
  #engines;

  /**
   * @param {number} player
   * @param {import("../game/table.js").Table} table
   * @param {Seat} seat
   */
  constructor(player, table, seat) {
    const { engines } = table;
    const name = PLAYER_NAMES[player];
    this.#engines = engines;
    this.#who = html("select", {
      "aria-label": `${name} player`,
      onchange: () => this.#offerOptions(this.seat),
    });
    this.#level = html("select", { "aria-label": `${name} level` });
    this.#style = html("select", { "aria-label": `${name} style` });
    const known = engines[table.engineNamed(String(seat.engine))] ?? engines[0];
    /** @type {[string, string][]} */
    const names = engines.map(({ name }) => [name, name]);
    offer(this.#who, [["", "Person"], ...names], seat.engine === null ? "" : known?.name);
    this.#offerOptions(seat);
    const controls = [this.#who, this.#level, this.#style];
    this.element = html(
      "div",
      { class: "seat" },
      pieceIcon(KING, player),
      html("b", {}, name),
      ...controls,
    );
  }

  /** @returns {Seat} */
  get seat() {
    const level = this.#level.value === "" ? undefined : Number(this.#level.value);
    return { engine: this.#who.value || null, level, style: this.#style.value || undefined };
  }

  /**
   * Offers what the chosen engine announces, and no more.
   * @param {Seat} wish
   */
  #offerOptions({ level, style }) {
    const engine = this.#engines.find(({ name }) => name === this.#who.value);
    const levels = engine?.levels ? levelsOf(engine.levels) : [];
    const styles = engine?.styles ?? [];
    const usual = levels[Math.round((levels.length - 1) * DEFAULT_STRENGTH)];
    const ends = { [levels[0]]: " (weakest)", [levels[levels.length - 1]]: " (strongest)" };
    const chosen = levels.find((each) => each === level) ?? usual;
    offer(
      this.#level,
      levels.map((each) => [String(each), `Level ${each}${ends[each] ?? ""}`]),
      String(chosen),
    );
    offer(
      this.#style,
      styles.map((each) => [each, capitalise(each)]),
      style,
    );
    this.#level.hidden = levels.length === 0;
    this.#style.hidden = styles.length === 0;
  }
}
