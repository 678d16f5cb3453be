// Puts questions to rules.c, which runs in a worker so that a large file does not stall the page.

import { BackendError } from "./backend-error.js";

const worker = new Worker(new URL("rules-worker.js", import.meta.url));

/** In the order of the questions. @type {((text: string | null) => void)[]} */
const waiting = [];
let broken = false;

worker.onmessage = (/** @type {MessageEvent} */ { data }) => waiting.shift()?.(data);
worker.onerror = () => {
  broken = true;
  for (const answer of waiting.splice(0)) answer(null);
};

/** @type {Host["call"]} */
export async function askRules(route, fields, file) {
  const head = JSON.stringify(fields);
  const body = file ? await new Blob([head, file]).arrayBuffer() : head;
  worker.postMessage({ route, body });
  const text = broken ? null : await new Promise((resolve) => waiting.push(resolve));
  if (text === null) {
    throw new BackendError("Its files cannot be loaded, or not in this browser.", "unreachable");
  }
  const answer = JSON.parse(text);
  if (answer.error) throw new BackendError(answer.error);
  return answer;
}
