// Saving and copying the game and the position.

import * as backend from "../backend.js";
import { button, find, html } from "../dom.js";
import { recordOf } from "../game/record.js";

const CONFIRM_MS = 1500;

/**
 * @param {HTMLButtonElement} control
 * @param {HTMLTextAreaElement} source
 */
function copyOnClick(control, source) {
  const label = control.textContent;
  control.addEventListener("click", async () => {
    source.select();
    const copied = navigator.clipboard.writeText(source.value);
    control.textContent = await copied.then(
      () => "Copied",
      () => "Press Ctrl+C",
    );
    setTimeout(() => (control.textContent = label), CONFIRM_MS);
  });
}

/** @param {import("../game/table.js").Table} table */
export function offerSaving(table) {
  const record = find("save-record", HTMLTextAreaElement);
  const fen = find("save-fen", HTMLTextAreaElement);
  copyOnClick(button("copy-record"), record);
  copyOnClick(button("copy-fen"), fen);
  button("save").addEventListener("click", async () => {
    record.value = await backend.writeRecord(recordOf(table.game));
    fen.value = table.view.fen;
    find("save-dialog", HTMLDialogElement).showModal();
  });
  button("download").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([record.value], { type: "application/x-chess-pgn" }));
    const date = table.game.tags.Date?.match(/\d+/g) ?? [];
    html("a", { href, download: `${["tertius", ...date].join("-")}.pgn` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
