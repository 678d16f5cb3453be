// The players' expected points over the game, as three bands that share the three points.

import { distance, pointList } from "../board/geometry.js";
import { button, fill, find, part, setText, svg } from "../dom.js";
import { verdicts } from "../game/verdicts.js";
import { enable, onClicks } from "../input.js";
import { COLOURS, MOVE_MARKS, PLAYERS, counted, numberText } from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/game.js").Ply} Ply */
/** @typedef {import("../game/reviewer.js").Reviewer} Reviewer */
/** @typedef {import("../game/verdicts.js").Verdicts} Verdicts */
/** @typedef {import("../board/geometry.js").Point} Point */

const [WIDTH, HEIGHT] = [360, 72];
const MARK_RADIUS = 6.5;
const MOST_MARKS = 9;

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
 * @param {Verdicts} verdicts
 * @param {number} step
 */
function faultMarks(line, { points, faults, worst }, step) {
  /** @type {(value: number, size: number) => number} */
  const inside = (value, size) =>
    Math.min(Math.max(value, MARK_RADIUS + 1), size - MARK_RADIUS - 1);
  const marks = line.flatMap((ply, index) => {
    const [fault, shares] = [faults.get(ply), points.get(line[index - 1])];
    if (!fault || !shares) return [];
    const middle = (bandTop(shares, ply.by) + bandTop(shares, ply.by + 1)) / 2;
    /** @type {Point} */
    const at = [inside(index * step, WIDTH), inside(middle, HEIGHT)];
    return [{ ...fault, index, at }];
  });
  /** @type {typeof marks} */
  const shown = [];
  for (const next of marks.sort((a, b) => b.loss - a.loss)) {
    const hidden = shown.some(({ at }) => distance(at, next.at) < 2 * MARK_RADIUS);
    if (!hidden && shown.length < MOST_MARKS) shown.push(next);
  }
  return shown.reverse().map(({ ply, index, nag, at }) => {
    const kind = ply === worst?.ply ? "fault worst" : "fault";
    return svg(
      "g",
      { class: kind, "data-ply": index, transform: `translate(${at.join(" ")})` },
      svg("title", {}, `${numberText(ply)} ${ply.san}${MOVE_MARKS[nag - 1]}`),
      svg("circle", { r: MARK_RADIUS }),
      svg("text", {}, MOVE_MARKS[nag - 1]),
    );
  });
}

/**
 * How many moves of the main line lead to the position on the board.
 * @param {Table} table
 */
function placeOf({ game, cursor }) {
  const line = game.tip.path();
  return cursor.path().findLastIndex((ply, index) => ply === line[index]);
}

/**
 * The bad moves that each button goes to.
 * @param {Table} table
 * @returns {Record<string, Ply | undefined>}
 */
function stops(table) {
  const { faults, worst } = verdicts(table.game);
  const [line, place] = [table.game.tip.path(), placeOf(table)];
  const earlier = line.slice(0, place + 1).filter((ply) => ply !== table.cursor);
  return {
    "previous-fault": earlier.findLast((ply) => faults.has(ply)),
    "next-fault": line.slice(place + 1).find((ply) => faults.has(ply)),
    "worst-fault": worst?.ply,
  };
}

/**
 * @param {Table} table
 * @param {SVGSVGElement} graph
 * @param {Reviewer} reviewer
 */
function draw(table, graph, reviewer) {
  const line = table.game.tip.path();
  const judged = verdicts(table.game);
  const pending = line.findIndex(({ review }) => !review);
  const known = pending < 0 ? line : line.slice(0, pending);
  const series = known.map((ply) => judged.points.get(ply) ?? []);
  const step = WIDTH / (line.length - 1);
  fill(graph, [
    ...(series.length > 1 ? bands(series, step) : []),
    ...[1, 2].map((third) =>
      svg("path", { class: "even", d: `M0 ${(third * HEIGHT) / 3}H${WIDTH}` }),
    ),
    svg("path", { class: "cursor", d: `M${step * placeOf(table)} 0V${HEIGHT}` }),
    ...faultMarks(line, judged, step),
  ]);
  const { size } = judged.faults;
  const verdict = size > 0 ? counted(size, "bad move") : "No bad moves";
  const progress = pending < 0 ? "Looking closer…" : `Reviewed ${pending} of ${line.length}`;
  setText(part("review-state"), reviewer.finished ? verdict : progress);
}

/**
 * @param {Table} table
 * @param {Reviewer} reviewer
 */
export function showGraph(table, reviewer) {
  const graph = find("graph", SVGSVGElement);
  /** A press on a mark stays with it, even if the hand slips. */
  let dragging = false;
  /** @param {PointerEvent} event */
  function seek({ buttons, clientX }) {
    if (buttons !== 1 || !dragging) return;
    const line = table.game.tip.path();
    const { left, width } = graph.getBoundingClientRect();
    table.goTo(line[Math.round(((clientX - left) / width) * (line.length - 1))]);
  }
  graph.addEventListener("pointermove", seek);
  graph.addEventListener("pointerdown", (event) => {
    const mark = event.target instanceof Element && event.target.closest(".fault");
    dragging = !mark;
    if (mark) table.goTo(table.game.tip.path()[Number(mark.getAttribute("data-ply"))]);
    else seek(event);
  });
  for (const id of Object.keys(stops(table)))
    onClicks({ [id]: () => table.goTo(stops(table)[id]) });
  table.watch(() => {
    const { game, mode } = table;
    const shown =
      mode === "analyse" && game.tip !== game.root && (reviewer.possible || game.root.review);
    part("review").hidden = !shown;
    for (const [id, ply] of Object.entries(stops(table))) enable(button(id), shown && ply);
    if (shown) draw(table, graph, reviewer);
  });
}
