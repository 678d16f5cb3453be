// What is drawn on the cells besides pieces: last moves, checks, targets and arrows.

import { svg } from "../dom.js";
import { COLOURS } from "../words.js";
import { between, distance, pointList } from "./geometry.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */

const KING = 5;
const ARROW_WIDTHS = { best: 15, other: 9, reply: 7 };

/**
 * @param {Geometry} geometry
 * @param {number} cell
 * @param {string} kind
 */
export function tint(geometry, cell, kind) {
  return svg("polygon", {
    class: kind,
    "data-at": cell,
    points: pointList(geometry.corners(cell)),
  });
}

/**
 * @param {Geometry} geometry
 * @param {number} cell
 * @param {string} kind
 * @param {number} share The radius, as a share of a piece's width.
 */
function disc(geometry, cell, kind, share) {
  const [cx, cy] = geometry.centre(cell);
  return svg("circle", {
    class: kind,
    "data-at": cell,
    cx,
    cy,
    r: geometry.pieceSize(cell) * share,
  });
}

/**
 * @param {Geometry} geometry
 * @param {number} from
 * @param {number} to
 * @param {string} kind
 */
function trail(geometry, from, to, kind) {
  return svg("polyline", {
    class: kind,
    points: pointList([from, to].map((cell) => geometry.centre(cell))),
  });
}

/**
 * The last move of each opponent of the player to move.
 * @param {View} view
 */
export function lastMoves({ recent, turn }) {
  const [last, before] = recent.slice(-2).reverse();
  const moves = [before?.by === turn ? undefined : before, last];
  return moves.flatMap((move) => (move && move.to >= 0 ? [move] : []));
}

/**
 * The way from a capture to where the piece is reborn.
 * @param {Geometry} geometry
 * @param {Move} move
 */
export function rebirthMarks(geometry, { captured, rebirth }) {
  if (rebirth < 0) return [];
  return [tint(geometry, rebirth, "rebirth"), trail(geometry, captured, rebirth, "rebirth-trail")];
}

/**
 * @param {Geometry} geometry
 * @param {View} view
 */
export function positionMarks(geometry, view) {
  const moved = lastMoves(view).flatMap((move) => [
    ...[move.from, move.to].filter((cell) => cell >= 0).map((cell) => tint(geometry, cell, "last")),
    ...rebirthMarks(geometry, move),
  ]);
  const origins = lastMoves(view)
    .filter(({ from }) => from >= 0)
    .flatMap(({ from, to, by }) => [
      trail(geometry, from, to, `trail ${COLOURS[by]}`),
      disc(geometry, from, `origin ${COLOURS[by]}`, 0.09),
    ]);
  const checks = view.pieces
    .filter(({ type, colour }) => type === KING && view.checkers[colour].length > 0)
    .flatMap(({ cell, colour }) => [
      disc(geometry, cell, "check", 0.72),
      ...view.checkers[colour].map((checker) => trail(geometry, checker, cell, "check-trail")),
    ]);
  return [...moved, ...origins, ...checks];
}

/**
 * @param {Geometry} geometry
 * @param {Map<number, Move[]>} targets
 */
export function targetMarks(geometry, targets) {
  return [...targets].flatMap(([cell, [move]]) => {
    if (move.rookFrom < 0) {
      const captures = move.captured >= 0;
      return [disc(geometry, cell, captures ? "target capture" : "target", captures ? 0.46 : 0.15)];
    }
    const [x, y] = geometry.centre(cell);
    const label = svg("text", { class: "castle-label", x, y }, move.san);
    return [disc(geometry, cell, "target capture", 0.46), label];
  });
}

/**
 * @param {Geometry} geometry
 * @param {Arrow} arrow
 */
export function arrowMark(geometry, { move, kind }) {
  const style = `arrow ${kind} ${COLOURS[move.by]}`;
  if (move.from < 0 || move.from === move.to) return disc(geometry, move.to, `${style} ring`, 0.4);
  const [from, to] = [geometry.centre(move.from), geometry.centre(move.to)];
  const length = distance(from, to);
  const half = ARROW_WIDTHS[kind] / 2;
  const [start, neck, head] = [Math.min(22, length / 4), length - 14 - 3 * half, 7 + 1.7 * half];
  const across = [(from[1] - to[1]) / length, (to[0] - from[0]) / length];
  const outline = [
    [start, half],
    [neck, half],
    [neck, head],
    [length, 0],
    [neck, -head],
    [neck, -half],
    [start, -half],
  ];
  /** @type {import("./geometry.js").Point[]} */
  const points = outline.map(([along, aside]) => {
    const [x, y] = between(from, to, along / length);
    return [x + across[0] * aside, y + across[1] * aside];
  });
  return svg("polygon", { class: style, points: pointList(points) });
}
