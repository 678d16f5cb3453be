// The drawings of the pieces, each in a box of 100 by 100.
//
// The armies differ in lightness and in pattern as well as in hue: white is plain, red has white
// trim, and black has light lines.

import { classes, svg } from "../dom.js";
import { COLOURS, KING } from "../words.js";

/** @type {(x: number, y: number, radius: number) => string} */
const ball = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** @type {(width: number, top: number, height: number) => string} */
const band = (width, top, height) =>
  `M${50 - width / 2} ${top}h${width}a1 1 0 0 1 0 ${height}h${-width}a1 1 0 0 1 0 ${-height}z`;

/** @type {{body: string[], trim: string[], lines?: string}[]} */
const DRAWINGS = [
  {
    body: ["M43 50C43 63 38 72 32 79H68C62 72 57 63 57 50z", ball(50, 34, 12.5)],
    trim: [band(20, 45, 7), band(38, 78, 10)],
  },
  {
    body: [
      "M31 79C30 66 42 60 47 47C43 51 38 52 34 54C31 58 28 62 23 60C18 58 14 54 16 49" +
        "C20 41 26 35 30 28C32 24 35 22 38 20L37 9L48 17C69 17 80 39 73 79z",
    ],
    trim: [band(46, 78, 10)],
    lines: `M55 26C66 33 68 50 65 70M23 51l.5-.5${ball(37, 33, 1.3)}`,
  },
  {
    body: [
      "M42 63C42 70 37 75 32 79H68C63 75 58 70 58 63z",
      "M50 17C61 25 69 35 68 45C67 52 64 56 60 59H40C36 56 33 52 32 45C31 35 39 25 50 17z",
      ball(50, 13, 5),
    ],
    trim: [band(26, 58, 7), band(44, 78, 10)],
    lines: "M58 32L49 45",
  },
  {
    body: ["M35 40L33 70L28 79H72L67 70L65 40z", "M27 16H38V24H44.5V16H55.5V24H62V16H73V36H27z"],
    trim: [band(38, 35, 7), band(46, 78, 10)],
    lines: "M39 69H61",
  },
  {
    body: [
      "M31 70L28 79H72L69 70z",
      "M30 67L15 30L33 48L32 19L44.5 45L50 14L55.5 45L68 19L67 48L85 30L70 67z",
      [ball(14, 27, 5), ball(31, 17, 5), ball(50, 12, 5), ball(69, 17, 5), ball(86, 27, 5)].join(
        "",
      ),
    ],
    trim: [band(38, 64, 7), band(48, 78, 10)],
  },
  {
    body: [
      "M31 70L28 79H72L69 70z",
      "M46 5H54V12H61V20H54V36H46V20H39V12H46z",
      "M31 66C25 58 16 52 17 42C18 29 38 25 50 37C62 25 82 29 83 42C84 52 75 58 69 66z",
    ],
    trim: [band(38, 64, 7), band(48, 78, 10)],
    lines: "M50 42V58M37 57C33 52 26 48 27 42M63 57C67 52 74 48 73 42",
  },
];

const SNOWFLAKE = "M0-9V9M-7.8-4.5L7.8 4.5M-7.8 4.5L7.8-4.5";
const CROWN = "M-7 6L-9-5L-4-1L0-8L4-1L9-5L7 6z";
const STAR = "M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10z";

/**
 * @param {string} kind
 * @param {string} shape
 * @param {number} x
 */
function badge(kind, shape, x) {
  const where = { class: `badge ${kind}`, transform: `translate(${x} 74)` };
  return svg("g", where, svg("circle", { r: 15 }), svg("path", { d: shape }));
}

/**
 * A piece centred on (0, 0), with badges for what has happened to it.
 * @param {Omit<Piece, "cell">} piece
 * @param {boolean} [reborn]
 */
export function drawPiece({ type, colour, commander, promoted, vital }, reborn = false) {
  const { body, trim, lines } = DRAWINGS[type];
  const frozen = commander < 0;
  const commanded = !frozen && commander !== colour;
  return svg(
    "g",
    { transform: "translate(-50 -51)" },
    commanded && svg("circle", { class: `halo ${COLOURS[commander]}`, cx: 50, cy: 52, r: 43 }),
    svg(
      "g",
      { class: classes("figure", COLOURS[colour], frozen && "frozen") },
      ...body.map((d) => svg("path", { class: "body", d })),
      ...trim.map((d) => svg("path", { class: "trim", d })),
      lines && svg("path", { class: "lines", d: lines }),
    ),
    frozen && badge("ice", SNOWFLAKE, 76),
    commanded && badge(`command ${COLOURS[commander]}`, CROWN, 76),
    reborn && badge("reborn", STAR, 76),
    vital && type !== KING && badge("vital", "M0-8V2M0 7.5V8", 76),
    promoted && badge("promoted", "M-8 2Q-4-6 0 0T8-2", 24),
  );
}

/**
 * A piece to stand in text.
 * @param {number} type
 * @param {number} colour
 */
export function pieceIcon(type, colour) {
  const figure = drawPiece({ type, colour, commander: colour, promoted: false });
  return svg(
    "svg",
    { class: "piece-icon", viewBox: "-48 -50 96 96", "aria-hidden": "true" },
    figure,
  );
}
