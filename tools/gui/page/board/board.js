// Draws the board and its pieces.

import { classes, fill, svg } from "../dom.js";
import { COLOURS, PLAYERS, pieceWords } from "../words.js";
import {
  CELLS,
  Geometry,
  RADIUS,
  distance,
  hexagon,
  isDark,
  locate,
  pointList,
} from "./geometry.js";
import { arrowMark, lastMoves, positionMarks } from "./marks.js";
import { drawPiece } from "./pieces.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{element: SVGGElement, kind: string, look: string, cell: number}} Figure */

const FRAME = 34;
const LABEL_OUT = 13;

export class Board {
  geometry = new Geometry(-1);
  /** @type {Figure[]} */
  #figures = [];
  /** @type {View | null} */
  #view = null;
  #ground = svg("g");
  #marks = svg("g");
  /** For the move that is being entered, under and over the pieces. */
  under = svg("g");
  over = svg("g");
  #pieces = svg("g");
  #arrows = svg("g");
  #names;

  /**
   * @param {SVGSVGElement} element
   * @param {string[]} names Of the cells.
   */
  constructor(element, names) {
    this.element = element;
    this.#names = names;
    element.append(this.#ground, this.#marks, this.under, this.#pieces, this.over, this.#arrows);
  }

  /**
   * @param {View} view
   * @param {number} bottom
   */
  draw(view, bottom) {
    const turned = bottom !== this.geometry.bottom;
    if (!turned && view === this.#view) return;
    this.#view = view;
    if (turned) {
      this.geometry = new Geometry(bottom);
      this.#drawGround();
      this.#figures = [];
      this.#pieces.replaceChildren();
    }
    fill(this.#marks, positionMarks(this.geometry, view));
    this.#drawPieces(view);
  }

  /** @param {Arrow[]} arrows */
  drawArrows(arrows) {
    fill(
      this.#arrows,
      arrows.map((arrow) => arrowMark(this.geometry, arrow)),
    );
  }

  #drawGround() {
    const { geometry } = this;
    const frame = svg("polygon", { class: "frame", points: pointList(hexagon(RADIUS + FRAME)) });
    const strips = PLAYERS.map((third) =>
      svg("polygon", {
        class: `home ${COLOURS[third]}`,
        points: pointList(geometry.homeStrip(third, 27, 33)),
      }),
    );
    const cells = CELLS.map((cell) =>
      svg("polygon", {
        class: classes("cell", isDark(cell) && "dark"),
        "data-cell": this.#names[cell],
        points: pointList(geometry.corners(cell)),
      }),
    );
    fill(this.#ground, [
      frame,
      ...strips,
      ...cells,
      ...CELLS.flatMap((cell) => this.#labels(cell)),
    ]);
  }

  /** @param {number} cell */
  #labels(cell) {
    const { row, column } = locate(cell);
    const name = this.#names[cell];
    /** @type {(point: Point, text: string) => SVGTextElement} */
    const label = ([x, y], text) => svg("text", { class: "coordinate", x, y }, text);
    return [
      row === 0 && label(this.geometry.fileLabel(cell, LABEL_OUT), name.slice(0, 1)),
      column % 7 === 0 && label(this.geometry.rankLabel(cell, LABEL_OUT + 4), name.slice(1)),
    ];
  }

  /**
   * Keeps the figures that stay, and slides the nearest like figure to each newly taken cell.
   * @param {View} view
   */
  #drawPieces(view) {
    const reborn = lastMoves(view).map(({ rebirth }) => rebirth);
    const spare = new Set(this.#figures);
    /** @type {(piece: Piece, reach: number) => Figure | undefined} */
    const claim = ({ cell, colour, type }, reach) => {
      /** @type {(figure: Figure) => number} */
      const away = (figure) =>
        distance(this.geometry.centre(figure.cell), this.geometry.centre(cell));
      const like = [...spare].filter(
        (figure) => figure.kind === `${colour}${type}` && away(figure) <= reach,
      );
      const nearest = like.sort((a, b) => away(a) - away(b))[0];
      spare.delete(nearest);
      return nearest;
    };
    const stayed = view.pieces.map((piece) => claim(piece, 0));
    this.#figures = view.pieces.map((piece, index) => {
      const figure = stayed[index] ?? claim(piece, Infinity) ?? this.#newFigure(piece);
      this.#dress(figure, piece, reborn.includes(piece.cell));
      return figure;
    });
    for (const { element } of spare) element.remove();
  }

  /**
   * @param {Piece} piece
   * @returns {Figure}
   */
  #newFigure({ cell, colour, type }) {
    const element = this.#pieces.appendChild(svg("g", { class: "piece", role: "img" }));
    return { element, cell, kind: `${colour}${type}`, look: "" };
  }

  /**
   * @param {Figure} figure
   * @param {Piece} piece
   * @param {boolean} reborn
   */
  #dress(figure, piece, reborn) {
    const { element } = figure;
    const look = `${piece.commander} ${piece.promoted} ${piece.vital} ${reborn}`;
    if (look !== figure.look) element.replaceChildren(drawPiece(piece, reborn));
    element.setAttribute("aria-label", `${pieceWords(piece)} on ${this.#names[piece.cell]}`);
    element.style.transform = this.transform(
      this.geometry.centre(piece.cell),
      this.geometry.pieceSize(piece.cell),
    );
    Object.assign(figure, { cell: piece.cell, look });
  }

  /**
   * @param {Point} point
   * @param {number} size
   */
  transform([x, y], size) {
    return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${(size / 100).toFixed(3)})`;
  }

  /**
   * Fades the piece that is being dragged; -1 for none.
   * @param {number} cell
   */
  lift(cell) {
    for (const figure of this.#figures)
      figure.element.classList.toggle("lifted", figure.cell === cell);
  }

  /**
   * Does something to the board without sliding pieces: a dragged piece is already there.
   * @param {() => void} change
   */
  instantly(change) {
    this.element.classList.add("instant");
    change();
    this.element.getBoundingClientRect();
    this.element.classList.remove("instant");
  }

  /**
   * @param {MouseEvent} event
   * @returns {number} The cell under the pointer, or -1.
   */
  cellOf(event) {
    return this.geometry.cellAt(this.pointOf(event));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.element.getScreenCTM()?.inverse(),
    );
    return [x, y];
  }
}
