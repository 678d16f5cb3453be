// @ts-check
// What the static board costs on a first visit, and how long a list of 5,000 games takes there and
// in tertius-gui. Each figure is the median of five runs in Chromium, on loopback.
//
//     [TERTIUS_BUILD=FOLDER] node bench/board.mjs FOLDER_OF_THE_STATIC_BOARD

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Player, launchBrowser } from "../tests/gui/player.js";
import { scratchDirectory, startServer } from "../tests/gui/server.js";
import { serveFolder } from "../tests/gui/site.js";

const RUNS = 5;
const GAMES = 5000;
const PLIES = 150;

/** @type {(() => unknown)[]} */
const chores = [];
const owner = { after: (/** @type {() => unknown} */ chore) => chores.push(chore) };
const browser = await launchBrowser();

/**
 * @param {string} name
 * @param {number[]} values
 * @param {string} unit
 */
function report(name, values, unit) {
  console.log(`${name}: ${values.sort((a, b) => a - b)[values.length >> 1].toFixed(2)} ${unit}`);
}

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** From asking for the page to an engine's first move, with the dialog's other choices as given. */
async function firstVisit() {
  const site = await serveFolder(process.argv[2]);
  const mebibytes = (/** @type {RegExp} */ names) =>
    [...site.sent].reduce((sum, [name, size]) => sum + (names.test(name) ? size : 0), 0) / 2 ** 20;
  const page = await browser.newPage();
  const time = await seconds(async () => {
    await page.goto(site.address);
    await page.selectOption("#new-dialog[open] #new-first", "Red");
    await page.click("#new-start");
    await page.waitForSelector("#moves button");
  });
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.close();
  site.stop();
  return { time, classic: mebibytes(/^(?!nets)|classic/), all: mebibytes(/./) };
}

/**
 * Runs in the page: a game of PLIES random moves, with an engine's note on each.
 * @param {number} plies
 * @returns {Promise<object>}
 */
async function randomRecord(plies) {
  const backend = await import(new URL("backend.js", location.href).href);
  const start = await backend.start({ variant: "classic", arrangement: 518, first: 0 });
  /** @type {string[]} */
  const moves = [];
  while (moves.length < plies) {
    const { legal, ending } = await backend.position({ ...start, moves });
    if (ending) moves.pop();
    else moves.push(legal[Math.floor(Math.random() * legal.length)].move);
  }
  const comment = "+0.31/12 0.800s [%clk 0:09:58.312]";
  const record = {
    ...start,
    tags: { White: "Ann" },
    moves: moves.map((move) => ({ move, comment })),
  };
  const text = await backend.writeRecord(record);
  return { text, summary: (await backend.openRecords(new Blob([text]), start))[0] };
}

/** @param {Player} player */
async function listing(player) {
  const { page } = player;
  await player.stopAnalysis();
  return seconds(async () => {
    await page.click("#open");
    await page.waitForSelector("#kept:not([hidden])");
  });
}

/**
 * @template T
 * @param {() => Promise<T>} measure
 */
async function repeated(measure) {
  const results = [];
  while (results.length < RUNS) results.push(await measure());
  return results;
}

const visits = await repeated(firstVisit);
report(
  "First move",
  visits.map(({ time }) => time),
  "s",
);
report(
  "Files for classic",
  visits.map(({ classic }) => classic),
  "MiB",
);
report(
  "Files for all rule sets",
  visits.map(({ all }) => all),
  "MiB",
);

const site = await serveFolder(process.argv[2]);
owner.after(site.stop);
const inBrowser = await Player.open(owner, browser, site.address);
const game = await inBrowser.page.evaluate(randomRecord, PLIES);
await inBrowser.page.evaluate(
  async (/** @type {any} */ { text, summary, count }) => {
    const { keepGame } = await import(new URL("database.js", location.href).href);
    await Promise.all(
      [...Array(count).keys()].map((n) => keepGame({ name: `${n}.pgn` }, text, summary)),
    );
  },
  { ...game, count: GAMES },
);
report(`List of ${GAMES} games, static`, await repeated(() => listing(inBrowser)), "s");

const state = scratchDirectory();
mkdirSync(join(state, "tertius/games"), { recursive: true });
for (let n = 0; n < GAMES; n++) writeFileSync(join(state, `tertius/games/${n}.pgn`), game.text);
/** The first list of a new server. */
async function listingOnServer() {
  const { address } = await startServer(owner, { state });
  return listing(await Player.open(owner, browser, address));
}
report(
  `List of ${GAMES} games never seen before, tertius-gui, once`,
  [await listingOnServer()],
  "s",
);
report(`List of ${GAMES} games, tertius-gui`, await repeated(listingOnServer), "s");

for (const chore of chores.reverse()) await chore();
await browser.close();
