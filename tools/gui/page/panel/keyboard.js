// The keys. Letters only ever go to the box for typing, so that no word can act by accident.

import { BackendError } from "../backend-error.js";
import { button, find, part } from "../dom.js";

/** The buttons that keys press while the box is empty. @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  ArrowUp: "to-start",
  ArrowDown: "to-end",
  Home: "to-start",
  End: "to-end",
  "?": "hint",
  "[": "previous-fault",
  "]": "next-fault",
};

/** The buttons that words press. @type {[RegExp, string][]} */
const WORDS = [
  [/^(u|undo|take ?back)$/i, "take-back"],
  [/^(t|turn)$/i, "turn-board"],
  [/^hint$/i, "hint"],
  [/^draw$/i, "offer-draw"],
  [/^resign/i, "resign"],
];

/**
 * @param {string} text
 * @param {(text: string) => Promise<void>} playText
 */
async function obey(text, playText) {
  const [, id] = WORDS.find(([word]) => word.test(text)) ?? [];
  if (!id) return playText(text);
  if (button(id).getAttribute("aria-disabled") === "true")
    throw new BackendError(`“${button(id).textContent}” is not possible now.`);
  button(id).click();
}

/**
 * @param {(text: string) => Promise<void>} playText
 * @param {() => void} onEscape
 */
export function listenToKeyboard(playText, onEscape) {
  const input = find("move-text", HTMLInputElement);
  /** A quick typist's next move waits for the last to land. */
  let typed = Promise.resolve();
  input.addEventListener("input", () => input.removeAttribute("aria-invalid"));
  part("move-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    try {
      await (typed = typed.catch(() => {}).then(() => obey(text, playText)));
    } catch (error) {
      if (input.value === "") {
        input.value = text;
        input.select();
        input.setAttribute("aria-invalid", "true");
      }
      throw error;
    }
  });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (document.querySelector("dialog[open]") || target instanceof HTMLSelectElement) return;
    if (key === "Escape") {
      input.value = "";
      input.removeAttribute("aria-invalid");
      return onEscape();
    }
    if (target === input && input.value !== "") return;
    // AltGr, which some keyboards need for brackets, counts as Ctrl and Alt together.
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    const plain = !command && (!event.altKey || key.length === 1);
    const id = command ? key === "z" && "take-back" : plain && KEYS[key];
    if (id) {
      event.preventDefault();
      button(id).click();
    } else if (plain && /^[\w@]$/.test(key)) {
      input.focus({ preventScroll: true });
    }
  });
}
