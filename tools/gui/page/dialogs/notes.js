// Writing a comment on the move that is on the board, and judging it with a mark.

import { find, offer, part } from "../dom.js";
import * as words from "../words.js";

const MARK_NAMES = ["good", "mistake", "brilliant", "blunder", "interesting", "dubious"];

/**
 * As a record can hold it: one line, without braces.
 * @param {string} text
 */
function asComment(text) {
  const line = text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ");
  return line.replaceAll("{", "(").replaceAll("}", ")").trim();
}

/** @param {import("../game/table.js").Table} table */
export function editNotes(table) {
  const { game, cursor: ply } = table;
  const { notes } = ply;
  const [text, mark] = [
    find("notes-text", HTMLTextAreaElement),
    find("notes-mark", HTMLSelectElement),
  ];
  const old = words.markOf(notes);
  const subject = ply.parent ? `${words.numberText(ply)} ${words.moveText(ply)}` : "the game";
  /** @type {[string, string][]} */
  const marks = words.MOVE_MARKS.map((sign, index) => [
    String(index + 1),
    `${sign} ${MARK_NAMES[index]}`,
  ]);
  part("notes-title").textContent = `Comment on ${subject}`;
  text.value = words.personalComment(notes);
  offer(mark, [["", "None"], ...marks], String(old));
  mark.parentElement?.toggleAttribute("hidden", !ply.parent);
  part("notes-form").onsubmit = () => {
    const others = notes.nags?.filter((nag) => nag !== old) ?? [];
    notes.comment = `${words.machineNote(notes)} ${asComment(text.value)}`.trim();
    notes.nags = [...new Set(mark.value ? [Number(mark.value), ...others] : others)];
    game.edited();
  };
  find("notes-dialog", HTMLDialogElement).showModal();
}
