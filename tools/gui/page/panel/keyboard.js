// Typed moves and single keys. No move begins with one of those keys, so both work from anywhere.

import { button, find, part } from "../dom.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  arrowleft: "back",
  arrowright: "forward",
  arrowup: "to-start",
  arrowdown: "to-end",
  home: "to-start",
  end: "to-end",
  t: "turn-board",
  u: "take-back",
  "?": "hint",
};

/**
 * @param {(text: string) => Promise<void>} playText
 * @param {() => void} onEscape
 */
export function listenToKeyboard(playText, onEscape) {
  const input = find("move-text", HTMLInputElement);
  input.addEventListener("input", () => input.removeAttribute("aria-invalid"));
  part("move-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    try {
      await playText(text);
    } catch (error) {
      input.value ||= text;
      input.select();
      input.setAttribute("aria-invalid", "true");
      throw error;
    }
  });

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (
      modified ||
      document.querySelector("dialog[open]") ||
      event.target instanceof HTMLSelectElement
    )
      return;
    if (key === "escape") {
      input.value = "";
      input.removeAttribute("aria-invalid");
      return onEscape();
    }
    if (event.target === input && input.value !== "") return;
    if (Object.hasOwn(BUTTONS, key)) {
      event.preventDefault();
      button(BUTTONS[key]).click();
    } else if (/^[a-r0@]$/.test(key)) {
      input.focus({ preventScroll: true });
    }
  });
}
