// TERTIUS_WEB is the folder of tertius.js, and TERTIUS the native program to compare it with.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openSite, talkNatively } from "./worker.js";

const site = await openSite(process.env.TERTIUS_WEB);
after(site.close);

const patiently = { timeout: 600_000 };
const MOVE = /^bestmove [a-l]\d+[a-l]\d+$/;
const untimed = (lines) =>
  lines.map((line) => line.replace(/(nps|time|path) +\w+|\d+ (nps|ms)$/g, ""));

async function sameAsNative(commands, last) {
  const lines = await (await site.newWorker())(commands, last);
  assert.deepEqual(untimed(lines), untimed(talkNatively(process.env.TERTIUS, commands)));
}

test("it takes commands before it has loaded", patiently, () => sameAsNative(["uci"], /^uciok/));

test("bench counts the native build's nodes", patiently, () => sameAsNative(["bench"], / nps$/));

test("the other rule sets and algorithms search alike", patiently, async () => {
  for (const algorithm of ["mcts", "paranoid", "maxn"]) {
    const options = ["UCI_Variant value reale", `Algorithm value ${algorithm}`];
    const commands = [...options.map((option) => `setoption name ${option}`), "go nodes 50000"];
    await sameAsNative(commands, /^bestmove/);
  }
});

test("isready and stop get through during a search", patiently, async () => {
  const ask = await site.newWorker();
  await ask(["go infinite"], /^info depth 8 /);
  assert.equal((await ask(["isready"], /^(readyok|bestmove)/)).at(-1), "readyok");
  assert.match((await ask(["stop"], /^bestmove/)).at(-1), MOVE);
  assert.deepEqual(await ask(["go perft 9", "isready"], /./), ["readyok"]);
  assert.match((await ask(["stop"], /^Nodes searched/)).at(-2), /perft was stopped/);
});

test("a ponder search waits for ponderhit", patiently, async () => {
  const ask = await site.newWorker();
  await ask(["go ponder depth 2"], /^info depth 2 /);
  assert.deepEqual(await ask(["isready"], /./), ["readyok"]);
  assert.match((await ask(["ponderhit"], /./))[0], MOVE);
});

test("a long message and a message of two lines are read whole", patiently, () => {
  const moves = "g1f3 b8c6 k12j10 f3g1 c6b8 j10k12 ".repeat(500);
  return sameAsNative([`position startpos moves ${moves}\nd`], /^fen /);
});

test("what a browser cannot give is refused, and it carries on", patiently, async () => {
  const ask = await site.newWorker();
  for (const option of ["Threads value 2", "Hash value 2047", "Hash value 4096"]) {
    assert.match((await ask([`setoption name ${option}`], /./))[0], /error: .*keeping/);
  }
  const lines = await ask(["setoption name Hash value 128", "go depth 3"], /error|^bestmove/);
  assert.match(lines.at(-1), MOVE);
});

test("quit ends the worker, even during a search", patiently, async () => {
  const started = site.page.waitForEvent("worker", patiently);
  const ask = await site.newWorker();
  await ask(["go infinite"], /^info/);
  const closed = (await started).waitForEvent("close", patiently);
  assert.match((await ask(["quit"], /^bestmove/)).at(-1), MOVE);
  await closed;
});
