// The buttons for working on a game in analysis: comments, and what becomes of side lines.

import { ask } from "../dialogs/ask.js";
import { editNotes } from "../dialogs/notes.js";
import { button, part } from "../dom.js";
import { Table } from "../game/table.js";
import { enable, onClicks } from "../input.js";
import { moveText, numberText } from "../words.js";

/** @param {Table} table */
async function makeMainLine(table) {
  const { game, cursor } = table;
  const last = cursor.end();
  await Table.fetchView(game, last);
  game.makeMainLine(last);
  table.changed();
}

/** @param {Table} table */
async function deleteLine(table) {
  const { game, cursor } = table;
  const first = game.sideLineOf(cursor);
  if (!first) return;
  const question = `Delete the line from ${numberText(first)} ${moveText(first)}?`;
  if ((await ask(question, ["Delete"], "Keep it")) < 0) return;
  await table.goTo(first.parent);
  game.deleteLine(first);
  table.changed();
}

/** @param {Table} table */
export function offerLineControls(table) {
  onClicks({
    comment: () => editNotes(table),
    "make-main": () => makeMainLine(table),
    "delete-line": () => deleteLine(table),
  });
  table.watch(() => {
    const aside = table.game.sideLineOf(table.cursor);
    part("line-actions").hidden = table.mode !== "analyse";
    enable(button("make-main"), aside);
    enable(button("delete-line"), aside);
  });
}
