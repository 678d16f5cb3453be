// No game is lost: the archive, records, failures to save, and what the first release stored.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PEOPLE, movetext } from "./player.js";
import { scratchDirectory, until } from "./server.js";
import { BOARD, serverOnly, visit } from "./visit.js";

const OLD_STATE = readFileSync(new URL("saved-by-1.0.0.json", import.meta.url), "utf8");

const records = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".pgn"))
    .map((name) => readFileSync(join(folder, name), "utf8"));

function stateWith(files) {
  const state = scratchDirectory();
  mkdirSync(join(state, "tertius/games"), { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(state, "tertius", name), text);
  return state;
}

/** Makes every write of a game fail, until the result is called. */
async function breakArchive({ server, page }) {
  if (!BOARD) {
    writeFileSync(server.games, "in the way of the folder");
    return () => rmSync(server.games);
  }
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.mend = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  return () => page.evaluate(() => window.mend());
}

test("every game that was played or edited is kept until it is deleted", async (t) => {
  const { player, page } = await visit(t);
  await player.newGame({ seats: PEOPLE, first: "White" });
  await player.type("a4", "j6", "k9", "a5", "Ql5", "j10", "h3", "Ql9");
  await player.sees("#status", "Red wins");
  await player.newGame();
  await player.press("Analyse");
  await player.stopAnalysis();
  for (let count = 0; count < 14; count++) {
    await page.evaluate((text) => {
      const event = Object.assign(new Event("paste"), {
        clipboardData: { files: [], getData: () => text },
      });
      document.dispatchEvent(event);
    }, `[White "Viewed ${count}"]\n\n1. d4 *`);
    await player.sees("#plate-0", `Viewed ${count}`);
  }
  await player.type("d5");
  await player.sees(".side-line", "d5");
  const rows = (await player.keptGames(2)).sort();
  assert.match(
    rows[0],
    /^Person – Person – Person1-2-0[\d.]{10} [\d:]{8} · 8 moves · Classic · checkmate$/,
  );
  assert.match(rows[1], /^Viewed 13 – \? – \?unfinished[\d.]{10} [\d:]{8} · 1 move · Classic$/);

  await page.getByLabel("Search your games").fill("viewed");
  await player.sees("#kept-count", "1 of 2 games");
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await player.press("Delete");
  await player.sees("#kept-count", "0 of 1 game");
  await player.load();
  await player.keptGames(1);
  await page.locator("#kept .game").click();
  await player.sees("#status", "Red wins");
});

test("a reload, a second window and a restart lose nothing", async (t) => {
  const { server, player } = await visit(t);
  await player.newGame({ first: "White", minutes: 30 });
  await player.type("Nf3");
  await player.awaitMoves(3);
  const played = await player.moves();
  await player.keptGames(1);
  await player.load();
  await player.sees("#status", "Your move");
  assert.deepEqual(await player.moves(), played);

  let later = await player.secondWindow();
  await player.sees("#lost-dialog", /another window\s+Your game is saved/);
  if (!BOARD) {
    await server.stop("SIGKILL");
    await later.sees("#lost-dialog", /has stopped\s+Your game is saved/);
    later = (await visit(t, { state: server.state })).player;
  }
  assert.deepEqual(await later.moves(), played);
  await later.sees("#plate-0 .clock", /^2\d:\d\d$/);
  await later.type("g2g3");
  await later.awaitMoves(6);
  await later.newGame({ seats: PEOPLE });
  await later.keptGames(1);
  await later.page.locator("#kept .game", { hasText: "in progress" }).click();
  await later.awaitMoves(6);

  // Opening the game that is on the board makes no second one.
  await later.keptGames(1);
  await later.page.locator("#kept .game").click();
  await later.page.locator("#open-dialog").waitFor({ state: "hidden" });
  await later.type("h3");
  await later.awaitMoves(9);
  await later.keptGames(1);
});

test("a failure to save stays on screen, offers the game, and is tried again", async (t) => {
  const visited = await visit(t, { viewport: { width: 320, height: 568 } });
  const { player, page } = visited;
  const mend = await breakArchive(visited);
  await player.newGame({ seats: PEOPLE, first: "White" });
  await player.type("e4", "d5");
  await player.awaitMoves(2);
  await player.sees("#unsaved", /Your game is not saved\. .*(Not a directory|quota)/);
  await player.assertInSight("#unsaved");
  const rescued = await player.download("Download the game");
  await player.newGame();
  await player.type("d4");
  await player.sees("#unsaved", "2 games are not saved");
  await mend();
  await page.locator("#unsaved").waitFor({ state: "hidden" });
  await player.keptGames(2);
  await player.openPosition(rescued);
  assert.equal(movetext(await player.record()), "1. e4 d5 *");
});

test("when the server is gone, what it lacks can still be downloaded", serverOnly, async (t) => {
  const { server, player, page } = await visit(t);
  await player.stopAnalysis();
  await player.openPosition(
    '[White "A \\"B\\""]\n\n1. e4 ({Or} 1. d4 $1 d5 (1... c5)) 1... d5 2-1-0',
  );
  await player.press("Comment");
  await page.getByLabel("Comment", { exact: true }).fill("Late");
  await server.stop("SIGKILL");
  await page.evaluate(() => document.getElementById("notes-form").requestSubmit());
  await player.sees("#lost-dialog", "Your game is not saved.");
  const rescued = await player.download("Download the game");
  const { player: later } = await visit(t);
  await later.stopAnalysis();
  await later.openPosition(rescued);
  const record = await later.record();
  assert.equal(movetext(record), "1. e4 ({Or} 1. d4 $1 d5 (1... c5)) 1... d5 {Late} 2-1-0");
  assert.ok(record.includes('[White "A \\"B\\""]'));
});

test(
  "a game that is changed elsewhere meanwhile is kept in both versions",
  serverOnly,
  async (t) => {
    const { server, player } = await visit(t, { state: stateWith({ "games/a.pgn": "1. e4 *" }) });
    await player.stopAnalysis();
    await player.keptGames(1);
    await player.page.locator("#kept .game").click();
    await player.awaitMoves(1);
    writeFileSync(join(server.games, "a.pgn"), "1. e4 {edited} *");
    await player.type("d5");
    await player.sees("#warning", "Both versions are kept");
    assert.equal(readFileSync(join(server.games, "a.pgn"), "utf8"), "1. e4 {edited} *");
    assert.equal(records(server.games).filter((text) => text.includes("d5")).length, 1);
  },
);

test("5,000 games are listed a page at a time, and searched", serverOnly, async (t) => {
  const games = Array.from({ length: 5000 }, (_, n) => [
    `games/${n}.pgn`,
    `[White "P${n}x"]\n\n1. e4 *`,
  ]);
  const { player, page } = await visit(t, { state: stateWith(Object.fromEntries(games)) });
  assert.equal((await player.keptGames(5000)).length, 100);
  await page.locator("#kept-games li:last-child button").click();
  assert.equal(await page.locator("#kept .game").count(), 200);
  await page.getByLabel("Search your games").fill("p4321x");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await player.sees("#plate-0", "P4321x");
});

test("side lines, marks and comments are shown, edited and saved", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  const opening = "{Prepared.} 1. e4 $5 $14 ({Or} 1. d4 $1 {solid} 1... d5 (1... c5)) (1. e4 c5)";
  await player.openPosition(`${opening} 1... resign`);
  assert.equal((await player.markedMoves())[0], "e4!? +=");
  await player.press("d4!");
  await player.sees("#status", "Or d4 solid");
  await player.type("b5");
  await player.sees(".side-line [aria-current]", "b5");
  await player.press("Comment");
  await page.getByLabel("Comment", { exact: true }).fill("Wide {and}\nloose");
  await page.getByLabel("Mark").selectOption("6");
  await player.press("Keep");
  await player.sees(".side-line [aria-current]", "b5?!");
  await page.keyboard.press("Home");
  await player.sees("#status", "Prepared.");
  const added = opening.replace("c5))", "c5) (1... b5 $6 {Wide (and) loose}))");
  const whole = `${added} 1... resign 1.5-0-1.5`;
  assert.equal(movetext(await player.record()), whole);
  await player.keptGames(1);
  await player.load();
  assert.equal(movetext(await player.record()), whole);

  // A line that is tried after the last move has no move to replace.
  await player.openPosition("1. e4 (1. d4 d5 (1... c5)) 2-1-0");
  await player.type("b5");
  await player.sees(".side-line", "b5");
  const record = await player.record();
  assert.equal(movetext(record), "1. e4 (1. d4 d5 (1... c5)) (1. e4 b5) 2-1-0");
  await player.openPosition(record);
  await player.press("b5");
  await player.press("Delete line");
  await player.press("Delete");
  await player.sees(".round [aria-current]", "e4");
  await player.press("c5");
  await player.press("Make main line");
  await player.awaitMoves(2);
  const promoted = await player.record();
  assert.equal(movetext(promoted), "1. d4 (1. e4 {[%result 2-1-0]}) 1... c5 (1... d5) *");
  await player.openPosition(promoted);
  await player.press("e4");
  await player.press("Make main line");
  await player.sees("#status", "White wins");
});

test("a saved unfinished game goes on as the same game", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  await player.newGame({ seats: ["Person", 1, "Person"], first: "White", minutes: 5 });
  await player.press("Analyse");
  await player.type("a3", "a6");
  await player.sees(".side-line", "a6");
  await player.openPosition(await player.record());
  assert.deepEqual(await player.moves(), []);
  await player.press("Play");
  await player.type("e4");
  await player.awaitMoves(2);
  const saved = await player.record();
  await player.openPosition(saved.replace(/WhiteClock ".*"/, 'WhiteClock "0:01:23"'));
  await player.type("h9");
  await player.sees(".side-line [aria-current]", "h9");
  await player.press("Play");
  await player.sees("#plate-0 .clock", "1:23");
  await player.type("i9", "d3");
  await player.awaitMoves(5);
  const tags = (record) => record.match(/^\[(Date|Time|TimeControl|Red\w*?(?<!Clock)) .*/gm);
  assert.deepEqual(tags(await player.record()), tags(saved));

  // Other programs, and the first release, write only names.
  await player.openPosition(
    '[White "Ann"]\n[Red "Tertius 1.0.0 (level 2)"]\n[Black "Bo"]\n\n1. e4 d5 *',
  );
  await player.type("h9");
  await player.sees(".side-line [aria-current]", "h9");
  await player.press("Play");
  assert.equal(await page.getByLabel("Red level").inputValue(), "2");
  await player.press("Play on");
  await player.sees("#status", "Black to move");
  await player.type("i9", "d3");
  await player.awaitMoves(5);
  assert.match(await player.record(), /\[White "Ann"\].*\n1\. e4 d5 i9 \(1\.\.\. h9\) 2\. d3 /s);
});

test("a text that names no rules does not take those of the last game", async (t) => {
  const { player } = await visit(t);
  await player.newGame({ rules: "Reale", seats: PEOPLE });
  await player.openPosition("1. e4 *");
  await player.sees("#game-title", "Classic");
  await player.sees("#notice", "names no rules, and is read as Classic");
});

test("all that the first release stored is brought in, once", serverOnly, async (t) => {
  const { game, ...rest } = JSON.parse(OLD_STATE);
  const seats = [{ engine: null }, { engine: "Tertius 1.0.0", level: 3 }, { engine: null }];
  const timed = {
    ...game,
    seats,
    time: { baseMs: 60_000, incrementMs: 0 },
    clocks: [41_000, 42_000, 43_000],
  };
  const named = (White, old = game) => ({ ...old, tags: { ...game.tags, White } });
  const earlier = Array.from({ length: 12 }, (_, n) => named(`Earlier ${n}`));
  const state = stateWith({
    "gui.json": JSON.stringify({ ...rest, game, earlier, settings: { analysis: { on: false } } }),
    "gui-2.json": JSON.stringify({
      ...rest,
      game: named("Second", timed),
      unrestored: named("Aside"),
      earlier: null,
      settings: null,
    }),
    "gui-3.json": JSON.stringify({ earlier: [{ plies: 7 }, named("Third")] }),
  });
  const { server, player, page } = await visit(t, { state });
  await player.sees(".side-line [aria-current]", "h9");
  await player.sees("#warning", "1 game of the last version cannot be read");
  assert.equal(await page.getByLabel("Engine on").isChecked(), false);
  await player.sees("#review-state", /./);
  const record = await player.record();
  assert.match(record, /\[White "Ann"\]/);
  assert.equal(movetext(record), "1. e4 {best by far} 1... d5 i9 (1... h9) *");
  await player.keptGames(16);
  await page.locator("#kept .game", { hasText: "Second" }).click();
  await player.sees("#plate-1", "0:42");
  await player.type("d3");
  await player.awaitMoves(5);
  await until(() => records(server.games).some((text) => text.includes("d3")), "the save");
  await server.stop("SIGINT");
  await (await visit(t, { state })).player.keptGames(16);
  const kept = readdirSync(join(state, "tertius")).filter((name) => name.includes(".imported-"));
  assert.equal(kept.length, 3);
});

test("a state with nulls or wrong types still gives a page", serverOnly, async (t) => {
  const settings = { newGame: { seats: [null], minutes: 3 }, analysis: { lines: "many" } };
  for (const files of [
    { "gui.json": '{"format":1,"settings":null,"earlier":null}' },
    { "board.json": '{"settings":null,"table":null,"place":null}' },
    { "board.json": JSON.stringify({ settings, table: { record: { moves: null } }, place: 3 }) },
  ]) {
    const { player } = await visit(t, { state: stateWith(files) });
    if (files["board.json"]?.includes("record")) await player.assertInSight("#new-dialog #warning");
    await player.newGame({ first: "White" });
    await player.sees("#status", "Your move");
  }
});
