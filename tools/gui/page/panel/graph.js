// The players' expected points over the game, as three bands that share the three points.

import { distance, pointList } from "../board/geometry.js";
import { fill, find, part, setText, svg } from "../dom.js";
import { fault } from "../game/reviewer.js";
import { COLOURS, PLAYERS, PLAYER_NAMES } from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/game.js").Ply} Ply */
/** @typedef {import("../board/geometry.js").Point} Point */

const [WIDTH, HEIGHT] = [360, 96];
const MARK_RADIUS = 6.5;
const MOST_MARKS = 9;

/**
 * Every search is wary on behalf of the player to move, which puts a ripple of three plies on the
 * figures. The median of a round takes it out and keeps a real step sharp.
 * @param {number[][]} series
 */
function steadied(series) {
  return series.map((points, index) => {
    if (index === 0 || index === series.length - 1) return points;
    const round = series.slice(index - 1, index + 2);
    const medians = PLAYERS.map(
      (player) => round.map((each) => each[player]).sort((a, b) => a - b)[1],
    );
    const sum = medians[0] + medians[1] + medians[2];
    return sum > 0 ? medians.map((share) => (3 * share) / sum) : points;
  });
}

/**
 * The height at which a player's band begins; white's is at the top.
 * @param {number[]} points
 * @param {number} player
 */
function bandTop(points, player) {
  return (HEIGHT / 3) * points.slice(0, player).reduce((sum, share) => sum + share, 0);
}

/**
 * @param {number[][]} series
 * @param {number} step
 */
function bands(series, step) {
  return PLAYERS.map((player) => {
    /** @type {Point[]} */
    const top = series.map((points, index) => [index * step, bandTop(points, player)]);
    const outline = pointList([...top, [(series.length - 1) * step, HEIGHT], [0, HEIGHT]]);
    return svg("polygon", { class: `share ${COLOURS[player]}`, points: outline });
  });
}

/**
 * The worst moves, each in the band of the player who made it.
 * @param {Ply[]} line
 * @param {number[][]} series
 * @param {number} step
 */
function faultMarks(line, series, step) {
  /** @type {(value: number, size: number) => number} */
  const inside = (value, size) =>
    Math.min(Math.max(value, MARK_RADIUS + 1), size - MARK_RADIUS - 1);
  const faults = line.flatMap((ply, index) => {
    const wrong = fault(ply);
    const points = series[index - 1] ?? [1, 1, 1];
    const middle = (bandTop(points, ply.by) + bandTop(points, ply.by + 1)) / 2;
    /** @type {Point} */
    const at = [inside(index * step, WIDTH), inside(middle, HEIGHT)];
    return wrong ? [{ ...wrong, ply, index, at }] : [];
  });
  /** @type {typeof faults} */
  const worst = [];
  for (const next of faults.sort((a, b) => b.loss - a.loss)) {
    const hidden = worst.some(({ at }) => distance(at, next.at) < 2 * MARK_RADIUS);
    if (!hidden && worst.length < MOST_MARKS) worst.push(next);
  }
  return worst.reverse().map(({ ply, index, mark, at }) => {
    return svg(
      "g",
      { class: "fault", "data-ply": index, transform: `translate(${at.join(" ")})` },
      svg("title", {}, `${ply.round}. ${PLAYER_NAMES[ply.by]}: ${ply.san}${mark}`),
      svg("circle", { r: MARK_RADIUS }),
      svg("text", {}, mark),
    );
  });
}

/**
 * @param {Table} table
 * @param {SVGSVGElement} graph
 */
function draw({ game, cursor }, graph) {
  const line = game.tip.path();
  const pending = line.findIndex(({ review }) => !review);
  const known = pending < 0 ? line : line.slice(0, pending);
  const series = steadied(known.map(({ review }) => review?.points ?? []));
  const step = WIDTH / (line.length - 1);
  const onLine = new Set(line);
  const x = step * (cursor.path().filter((ply) => onLine.has(ply)).length - 1);
  fill(graph, [
    ...(series.length > 1 ? bands(series, step) : []),
    ...[1, 2].map((third) =>
      svg("path", { class: "even", d: `M0 ${(third * HEIGHT) / 3}H${WIDTH}` }),
    ),
    svg("path", { class: "cursor", d: `M${x} 0V${HEIGHT}` }),
    ...faultMarks(line, series, step),
  ]);
  const faults = line.filter(fault).length;
  const verdict = faults === 1 ? "1 bad move" : `${faults || "No"} bad moves`;
  setText(part("review-state"), pending < 0 ? verdict : `Reviewed ${pending} of ${line.length}`);
}

/**
 * @param {Table} table
 * @param {import("../game/reviewer.js").Reviewer} reviewer
 */
export function showGraph(table, reviewer) {
  const graph = find("graph", SVGSVGElement);
  /** @param {PointerEvent} event */
  function seek({ buttons, clientX, target }) {
    if (buttons !== 1) return;
    const line = table.game.tip.path();
    const { left, width } = graph.getBoundingClientRect();
    const marked = target instanceof Element && target.closest(".fault")?.getAttribute("data-ply");
    table.goTo(
      line[marked ? Number(marked) : Math.round(((clientX - left) / width) * (line.length - 1))],
    );
  }
  graph.addEventListener("pointerdown", seek);
  graph.addEventListener("pointermove", seek);
  table.watch(() => {
    const { game, mode } = table;
    const shown =
      mode === "analyse" && game.tip !== game.root && (reviewer.possible || game.root.review);
    part("review").hidden = !shown;
    if (shown) draw(table, graph);
  });
}
