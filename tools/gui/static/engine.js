// Tertius in a worker for each slot. A worker is started when it is first needed, and again after
// it has failed. A rule set's network is fetched for its first search.

import { BackendError } from "./backend-error.js";

/** @typedef {(line: Line, infos: string[]) => Promise<SearchReport>} Digest */

/** Lines that come within this time make one report. */
const GATHER_MS = 100;

/** The rule sets that play with another's network. @type {Record<string, string>} */
const SHARED_NETWORKS = { uwa: "kingcapture" };

/** @param {string} variant */
async function fetchNetwork(variant) {
  const address = new URL(`nets/${SHARED_NETWORKS[variant] ?? variant}.netz`, import.meta.url);
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error(`${address.pathname} cannot be fetched`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class Engine {
  /** Those of the last search; while they stay the same, so does the game. */
  #settings = "";
  #worker = new Worker(new URL("engine-worker.js", import.meta.url));
  /** @type {Promise<never>} */
  #broken = new Promise((_, reject) => {
    this.#worker.onerror = ({ message }) => reject(new Error(message ?? "it cannot be loaded"));
  });

  /** @param {string} command */
  send(command) {
    this.#worker.postMessage(command);
  }

  end() {
    this.#worker.terminate();
  }

  /**
   * @param {string[]} commands
   * @param {string} last The first word of the line that ends their answer.
   * @param {(line: string) => void} [onLine] For the lines before it.
   * @returns {Promise<string>}
   */
  ask(commands, last, onLine) {
    const answered = new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data: line }) => {
        const [, complaint] = line.split("info string error: ");
        if (complaint) reject(new Error(complaint));
        else if (line.startsWith(last)) resolve(line);
        else onLine?.(line);
      };
    });
    for (const command of commands) this.send(command);
    return Promise.race([this.#broken, answered]);
  }

  /** @param {SearchRequest} request */
  async prepare({ variant, chess960, fen, level, style, lines }) {
    const settings = JSON.stringify([variant, chess960, fen, level, style, lines]);
    if (settings === this.#settings) return;
    this.#worker.postMessage(await fetchNetwork(variant));
    const options = [
      ["UCI_Chess960", false], // Some rule sets refuse it.
      ["UCI_Variant", variant],
      ["UCI_Chess960", chess960],
      ["EvalFile", "/network"],
      ["UCI_ShowPoints", true],
      ["MultiPV", lines ?? 1],
      ["Ambition", lines === undefined],
      ["Skill Level", level],
      ["Style", style],
    ].filter(([, value]) => value !== undefined);
    const commands = options.map(([name, value]) => `setoption name ${name} value ${value}`);
    await this.ask([...commands, "ucinewgame", "isready"], "readyok");
    this.#settings = settings;
  }
}

/** `idle` resolves when the last search has ended. @type {{engine?: Engine, idle?: Promise<unknown>, search?: Search}[]} */
const slots = [];
/** The one that was asked what it offers, until a slot takes it. @type {Engine | undefined} */
let spare;

/** @returns {Promise<EngineInfo>} */
export async function describeEngine() {
  let said = "";
  spare = new Engine();
  await spare
    .ask(["uci"], "uciok", (line) => (said += `${line}\n`))
    .catch(({ message }) => {
      throw new BackendError(`The engine does not start: ${message}`, "unreachable");
    });
  /** @type {(name: string) => string} */
  const option = (name) => said.match(`option name ${name} type .*`)?.[0] ?? "";
  /** @type {(name: string) => number[]} */
  const range = (name) =>
    option(name)
      .split(/ min | max /)
      .slice(1)
      .map(Number);
  const [min, max] = range("Skill Level");
  return {
    name: said.match(/^id name (.*)/m)?.[1] ?? "Tertius",
    variants: option("UCI_Variant").split(" var ").slice(1),
    chess960: true,
    levels: { min, max },
    styles: option("Style").split(" var ").slice(1),
    maxLines: range("MultiPV")[1],
    showsPoints: true,
  };
}

/** @param {SearchRequest} request */
function searchCommands({ fen, moves, limits }) {
  const words = Object.entries(limits).flat().join(" ");
  return [`position fen ${fen} moves ${moves.join(" ")}`, `go ${words || "infinite"}`];
}

/**
 * @param {SearchRequest} request
 * @param {Digest} digest
 * @param {(report: SearchReport) => void} [onReport]
 * @returns {Search}
 */
export function search(request, digest, onReport) {
  const slot = (slots[request.slot] ??= {});
  let [hurried, cancelled] = [false, false];
  /** While it is searching. @type {Engine | undefined} */
  let running;
  /** The last line of each rank, oldest first. @type {Map<string, string>} */
  const infos = new Map();
  let gathering = 0;

  async function report() {
    gathering = 0;
    const latest = await digest(request, [...infos.values()]).catch((error) => {
      cancel();
      throw error;
    });
    if (running && !cancelled) onReport?.(latest);
  }

  /** @param {string} line */
  function hear(line) {
    const rank = line.match(/ multipv (\d+) /)?.[1] ?? "";
    infos.delete(rank);
    infos.set(rank, line);
    if (onReport) gathering ||= setTimeout(report, GATHER_MS);
  }

  async function run() {
    if (cancelled) return null;
    if (!slot.engine) [slot.engine, spare] = [spare ?? new Engine(), undefined];
    await slot.engine.prepare(request);
    const began = performance.now();
    running = slot.engine;
    const commands = [...searchCommands(request), ...(hurried ? ["stop"] : [])];
    const last = await running.ask(commands, "bestmove", hear).finally(() => (running = undefined));
    return { best: last.split(" ")[1], timeMs: Math.round(performance.now() - began) };
  }

  /** @param {Error} error */
  function fail({ message }) {
    slot.engine?.end();
    slot.engine = undefined;
    if (!cancelled) throw new BackendError(`Tertius failed: ${message}`);
  }

  function hurry() {
    hurried = true;
    running?.send("stop");
  }

  function cancel() {
    cancelled = true;
    hurry();
  }

  slot.search?.cancel();
  const ended = Promise.resolve(slot.idle).then(run).catch(fail);
  slot.idle = ended.catch(() => {});
  const result = ended.then(async (end) => {
    const last = end && !cancelled && (await digest(request, [...infos.values()]));
    return last && !cancelled ? { ...last, ...end } : null;
  });
  return (slot.search = { result, hurry, cancel });
}
