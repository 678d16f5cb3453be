import { fill, find, html, part } from "../dom.js";

/** For this long after an answer the next question takes none, so that a double click gives one. */
const PAUSE_MS = 600;

let answeredAt = -Infinity;

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string[]} answers
 * @param {string} [refusal] The label of the button that does nothing.
 * @returns {Promise<number>} The answer's index, or -1.
 */
export function ask(question, answers, refusal = "Play on") {
  const dialog = find("ask-dialog", HTMLDialogElement);
  const wait = answeredAt + PAUSE_MS - performance.now();
  const buttons = [
    html("button", { class: "quiet", value: -1 }, refusal),
    ...answers.map((answer, value) => html("button", { class: "primary", value }, answer)),
  ];
  part("ask-text").textContent = question;
  fill(part("ask-answers"), buttons);
  dialog.returnValue = "";
  dialog.showModal();
  if (wait > 0) {
    for (const button of buttons) button.disabled = true;
    setTimeout(() => {
      for (const button of buttons) button.disabled = false;
      buttons[0].focus();
    }, wait);
  }
  return new Promise((resolve) => {
    const answer = () => {
      answeredAt = performance.now();
      resolve(Number(dialog.returnValue || -1));
    };
    dialog.addEventListener("close", answer, { once: true });
  });
}
