// Between a game's tree and the flat list of moves in which the backend takes and gives a record.

import { Game, Ply } from "./game.js";

/**
 * A variation can only replace a move. So the lines that were tried after the last move follow a
 * repeat of it, and with no move at all, the first of them is taken for the game.
 * @param {Game} game
 * @returns {GameRecord}
 */
export function recordOf({ start, tags, ending, root, tip }) {
  /** @type {RecordedMove[]} */
  const moves = [];

  /**
   * @param {Ply} ply
   * @param {number} parent
   * @returns {number} The move's index.
   */
  const addMove = ({ move, san, by, notes }, parent, withNotes = true) =>
    moves.push({ parent, move, san, by, ...(withNotes && notes) }) - 1;

  /**
   * @param {Ply} ply
   * @param {number} index
   */
  function addLinesAfter(ply, index) {
    while (ply.children.length > 0) {
      const [next, ...others] = ply.children;
      const parent = index;
      index = addMove(next, parent);
      for (const other of others) addLinesAfter(other, addMove(other, parent));
      if (next === tip) {
        if (tip.children.length > 0) addLinesAfter(tip, addMove(tip, parent, false));
        return;
      }
      ply = next;
    }
  }

  if (tip !== root || !ending) addLinesAfter(root, -1);
  return { ...start, tags, ending, ...root.notes, moves };
}

/**
 * Undoes the repeat of the last move that recordOf makes.
 * @param {Ply} tip
 */
function joinRepeat(tip) {
  const repeat = tip.parent?.children.at(-1);
  if (!repeat || repeat === tip || repeat.move !== tip.move) return;
  if (repeat.children.length === 0 || Object.values(repeat.notes).some(Boolean)) return;
  tip.parent?.children.pop();
  tip.children = repeat.children;
  for (const child of tip.children) child.parent = tip;
}

/** @param {GameRecord} record */
export function gameOf({ variant, chess960, fen, tags, ending, moves, ...rootNotes }) {
  const game = Object.assign(new Game({ variant, chess960, fen }), { tags, ending });
  game.root.notes = rootNotes;
  /** @type {Ply[]} */
  const plies = [];
  for (const { parent, move, san, by, ...notes } of moves) {
    plies.push(Object.assign(new Ply(plies[parent] ?? game.root, { move, san, by }), { notes }));
  }
  while (game.tip.children.length > 0) game.tip = game.tip.children[0];
  joinRepeat(game.tip);
  return game;
}
