// The engine's lines, their arrows, and the bar of expected points.

import { fill, find, html, offer, part, setText } from "../dom.js";
import { MOST_LINES } from "../game/analyst.js";
import { verdicts } from "../game/verdicts.js";
import { arrowKeys, onPick } from "../input.js";
import { COLOURS, PLAYERS, PLAYER_NAMES, counted, scoreText } from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/analyst.js").Analyst} Analyst */
/** @typedef {import("../board/board.js").Board} Board */

const MOVES_IN_A_LINE = 9;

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

/**
 * A line's buttons stay while their text changes, so that the focus is never lost.
 * @param {number} rank
 */
function emptyRow(rank) {
  /** @type {(length: number) => HTMLButtonElement} */
  const upTo = (length) =>
    html("button", { "data-rank": rank, "data-length": length, tabindex: -1 });
  const score = Object.assign(upTo(1), { className: "score", tabIndex: rank === 0 ? 0 : -1 });
  const moves = Array.from({ length: MOVES_IN_A_LINE }, (_, index) => upTo(index + 1));
  return { score, moves, element: html("li", {}, score, ...moves) };
}

export class AnalysisPanel {
  #on = find("engine-on", HTMLInputElement);
  #engine = find("analysis-engine", HTMLSelectElement);
  #count = find("line-count", HTMLSelectElement);
  #shares = COLOURS.map((colour) => html("span", { class: colour }));
  #rows = Array.from({ length: MOST_LINES }, (_, rank) => emptyRow(rank));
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
      this.#rows.map(({ element }) => element),
    );
    onPick(part("lines"), ({ dataset }) => {
      const { cursor } = table;
      const pv = analyst.report?.lines[Number(dataset.rank)]?.pv;
      const moves = pv?.slice(0, Number(dataset.length)).map(({ move }) => move);
      return moves && (() => table.explore(moves, cursor));
    });
    arrowKeys(part("lines"), "li");
    this.#on.addEventListener("change", () => analyst.choose({ on: this.#on.checked }));
    this.#engine.addEventListener("change", () => analyst.choose({ engine: this.#engine.value }));
    this.#count.addEventListener("change", () =>
      analyst.choose({ lines: Number(this.#count.value) }),
    );
    analyst.watch(() => this.#draw());
    table.watch(() => this.#draw());
  }

  #draw() {
    part("analysis").hidden = this.#table.mode !== "analyse";
    if (this.#table.mode !== "analyse") return;
    const { report, engine, lineCount, active } = this.#analyst;
    const lines = report?.lines ?? [];
    const figures = report && lines[0] ? `depth ${lines[0].depth} · ${speedText(report.nps)}` : "";
    setText(part("search-figures"), engine < 0 ? "No engine plays these rules" : figures);
    this.#drawChoices();
    this.#drawBar(lines[0]?.points);
    this.#drawArrows(lines);
    this.#rows.forEach(({ score, moves, element }, rank) => {
      const line = lines[rank];
      setText(score, line ? scoreText(line) : "");
      moves.forEach((move, index) => {
        const { san = "", by = -1 } = line?.pv[index] ?? {};
        setText(move, san);
        move.className = san && `dotted ${COLOURS[by]}`;
      });
      element.hidden = !active || rank >= lineCount;
    });
  }

  /**
   * After a bad move, the better one stands out beside the best reply alone.
   * @param {SearchLine[]} lines
   */
  #drawArrows(lines) {
    const { game, cursor } = this.#table;
    const better = verdicts(game).faults.get(cursor)?.better;
    const move = cursor.parent?.view?.legal.find(({ san }) => san === better);
    const arrows = arrowsOf(lines);
    this.#board.drawArrows(move ? [...arrows.slice(-1), { move, kind: "better" }] : arrows);
  }

  #drawChoices() {
    const { engines } = this.#table;
    const { engine, settings, mostLines, lineCount } = this.#analyst;
    const names = this.#table.ableEngines().map((index) => engines[index].name);
    const offered = JSON.stringify([names, mostLines]);
    if (offered !== this.#offered) {
      const counts = Array.from({ length: mostLines }, (_, index) => index + 1);
      offer(
        this.#engine,
        names.map((name) => [name, name]),
        engines[engine]?.name,
      );
      offer(
        this.#count,
        counts.map((count) => [String(count), counted(count, "line")]),
        String(lineCount),
      );
    }
    this.#offered = offered;
    this.#on.checked = settings.on;
  }

  /** @param {number[] | undefined} searched */
  #drawBar(searched) {
    const { game, cursor, view, engines } = this.#table;
    const points = verdicts(game).points.get(cursor) ?? view.ending?.points ?? searched;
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
