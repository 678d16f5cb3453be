// Where things are on the hexagon. The centre is (0, 0), and y grows downward.
//
// The hexagon is six kites of 4 by 4 cells, each between the centre, one corner and the middles of
// the two sides that meet there. A third is the two kites along its owner's side.

/** @typedef {[x: number, y: number]} Point */

export const RADIUS = 500;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;
export const CELLS = [...Array(96).keys()];

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share 0 gives a, and 1 gives b.
 * @returns {Point}
 */
export function between(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Point} point
 * @param {number} thirds Turns of 120 degrees, clockwise.
 * @returns {Point}
 */
function turned([x, y], thirds) {
  const angle = (thirds * 2 * Math.PI) / 3;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/**
 * A point of the bottom third.
 * @param {number} row 0 at the owner's side, 4 at the far edge.
 * @param {number} column 0 at the owner's left, 8 at the right.
 */
function gridPoint(row, column) {
  const side = column < 4 ? -1 : 1;
  const outward = Math.abs(column - 4) / 4;
  const near = between([0, APOTHEM], [(side * RADIUS) / 2, APOTHEM], outward);
  const far = between([0, 0], [side * RADIUS * 0.75, APOTHEM / 2], outward);
  return between(near, far, row / 4);
}

/** @param {number} cell */
export function locate(cell) {
  return { third: cell >> 5, row: (cell >> 3) & 3, column: cell & 7 };
}

/** @param {number} cell */
export function isDark(cell) {
  const { row, column } = locate(cell);
  return (row + column) % 2 === 0;
}

/** @param {Point[]} points */
export function pointList(points) {
  return points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

/** @param {number} radius */
export function hexagon(radius) {
  return [0, 1, 2, 3, 4, 5].map((corner) => turned([radius, 0], corner / 2));
}

/** The board as seen from one player's seat. */
export class Geometry {
  /** @param {number} bottom */
  constructor(bottom) {
    this.bottom = bottom;
  }

  /**
   * @param {number} third
   * @param {Point} point Given as if that third were at the bottom.
   */
  place(third, point) {
    return turned(point, third - this.bottom);
  }

  /** @param {number} cell */
  corners(cell) {
    const { third, row, column } = locate(cell);
    const steps = [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ];
    return steps.map(([up, right]) => this.place(third, gridPoint(row + up, column + right)));
  }

  /** @param {number} cell */
  centre(cell) {
    const { third, row, column } = locate(cell);
    return this.place(third, gridPoint(row + 0.5, column + 0.5));
  }

  /**
   * The width of a piece there: cells grow toward the centre.
   * @param {number} cell
   */
  pieceSize(cell) {
    const [a, b, c, d] = this.corners(cell);
    const across = distance(between(a, d, 0.5), between(b, c, 0.5));
    const along = distance(between(a, b, 0.5), between(d, c, 0.5));
    return 25 + 0.62 * Math.min(across, along);
  }

  /**
   * @param {Point} point
   * @returns {number} The cell under it, or -1.
   */
  cellAt([x, y]) {
    return CELLS.findIndex((cell) =>
      this.corners(cell).every(([ax, ay], index, corners) => {
        const [bx, by] = corners[(index + 1) % 4];
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax) <= 0;
      }),
    );
  }

  /**
   * The strip of frame along a player's own side.
   * @param {number} third
   * @param {number} from How far outside the cells it begins.
   * @param {number} to
   */
  homeStrip(third, from, to) {
    /** @type {(side: number, out: number) => Point} */
    const end = (side, out) => [(side * (APOTHEM + out)) / Math.sqrt(3), APOTHEM + out];
    const corners = [end(-1, from), end(1, from), end(1, to), end(-1, to)];
    return corners.map((point) => this.place(third, point));
  }

  /**
   * Where the file of a home-row cell is named.
   * @param {number} cell
   * @param {number} out
   */
  fileLabel(cell, out) {
    const { third, column } = locate(cell);
    return this.place(third, [gridPoint(0, column + 0.5)[0], APOTHEM + out]);
  }

  /**
   * Where the rank of a cell in column 0 or 7 is named.
   * @param {number} cell
   * @param {number} out
   */
  rankLabel(cell, out) {
    const { third, row, column } = locate(cell);
    const [x, y] = gridPoint(row + 0.5, column === 0 ? 0 : 8);
    return this.place(third, [x + (Math.sign(x) * out * Math.sqrt(3)) / 2, y + out / 2]);
  }
}
