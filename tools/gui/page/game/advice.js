// Questions to an engine during play: a hint, and whether it takes a draw.

import * as backend from "../backend.js";
import { PLAYERS } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

const HINT_MS = 600;
const DRAW_OFFER_MS = 300;
/** An engine takes a draw unless it expects more than this much above the draw's points. */
const DRAW_MARGIN_POINTS = 0.03;
const DRAW_MARGIN_CP = 15;

/**
 * @param {Table} table
 * @param {number} engine
 * @param {number} movetime
 */
async function consult({ game }, engine, movetime) {
  const request = { slot: backend.SLOT.adviser, engine, limits: { movetime } };
  return (await backend.search({ ...game.lineTo(game.tip), ...request }).result) ?? undefined;
}

/**
 * The best move for the player to move, at full strength.
 * @param {Table} table
 */
export async function hint(table) {
  const { legal } = table.tipView;
  const report = await consult(table, table.ableEngines()[0], HINT_MS);
  return legal.find(({ move }) => move === report?.best);
}

/**
 * @param {Table} table
 * @param {number} player
 * @param {number} engine
 */
async function acceptsDraw(table, player, engine) {
  const { turn, drawPoints } = table.tipView;
  const score = (await consult(table, engine, DRAW_OFFER_MS))?.lines[0];
  if (!score) return false;
  if (score.points) return score.points[player] <= drawPoints[player] + DRAW_MARGIN_POINTS;
  const sign = turn === player ? 1 : -1;
  if (score.mate !== undefined) return sign * score.mate < 0;
  return sign * (score.cp ?? 0) <= DRAW_MARGIN_CP;
}

/**
 * The players with an engine who turn down a draw.
 * @param {Table} table
 */
export async function drawRefusers(table) {
  const refusers = [];
  for (const player of PLAYERS) {
    const name = table.game.seats?.[player].engine;
    if (!name || table.tipView.out[player] || table.game.ending) continue;
    const engine = table.engineNamed(name);
    if (engine < 0 || !(await acceptsDraw(table, player, engine))) refusers.push(player);
  }
  return refusers;
}
