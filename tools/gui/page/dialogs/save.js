// Saving and copying the game and the position.

import * as backend from "../backend.js";
import { button, find } from "../dom.js";
import { download } from "../storage/download.js";
import { sharedRecord } from "../storage/record.js";

const CONFIRM_MS = 1500;

/**
 * @param {HTMLButtonElement} control
 * @param {HTMLTextAreaElement} source
 */
function copyOnClick(control, source) {
  const label = control.textContent;
  control.addEventListener("click", async () => {
    source.select();
    try {
      // A page that is served without HTTPS has no clipboard.
      await navigator.clipboard.writeText(source.value);
      control.textContent = "Copied";
    } catch {
      control.textContent = "Press Ctrl+C";
    }
    setTimeout(() => (control.textContent = label), CONFIRM_MS);
  });
}

/**
 * @param {import("../game/table.js").Table} table
 * @param {import("../game/clock.js").Clock} clock
 */
export function offerSaving(table, clock) {
  const record = find("save-record", HTMLTextAreaElement);
  const fen = find("save-fen", HTMLTextAreaElement);
  copyOnClick(button("copy-record"), record);
  copyOnClick(button("copy-fen"), fen);
  button("save").addEventListener("click", async () => {
    record.value = await backend.writeRecord(sharedRecord(table.game, clock.read(table.game)));
    fen.value = table.view.fen;
    find("save-dialog", HTMLDialogElement).showModal();
  });
  button("download").addEventListener("click", () => download(record.value, table.game.tags));
}
