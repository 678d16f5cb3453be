// Says that an engine has failed, and offers ways to go on.

import { fill, html, part } from "../dom.js";
import { PLAYER_NAMES, sentence } from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/referee.js").Referee} Referee */
/** @typedef {import("../game/analyst.js").Analyst} Analyst */

/**
 * @param {Table} table
 * @param {Referee} referee
 * @param {Analyst} analyst
 * @returns {{text: string, ways: [string, () => void][]} | null}
 */
function trouble(table, referee, analyst) {
  if (analyst.trouble && table.mode === "analyse") {
    return { text: analyst.trouble, ways: [["Restart the engine", () => analyst.choose({})]] };
  }
  if (!referee.trouble) return null;
  const { turn } = table.tipView;
  const failed = table.game.seats?.[turn].engine;
  /** @type {[string, () => void][]} */
  const ways = table.ableEngines().map((index) => {
    const engine = table.engines[index].name;
    if (engine === failed) return ["Restart the engine", () => referee.retry()];
    return [`Seat ${engine}`, () => referee.retry({ ...table.game.seats?.[turn], engine })];
  });
  ways.push([`Play ${PLAYER_NAMES[turn]} myself`, () => referee.retry({ engine: null })]);
  return { text: `${PLAYER_NAMES[turn]} cannot move. ${sentence(referee.trouble)}`, ways };
}

/**
 * @param {Table} table
 * @param {Referee} referee
 * @param {Analyst} analyst
 */
export function showTrouble(table, referee, analyst) {
  const text = part("trouble-text");
  table.watch(() => {
    const now = trouble(table, referee, analyst);
    const words = now ? sentence(now.text) : "";
    part("trouble").hidden = !now;
    if (words === text.textContent) return;
    text.textContent = words;
    fill(
      part("trouble-actions"),
      now?.ways.map(([label, onclick]) => html("button", { onclick }, label)) ?? [],
    );
  });
}
