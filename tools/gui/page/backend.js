// The page's only way out: rules, engines, records and storage are all reached through here.
// Another backend, such as an engine in WebAssembly, has only to export the same functions.

/** Seats 0 to 2 have the slots of their own number. */
export const SLOT = { adviser: 3, reviewer: 4 };

export class BackendError extends Error {
  /**
   * @param {string} message
   * @param {"refused" | "unreachable" | "superseded"} kind
   */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/** The server numbers its windows and obeys the newest, so that two never play one game. */
let windowNumber = 0;
let bodyLimit = Infinity;

/**
 * @param {string} route
 * @param {object} fields
 * @param {Blob} [file]
 * @returns {Promise<any>}
 */
async function call(route, fields, file) {
  const head = JSON.stringify({ ...fields, window: windowNumber });
  const body = file ? new Blob([head, file]) : head;
  if (body instanceof Blob && body.size > bodyLimit) {
    throw new BackendError(`The file is larger than ${bodyLimit / 2 ** 20} MiB.`, "refused");
  }
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { method: "POST", body });
    answer = await response.json();
  } catch {
    throw new BackendError("tertius-gui does not answer.", "unreachable");
  }
  if (response.ok) return answer;
  if (response.status === 403) throw new BackendError(answer.error, "unreachable");
  throw new BackendError(answer.error, response.status === 409 ? "superseded" : "refused");
}

/** @returns {Promise<Greeting>} */
export async function greet() {
  const greeting = await call("hello", {});
  windowNumber = greeting.window;
  bodyLimit = greeting.bodyLimit;
  return greeting;
}

/**
 * @param {{variant: string, chess960: boolean, arrangement: number, first: number}} choice
 * @returns {Promise<Start>}
 */
export function start(choice) {
  return call("start", choice);
}

/**
 * The position after a line, whose moves may be in any notation.
 * @param {Line} line
 * @returns {Promise<View>}
 */
export function position(line) {
  return call("position", line);
}

/**
 * @param {SearchRequest} request
 * @param {(report: SearchReport) => void} [onReport]
 * @returns {Search}
 */
export function search(request, onReport) {
  const { slot } = request;
  let cancelled = false;
  const started = inOrder(`slot ${slot}`, () => call("search", request));

  async function follow() {
    const { id } = await started;
    for (let seen = 0; !cancelled;) {
      const report = await call("report", { slot, id, seen });
      if (cancelled) break;
      if (report.failure) throw new BackendError(report.failure, "refused");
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

/** @type {Map<string, Promise<unknown>>} */
const queues = new Map();

/**
 * Requests travel on several connections, and could otherwise overtake each other.
 * @template T
 * @param {string} queue
 * @param {() => Promise<T>} send
 */
function inOrder(queue, send) {
  const sent = (queues.get(queue) ?? Promise.resolve()).then(send, send);
  queues.set(queue, sent);
  return sent;
}

/**
 * Lists the games or positions of a text, which readRecord then takes by index.
 * @param {Blob} text
 * @param {Omit<Start, "fen">} rules For a FEN3, and for a game that names none.
 * @returns {Promise<RecordSummary[]>}
 */
export async function openRecords(text, rules) {
  return (await call("open", rules, text)).records;
}

/**
 * @param {number} index
 * @returns {Promise<GameRecord>}
 */
export function readRecord(index) {
  return call("read", { index });
}

/**
 * @param {GameRecord} record
 * @returns {Promise<string>}
 */
export async function writeRecord(record) {
  return (await call("write", record)).text;
}

/**
 * Keeps a value for the next greeting.
 * @param {object} state
 * @returns {Promise<void>}
 */
export function save(state) {
  return inOrder("save", () => call("save", { state }));
}
