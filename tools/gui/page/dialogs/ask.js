import { find, part } from "../dom.js";

/**
 * Asks a question that can end the game.
 * @param {string} question
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function ask(question, yes) {
  const dialog = find("ask-dialog", HTMLDialogElement);
  part("ask-text").textContent = question;
  part("ask-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
