// The engine's lines, their arrows, and the bar of expected points.

import { fill, find, html, offer, part, setText } from "../dom.js";
import { COLOURS, PLAYERS, PLAYER_NAMES, scoreText } from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/analyst.js").Analyst} Analyst */
/** @typedef {import("../board/board.js").Board} Board */

const MOST_LINES = 5;

/** @param {number} nps */
function speedText(nps) {
  return nps >= 1e6 ? `${(nps / 1e6).toFixed(1)} Mn/s` : `${Math.round(nps / 1e3)} kn/s`;
}

/**
 * Each line's first move, and the opponents' replies in the best line.
 * @param {SearchLine[]} lines
 * @returns {Arrow[]}
 */
function arrowsOf([best, ...others]) {
  if (!best) return [];
  const [first, ...rest] = best.pv;
  /** @type {(kind: Arrow["kind"]) => (move: Move) => Arrow} */
  const arrow = (kind) => (move) => ({ move, kind });
  const replies = rest.slice(0, 2).filter(({ by }) => by !== first.by);
  const arrows = [
    ...replies.map(arrow("reply")),
    ...others.map(({ pv }) => pv[0]).map(arrow("other")),
    arrow("best")(first),
  ];
  return arrows.filter(({ move }) => move.to >= 0);
}

export class AnalysisPanel {
  #on = find("engine-on", HTMLInputElement);
  #engine = find("analysis-engine", HTMLSelectElement);
  #count = find("line-count", HTMLSelectElement);
  #shares = COLOURS.map((colour) => html("span", { class: colour }));
  /** They stay while their text changes, so that a click or the focus is never lost. */
  #rows = Array.from({ length: MOST_LINES }, (_, rank) =>
    html("button", { onclick: () => this.#tryLine(rank) }),
  );
  #offered = "";
  #table;
  #analyst;
  #board;

  /**
   * @param {Table} table
   * @param {Analyst} analyst
   * @param {Board} board
   */
  constructor(table, analyst, board) {
    this.#table = table;
    this.#analyst = analyst;
    this.#board = board;
    fill(part("points-bar"), this.#shares);
    fill(
      part("lines"),
      this.#rows.map((row) => html("li", {}, row)),
    );
    this.#on.addEventListener("change", () => analyst.choose({ on: this.#on.checked }));
    this.#engine.addEventListener("change", () => analyst.choose({ engine: this.#engine.value }));
    this.#count.addEventListener("change", () =>
      analyst.choose({ lines: Number(this.#count.value) }),
    );
    analyst.onReport = () => this.#draw();
    table.watch(() => this.#draw());
  }

  /** @param {number} rank */
  async #tryLine(rank) {
    const move = this.#analyst.report?.lines[rank]?.pv[0];
    if (move && !this.#table.sketch) await this.#table.explore(move);
  }

  #draw() {
    part("analysis").hidden = this.#table.mode !== "analyse";
    if (this.#table.mode !== "analyse") return;
    const { report, active, engine } = this.#analyst;
    const lines = report?.lines ?? [];
    const count = this.#drawChoices();
    const figures = report && lines[0] ? `depth ${lines[0].depth} · ${speedText(report.nps)}` : "";
    setText(part("search-figures"), engine < 0 ? "No engine plays these rules" : figures);
    const over = this.#table.cursor.view?.legal.length === 0;
    this.#drawBar(lines[0]?.points);
    this.#rows.forEach((row, rank) => {
      const line = lines[rank];
      const moves = line?.pv.map(({ san, by }) =>
        html("span", { class: `dotted ${COLOURS[by]}` }, san),
      );
      fill(row, line ? [html("b", {}, scoreText(line)), ...moves] : []);
      row.hidden = !line;
      row.parentElement?.toggleAttribute("hidden", !active || over || rank >= count);
    });
    this.#board.drawArrows(arrowsOf(lines));
  }

  /** @returns {number} How many lines are asked for. */
  #drawChoices() {
    const { engines } = this.#table;
    const { engine, settings } = this.#analyst;
    const names = this.#table.ableEngines().map((index) => engines[index].name);
    const most = Math.min(engines[engine]?.maxLines ?? 1, MOST_LINES);
    const count = Math.min(settings.lines, most);
    const offered = JSON.stringify([names, most]);
    if (offered !== this.#offered) {
      const counts = Array.from({ length: most }, (_, index) => String(index + 1));
      offer(
        this.#engine,
        names.map((name) => [name, name]),
        engines[engine]?.name,
      );
      offer(
        this.#count,
        counts.map((n) => [n, n === "1" ? "1 line" : `${n} lines`]),
        String(count),
      );
    }
    this.#offered = offered;
    this.#on.checked = settings.on;
    return count;
  }

  /** @param {number[] | undefined} searched */
  #drawBar(searched) {
    const { game, cursor, view, engines } = this.#table;
    const ending = (cursor === game.tip && game.ending) || view.ending;
    const points = ending?.points ?? searched ?? cursor.review?.points;
    const bar = part("points-bar");
    bar.hidden = !points && !(this.#analyst.active && engines[this.#analyst.engine].showsPoints);
    // Until the first line comes, the bar keeps its shape and not its figures.
    for (const player of PLAYERS) {
      setText(this.#shares[player], points?.[player].toFixed(2) ?? "");
      if (points) this.#shares[player].style.flexGrow = String(points[player]);
    }
    const spoken =
      points?.map((share, player) => `${PLAYER_NAMES[player]} ${share.toFixed(2)}`) ?? [];
    bar.setAttribute("aria-label", `Expected points: ${spoken.join(", ")}`);
  }
}
