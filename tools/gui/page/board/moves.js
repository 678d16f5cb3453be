// Hands the moves that are dragged or typed to the game, or in analysis to the table.

import { BackendError, isRefusal } from "../backend-error.js";
import { lastMove } from "../game/table.js";
import { notify } from "../panel/alerts.js";
import { Mover } from "./mover.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/referee.js").Referee} Referee */

/**
 * Who may pick up pieces. One person among engines may also do so while waiting.
 * @param {Table} table
 * @param {Referee} referee
 * @returns {import("./mover.js").Turn}
 */
function turnOf({ game, mode, cursor, view }, referee) {
  if (mode === "analyse")
    return { view, player: view.legal.length > 0 ? view.turn : -1, now: true };
  if (cursor !== game.tip || !game.inProgress) return { view, player: -1, now: false };
  const after = referee.lastOwnMove ?? game;
  if (referee.awaitsPerson) return { view, player: view.turn, now: true, after };
  return { view, player: referee.people.length === 1 ? referee.people[0] : -1, now: false, after };
}

/**
 * The promotions that a typed move could be, if it lacks only the piece.
 * @param {Table} table
 * @param {string} text
 */
async function promotionsMeant(table, text) {
  const { cursor, view } = table;
  const after = await table.viewAfter(cursor, text.replace(/=?[+#]?$/, "=Q")).catch(() => null);
  const queening = after && lastMove(after);
  return view.legal.filter(
    ({ from, to, promotion }) => promotion >= 0 && from === queening?.from && to === queening.to,
  );
}

/**
 * @param {import("./board.js").Board} board
 * @param {Table} table
 * @param {Referee} referee
 */
export function connectMoves(board, table, referee) {
  /** @param {Move | string} move */
  async function play(move) {
    if (table.mode === "analyse") await table.explore([move]);
    else await referee.play(move).finally(() => table.changed());
  }

  const mover = new Mover(board, turnOf(table, referee), play);
  table.watch(() => mover.update(turnOf(table, referee)));

  /** @param {string} text */
  async function playText(text) {
    const { player, now } = turnOf(table, referee);
    if (!now && player < 0) {
      const { game, cursor } = table;
      const why = cursor === game.tip ? "It is not your turn." : "Go to the last position first.";
      throw new BackendError(game.ending ? "The game is over." : why);
    }
    if (!now) {
      mover.keep(() => playText(text));
      return notify(`${text} will be played on your turn, if it is legal then.`);
    }
    try {
      await play(text);
    } catch (error) {
      const promotions = isRefusal(error) ? await promotionsMeant(table, text) : [];
      if (promotions.length === 0) throw error;
      mover.choose(promotions);
    }
  }

  return { mover, playText };
}
