// Runs tertius-gui for a test, with folders of its own for its state and its games.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const build = process.env.TERTIUS_BUILD ?? here("../../build");

export const GUI = join(build, "tools/gui/tertius-gui");
export const ENGINE = join(build, "engine/protocol/tertius");
export const QUICK_ENGINE = `'${here("quick-engine.sh")}' '${ENGINE}'`;
/** docs/random-engine.c, which has no levels and no Chess960, and gives no scores. */
export const RANDOM_ENGINE = join(build, "tests/gui/random-engine");
export const mockEngine = (name, answer) => `'${here("mock-engine.sh")}' '${name}' '${answer}'`;

const scratch = mkdtempSync(join(tmpdir(), "tertius-gui-"));
process.once("exit", () => rmSync(scratch, { recursive: true }));

export const scratchDirectory = () => mkdtempSync(join(scratch, "test-"));

export const PATIENCE_MS = Number(process.env.TERTIUS_PATIENCE_MS ?? 60_000);

export async function until(condition, what) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(25)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

function liveProcesses() {
  const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" });
  return [...table.matchAll(/^\s*(\d+)\s+(\d+)\s+([^Z\s]\S*)\s+(.*)$/gm)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    command: row[4],
  }));
}

export const isAlive = (pid) => liveProcesses().some((each) => each.pid === pid);

export async function startServer(
  t,
  { args = [], state = scratchDirectory(), env, limits = "" } = {},
) {
  const words = [GUI, ...(env?.BROWSER ? [] : ["--no-browser"]), ...args];
  const child = spawn("sh", ["-c", `${limits}\nexec "$@"`, "sh", ...words], {
    env: { ...process.env, XDG_STATE_HOME: state, XDG_DATA_HOME: state, ...env },
  });
  const exited = once(child, "exit");
  const stop = (signal) => (child.kill(signal), exited);
  t.after(() => stop("SIGKILL"));
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const { value: address } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!address) throw new Error(`tertius-gui did not start: ${await exited} ${complaints}`);

  /** The processes of the real engine that this server has started. */
  function engines() {
    const all = liveProcesses();
    const family = [child.pid];
    for (const pid of family) family.push(...all.filter((p) => p.parent === pid).map((p) => p.pid));
    const isEngine = ({ pid, command }) => family.includes(pid) && command.endsWith("/tertius");
    return all.filter((each) => each.pid !== child.pid && isEngine(each)).map(({ pid }) => pid);
  }

  async function call(route, fields = {}) {
    const body = JSON.stringify(fields);
    return (await fetch(`${address}api/${route}`, { method: "POST", body })).json();
  }
  return { address, state, games: join(state, "tertius/games"), stop, engines, call };
}
