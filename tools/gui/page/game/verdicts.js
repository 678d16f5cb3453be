// What the review makes of the main line. The bar, the graph and the marks all read it from here,
// so a move's loss is always the fall in the figure that they show.

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Ply} Ply */
/**
 * @typedef {object} Fault
 * @property {Ply} ply
 * @property {string} name
 * @property {number} nag
 * @property {number} before The mover's expected points.
 * @property {number} after
 * @property {number} loss
 * @property {string} [better] In SAN.
 */
/** @typedef {{points: Map<Ply, number[]>, faults: Map<Ply, Fault>, worst?: Fault}} Verdicts */

/** Two searches of one position can differ by less than this many points. */
export const NOISE = 0.05;

/**
 * From the worst down: the expected points that such a move gives away, or the least piece. Among
 * three a piece moves the points little, as the others turn on the leader.
 */
const KINDS = [
  { name: "blunder", nag: 4, loss: 0.25, piece: 3 },
  { name: "mistake", nag: 2, loss: 0.1, piece: 1 },
];
const RISK = { name: "risk", nag: 6 };

/** @param {number} points */
export function hundredths(points) {
  return Math.round(100 * points) / 100;
}

/**
 * @param {Ply} ply
 * @param {number} before
 * @param {number} after
 * @returns {Fault | undefined}
 */
function faultOf(ply, before, after) {
  const { drops = 0, threat } = ply.review ?? {};
  const loss = hundredths(before - after);
  const costly = KINDS.find((kind) => loss >= kind.loss || (loss >= NOISE && drops >= kind.piece));
  const kind = costly ?? (threat?.joint && RISK);
  const searched = ply.review?.nodes && ply.parent?.review?.nodes;
  if (!kind || !searched || ply.move === "resign") return undefined;
  const best = ply.parent?.review?.best;
  const better = best === ply.san ? undefined : best;
  return { ply, name: kind.name, nag: kind.nag, before, after, loss, better };
}

/**
 * Works backward. If the figure falls after the engine's own choice, the later search has seen
 * further, and its figure holds for the position before too.
 * @param {Game} game
 * @returns {Verdicts}
 */
function judge(game) {
  const points = new Map();
  const found = [];
  /** @type {Ply | undefined} */
  let next;
  for (const ply of game.tip.path().reverse()) {
    const [own, later] = [ply.review?.points, points.get(next)];
    if (own && next && later) {
      const falls = hundredths(own[next.by] - later[next.by]) >= NOISE;
      points.set(ply, falls && ply.review?.best === next.san ? later : own);
      found.push(faultOf(next, points.get(ply)[next.by], later[next.by]));
    } else if (own) {
      points.set(ply, own);
    }
    next = ply;
  }
  const faults = found.filter((fault) => fault !== undefined).reverse();
  const [worst] = faults.toSorted((a, b) => b.loss - a.loss);
  return { points, faults: new Map(faults.map((fault) => [fault.ply, fault])), worst };
}

/** @type {WeakMap<Game, Verdicts & {revision: number}>} */
const known = new WeakMap();

/**
 * @param {Game} game
 * @returns {Verdicts}
 */
export function verdicts(game) {
  const last = known.get(game);
  if (last?.revision === game.revision) return last;
  const fresh = { ...judge(game), revision: game.revision };
  known.set(game, fresh);
  return fresh;
}
