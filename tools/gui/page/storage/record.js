// Between a game's tree and the flat list of moves in which the backend takes and gives a record.

import { Game, Ply } from "../game/game.js";
import { verdicts } from "../game/verdicts.js";
import { markOf } from "../words.js";
import { commandsOf, takeCommands } from "./commands.js";
import { takeTags, tagsOf } from "./tags.js";

/**
 * A variation can only replace a move. So the lines that were tried after the last move follow a
 * repeat of it, and with no move at all, the first of them stands in the main line's place.
 * @param {Game} game
 * @param {(ply: Ply) => Notes} notesOf
 * @param {number[]} clocks
 * @returns {GameRecord}
 */
function flatten(game, notesOf, clocks) {
  const { start, ending, root, tip } = game;
  /** @type {RecordedMove[]} */
  const moves = [];

  /**
   * @param {Ply} ply
   * @param {number} parent
   * @returns {number} The move's index.
   */
  const addMove = (ply, parent, notes = notesOf(ply)) =>
    moves.push({ parent, move: ply.move, san: ply.san, by: ply.by, ...notes }) - 1;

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
        if (tip.children.length > 0) addLinesAfter(tip, addMove(tip, parent, {}));
        return;
      }
      ply = next;
    }
  }

  if (tip !== root || !ending) addLinesAfter(root, -1);
  return { ...start, tags: tagsOf(game, clocks), ending, ...notesOf(root), moves };
}

/**
 * All there is to know of a game, the review's figures included.
 * @param {Game} game
 */
export function wholeRecord(game) {
  return flatten(game, (ply) => commandsOf(ply), game.clocks);
}

/**
 * For people and other programs, with the review as marks on the bad moves.
 * @param {Game} game
 * @param {number[]} clocks
 */
export function sharedRecord(game, clocks) {
  const { faults } = verdicts(game);
  /** @param {Ply} ply */
  function notesOf(ply) {
    const notes = commandsOf({ ...ply, review: undefined });
    const fault = faults.get(ply);
    if (!fault || markOf(notes)) return notes;
    return { ...notes, nags: [fault.nag, ...(notes.nags ?? [])] };
  }
  return flatten(game, notesOf, clocks);
}

/**
 * Undoes the repeat of the last move that flatten makes.
 * @param {Ply} tip
 */
function joinRepeat(tip) {
  const repeat = tip.parent?.children.at(-1);
  if (!repeat || repeat === tip || repeat.move !== tip.move) return;
  if (repeat.children.length === 0 || Object.values(repeat.notes).some(Boolean)) return;
  repeat.detach();
  tip.children = repeat.children;
  for (const child of tip.children) child.parent = tip;
}

/** @param {GameRecord} record */
export function gameOf({ variant, chess960, fen, tags, ending, moves, ...rootNotes }) {
  const game = Object.assign(new Game({ variant, chess960, fen }), { ending });
  takeCommands(game.root, rootNotes);
  /** @type {Ply[]} */
  const plies = [];
  for (const { parent, move, san, by, ...notes } of moves) {
    const ply = new Ply(plies[parent] ?? game.root, { move, san, by });
    takeCommands(ply, notes);
    plies.push(ply);
  }
  game.tip = game.root.end();
  joinRepeat(game.tip);
  takeTags(game, tags);
  return game;
}
