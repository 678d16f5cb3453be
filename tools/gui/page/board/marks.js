// What is drawn on the cells besides pieces: last moves, checks, targets and arrows.

import { svg } from "../dom.js";
import { COLOURS } from "../words.js";
import { between, distance, pointList } from "./geometry.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */
/** @typedef {import("./geometry.js").Point} Point */

const BURST_RAYS = 9;
const ARROW_WIDTHS = { best: 15, better: 15, other: 9, reply: 7 };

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
 * @param {Geometry} geometry
 * @param {number} cell
 */
function burst(geometry, cell) {
  const [x, y] = geometry.centre(cell);
  const points = Array.from({ length: 2 * BURST_RAYS }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / BURST_RAYS, index % 2 ? 0.24 : 0.5];
    const reach = radius * geometry.pieceSize(cell);
    return /** @type {Point} */ ([x + reach * Math.sin(angle), y - reach * Math.cos(angle)]);
  });
  return svg("polygon", { class: "burst", points: pointList(points) });
}

/**
 * What a capture does besides: a blast, or the way to where the piece is reborn.
 * @param {Geometry} geometry
 * @param {Move} move
 */
export function captureMarks(geometry, { from, to, victim, rebirth, blast }) {
  if (blast.length > 0) {
    const cells = blast.map(({ cell }) => cell).filter((cell) => cell !== from);
    return [...cells.map((cell) => tint(geometry, cell, "blast")), burst(geometry, to)];
  }
  if (!victim || rebirth < 0) return [];
  return [
    tint(geometry, rebirth, "rebirth"),
    trail(geometry, victim.cell, rebirth, "rebirth-trail"),
  ];
}

/**
 * @param {Geometry} geometry
 * @param {View} view
 */
export function positionMarks(geometry, view) {
  const moves = lastMoves(view);
  const ways = moves.flatMap(({ from, to, rookFrom, rookTo, by }) => [
    { from, to, by },
    { from: rookFrom, to: rookTo, by },
  ]);
  const cells = new Set(ways.flatMap(({ from, to }) => [from, to]).filter((cell) => cell >= 0));
  const moved = [
    ...[...cells].map((cell) => tint(geometry, cell, "last")),
    ...moves.flatMap((move) => captureMarks(geometry, move)),
  ];
  const origins = ways
    .filter(({ from }) => from >= 0)
    .flatMap(({ from, to, by }) => [
      trail(geometry, from, to, `trail ${COLOURS[by]}`),
      disc(geometry, from, `origin ${COLOURS[by]}`, 0.09),
    ]);
  const attacks = view.checks.flat();
  const checks = [
    ...[...new Set(attacks.map(({ to }) => to))].map((cell) => disc(geometry, cell, "check", 0.72)),
    ...attacks.map(({ from, to }) => trail(geometry, from, to, "check-trail")),
  ];
  const capturers = new Set(view.mustCapture ? view.legal.map(({ from }) => from) : []);
  const forced = [...capturers].map((cell) => disc(geometry, cell, "forced", 0.5));
  return [...moved, ...origins, ...checks, ...forced];
}

/**
 * @param {Geometry} geometry
 * @param {Map<number, Move[]>} targets
 */
export function targetMarks(geometry, targets) {
  return [...targets].flatMap(([cell, [move]]) => {
    if (move.rookFrom < 0) {
      const captures = move.victim !== null;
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
  /** @type {Point[]} */
  const points = outline.map(([along, aside]) => {
    const [x, y] = between(from, to, along / length);
    return [x + across[0] * aside, y + across[1] * aside];
  });
  return svg("polygon", { class: style, points: pointList(points) });
}
