// What backend.js runs on: here, the server tertius-gui. In the static board, ../static/host.js
// takes this file's place.

import { BackendError } from "./backend-error.js";

const GONE = "Start tertius-gui again, and open the address that it prints.";

/** The server numbers its windows and obeys the newest, so that two never play one game. */
let windowNumber = 0;

/** @type {Host["call"]} */
export async function call(route, fields, file) {
  const head = JSON.stringify({ ...fields, window: windowNumber });
  const body = file ? new Blob([head, file]) : head;
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { method: "POST", body });
    answer = await response.json();
  } catch {
    throw new BackendError(GONE, "unreachable");
  }
  if (response.status === 403) throw new BackendError(GONE, "unreachable");
  if (!response.ok) {
    throw new BackendError(answer.error, response.status === 409 ? "superseded" : "refused");
  }
  if (route === "hello") windowNumber = answer.window;
  return answer;
}

/** Requests travel on several connections, and could otherwise overtake each other. */
const lastStarts = new Map();

/** @type {Host["search"]} */
export function search(request, onReport) {
  const { slot } = request;
  let cancelled = false;
  const send = () => call("search", request);
  /** @type {Promise<{id: number}>} */
  const started = (lastStarts.get(slot) ?? Promise.resolve()).then(send, send);
  lastStarts.set(slot, started);

  async function follow() {
    const { id } = await started;
    for (let seen = 0; !cancelled;) {
      const report = await call("report", { slot, id, seen });
      if (cancelled) break;
      if (report.failure) throw new BackendError(report.failure);
      if (report.revision !== seen) onReport?.(report);
      if (report.done) return report;
      seen = report.revision;
    }
    return null;
  }

  function hurry() {
    // A failure here is also met by follow(), which reports it.
    started.then(({ id }) => call("stop", { slot, id })).catch(() => {});
  }

  return {
    result: follow().catch((error) => (cancelled ? null : Promise.reject(error))),
    hurry,
    cancel() {
      cancelled = true;
      hurry();
    },
  };
}
