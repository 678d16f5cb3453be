// @ts-check
// The worker's speed in Chromium over the native program's. They run `bench` by turns, and the best
// run of each counts. CPU time gives the fairer figure on a busy machine.
//
//     node bench/web.mjs FOLDER_OF_TERTIUS_JS NATIVE_PROGRAM

import { execFileSync } from "node:child_process";
import { openSite } from "../tests/web/worker.js";

const RUNS = 5;

/** @typedef {{ byClock: number, byCpu: number }} Speed in nodes a second */

/**
 * @param {string} total the last line of `bench`
 * @param {number} cpuSeconds
 * @returns {Speed}
 */
function speedOf(total, cpuSeconds) {
  const [nodes, , byClock] = total.split(" ").map(Number);
  return { byClock, byCpu: Math.round(nodes / cpuSeconds) };
}

/**
 * @param {string} program
 * @returns {Speed}
 */
function runNatively(program) {
  const script = '"$0" bench; times';
  const output = execFileSync("bash", ["-c", script, program], { encoding: "utf8" });
  const [total, , times] = output.trim().split("\n").slice(-3);
  const [userMinutes, user, systemMinutes, system] = times.split(/[ms] ?/).map(Number);
  return speedOf(total, 60 * (userMinutes + systemMinutes) + user + system);
}

const [folder, program] = process.argv.slice(2);
const site = await openSite(folder);
const ask = await site.newWorker();
const devTools = await site.browser.newBrowserCDPSession();

/** @returns {Promise<number>} */
async function pageCpuSeconds() {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  return pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** @returns {Promise<Speed>} */
async function runInWorker() {
  const before = await pageCpuSeconds();
  const lines = await ask(["bench"], / nps$/);
  return speedOf(lines.at(-1), (await pageCpuSeconds()) - before);
}

/** @type {{ native: Speed, worker: Speed }[]} */
const runs = [];
while (runs.length < RUNS) runs.push({ native: runNatively(program), worker: await runInWorker() });
await site.close();

for (const measure of /** @type {const} */ (["byClock", "byCpu"])) {
  const worker = Math.max(...runs.map((run) => run.worker[measure]));
  const native = Math.max(...runs.map((run) => run.native[measure]));
  const name = measure === "byCpu" ? "CPU time" : "the clock";
  console.log(`By ${name}: worker ${worker}, native ${native}: ${(worker / native).toFixed(2)}`);
}
