// Messages: those that pass, those that stay, and the last one, when the backend is lost.

import { BackendError, isRefusal } from "../backend-error.js";
import { find, part, setText } from "../dom.js";
import { onClicks } from "../input.js";
import { rescue } from "../storage/download.js";
import { counted, sentence } from "../words.js";

/** @typedef {import("../storage/memory.js").Memory} Memory */

const NOTICE_MS = 4000;
const LOST = {
  unreachable: ["Tertius has stopped", "Try again"],
  superseded: ["The game has moved to another window", "Continue here"],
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
 * It stays until it is dismissed.
 * @param {string} text
 */
export function warn(text) {
  part("warning-text").append(`${sentence(text)} `);
  part("warning").hidden = false;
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
    if (!isRefusal(error)) throw error;
    place.textContent = sentence(error.message);
  }
}

export class Alerts {
  /** Called when the backend is lost. */
  onLost = () => {};
  #dialog = find("lost-dialog", HTMLDialogElement);
  /** @type {Memory | null} */
  #memory = null;

  /** Every failure that nothing else handles ends here. */
  constructor() {
    const rescueGames = () => rescue(this.#memory?.atRisk ?? []);
    onClicks({
      "lost-reload": () => location.reload(),
      "lost-download": rescueGames,
      "unsaved-download": rescueGames,
      "warning-close": () => {
        part("warning").hidden = true;
        part("warning-text").replaceChildren();
      },
    });
    this.#dialog.addEventListener("close", () => this.#dialog.showModal());
    addEventListener("unhandledrejection", (event) => {
      const error = event.reason;
      if (error instanceof BackendError) event.preventDefault();
      if (error instanceof BackendError && error.kind !== "refused") this.#lose(error);
      else notify(sentence(String(error?.message ?? error)));
    });
  }

  /** @param {Memory} memory */
  follow(memory) {
    this.#memory = memory;
    memory.onSaved = () => this.#drawSaving();
    memory.onFork = () => warn("This game was also changed elsewhere. Both versions are kept.");
    addEventListener("beforeunload", (event) => {
      if (memory.failure && memory.atRisk.length > 0) event.preventDefault();
    });
  }

  /** @param {BackendError} error */
  #lose({ kind, message }) {
    if (this.#dialog.open) return;
    this.onLost();
    const [title, retry] = LOST[kind === "superseded" ? kind : "unreachable"];
    setText(part("lost-title"), title);
    setText(part("lost-reload"), retry);
    setText(part("lost-text"), kind === "superseded" ? "One window has it at a time." : message);
    this.#dialog.showModal();
    this.#drawSaving();
  }

  #drawSaving() {
    const { failure = null, atRisk = [] } = this.#memory ?? {};
    const what = atRisk.length > 1 ? `${counted(atRisk.length, "game")} are` : "Your game is";
    const subject = atRisk.length > 0 ? `${what} not saved.` : "Your choices are not saved.";
    part("unsaved").hidden = failure === null || this.#dialog.open;
    setText(part("unsaved-text"), `${subject} ${sentence(failure ?? "")} Trying again…`);
    setText(part("lost-saved"), atRisk.length > 0 ? subject : "Your game is saved.");
    part("lost-saved").classList.toggle("error", atRisk.length > 0);
    part("unsaved-download").hidden = part("lost-download").hidden = atRisk.length === 0;
  }
}
