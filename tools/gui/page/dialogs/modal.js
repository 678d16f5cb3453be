// What goes with every dialog: the game waits behind it, and messages move into it.

import { part } from "../dom.js";

/** @param {import("../game/table.js").Table} table */
export function watchDialogs(table) {
  const [alerts, notice] = [part("alerts"), part("notice")];
  const observer = new MutationObserver(() => {
    const host = document.querySelector("dialog[open]:not(.small)") ?? document.body;
    if (alerts.parentElement !== host) host.prepend(alerts, notice);
    table.covered = document.querySelector("dialog[open]") !== null;
    // Chromium gives a text box its focus back, but not its caret.
    const { activeElement: box } = document;
    if (!table.covered && box instanceof HTMLInputElement) {
      box.blur();
      box.focus({ preventScroll: true });
    }
    table.changed();
  });
  for (const dialog of document.querySelectorAll("dialog")) {
    observer.observe(dialog, { attributeFilter: ["open"] });
    dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
  }
}
