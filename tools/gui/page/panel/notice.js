// Short messages that pass, and what to do when the backend is lost.

import { BackendError } from "../backend.js";
import { button, find, part } from "../dom.js";
import { sentence } from "../words.js";

const NOTICE_MS = 4000;
const LOST = {
  unreachable: [
    "Tertius has stopped",
    "Your game is saved. Start tertius-gui again and open the address that it prints.",
    "Try again",
  ],
  superseded: [
    "The game has moved to another window",
    "It can be open in one window at a time.",
    "Continue here",
  ],
};

let fading = 0;

/** @param {string} text */
export function notify(text) {
  const notice = part("notice");
  notice.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), NOTICE_MS + 30 * text.length);
}

/**
 * Runs a dialog's action, and shows a refusal in that dialog.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} action
 */
export async function showingErrors(place, action) {
  place.textContent = "";
  try {
    await action();
  } catch (error) {
    if (!(error instanceof BackendError) || error.kind !== "refused") throw error;
    place.textContent = sentence(error.message);
  }
}

/**
 * Every failure that nothing else handles ends here.
 * @param {() => void} onLost
 */
export function reportFailures(onLost) {
  const dialog = find("lost-dialog", HTMLDialogElement);
  button("lost-reload").addEventListener("click", () => location.reload());
  dialog.addEventListener("close", () => dialog.showModal());
  addEventListener("unhandledrejection", (event) => {
    const error = event.reason;
    if (error instanceof BackendError) event.preventDefault();
    if (!(error instanceof BackendError) || error.kind === "refused") {
      return notify(sentence(String(error?.message ?? error)));
    }
    onLost();
    ["lost-title", "lost-text", "lost-reload"].forEach((id, index) => {
      part(id).textContent =
        LOST[error.kind === "superseded" ? "superseded" : "unreachable"][index];
    });
    if (!dialog.open) dialog.showModal();
  });
}
