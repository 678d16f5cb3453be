// The page in a real browser, against the real server.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Player, launchBrowser } from "./player.js";
import {
  ENGINE,
  QUICK_ENGINE,
  mockEngine,
  scratchDirectory,
  startServer,
  until,
} from "./server.js";

const PEOPLE = ["Person", "Person", "Person"];
const browser = await launchBrowser();
after(() => browser.close());

async function visit(t, { engines = [QUICK_ENGINE], args = [], state, ...options } = {}) {
  const named = engines.flatMap((engine) => ["--engine", engine]);
  const server = await startServer(t, { args: [...named, ...args], state });
  const player = await Player.open(t, browser, server.address, options);
  return { server, player, page: player.page };
}

/** Plays a position among people, so that no analysis runs meanwhile. */
async function playFrom(player, fen, rules, seats = PEOPLE) {
  await player.openPosition(fen, rules);
  await player.newGame({ fromHere: true, seats });
}

test("one click starts a game against two engines", async (t) => {
  const { player } = await visit(t);
  await player.newGame();
  await player.sees("#status", "Your move");
  const before = (await player.moves()).length;
  await player.drag("e2", "e4");
  await player.awaitMoves(before + 3);
  assert.equal((await player.moves())[before], "e4");
  await player.press("Hint");
  await player.page.locator(".arrow.best").waitFor();
  await player.press("Take back");
  await player.awaitMoves(before);
  await player.piece("white pawn on e2").waitFor();
  await player.press("Resign");
  await player.press("Resign");
  await player.sees("#status", "White resigned.");
  assert.match(await player.record(), /\[Result "0-1.5-1.5"\]/);
});

test("a game is played to its end by mouse, and analysed", async (t) => {
  const { player, page } = await visit(t);
  for (const seat of ["Red", "Black"]) await page.getByLabel(`${seat} level`).selectOption("20");
  await player.newGame({ rules: "King capture", first: "White" });
  await player.click("e2", "e4");
  // White's king walks up the board, until one of the engines takes it.
  const king = page.locator('.piece[aria-label^="white king"]');
  for (let count = 3; ; count += 3) {
    const over = () => page.locator("#status.over").isVisible();
    await until(async () => (await player.moves()).length === count || over(), "the replies");
    if (await over()) break;
    await player.click(king);
    const targets = await page.locator(".target").all();
    const heights = await Promise.all(targets.map((target) => target.getAttribute("cy")));
    await player.click(targets[heights.map(Number).indexOf(Math.min(...heights))]);
  }
  await player.sees("#status", /(\w+) wins, (\w+) loses\s+\1 captured \2’s king\./);
  await player.press("Analyse the game");
  await player.sees("#review-state", /\d+ bad move/);
  await page.locator("#graph .fault").last().click();
  await player.sees("#status", /gave away [\d.]+ points\. Best was/);
  await page.keyboard.press("Home");
  await player.sees("#search-figures", /depth \d+ · [\d.]+ [kM]n\/s/);
  await page.locator("#lines button").nth(2).waitFor();
  await page.locator(".arrow.best").waitFor();
  const shares = (await page.locator("#points-bar span").allTextContents()).map(Number);
  assert.ok(Math.abs(shares[0] + shares[1] + shares[2] - 3) < 0.03, String(shares));
  await player.click("a2", "a3");
  await player.sees(".side-line [aria-current]", "a3");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await player.sees(".round [aria-current]", "e4");
});

test("a promotion, a drop, a rebirth and Chess960 castling", async (t) => {
  const { player, page } = await visit(t);
  await playFrom(player, "wK7/8/8/8/1rK6/7wP/8/8/5bK2/8/8/8 w", { variant: "classic" });
  await player.click("a7", "a8");
  await player.press("knight");
  await player.piece("white knight on a8").waitFor();

  await playFrom(player, "wK7/8/8/8/1rK6/8/8/8/5bK2/8/8/8[wNrP] w", { variant: "reale" });
  await player.click(page.getByLabel("white knight in hand: 1"), "e4");
  await player.awaitMoves(1);
  await player.drag(page.getByLabel("red pawn in hand: 1"), "d5");
  await player.awaitMoves(2);
  assert.deepEqual(await player.moves(), ["N@e4", "P@d5"]);
  assert.equal(await page.locator(".hand button").count(), 0);

  await playFrom(player, "wK7/wR7/8/rQ7/1rK6/8/8/8/5bK2/8/8/8 w", { variant: "circe" });
  await player.click("a2", "a4");
  await player.sees("#status", "reborn on i8");
  await player.piece("red queen on i8").locator(".reborn").waitFor();

  const rules = { variant: "classic", chess960: true };
  await playFrom(player, "5wKwR1/8/8/8/6rK1/8/8/8/5bK2/8/8/8 w g1", rules);
  await player.click("f1");
  await player.sees(".castle-label", "O-O");
  await player.click("g1");
  await player.piece("white king on g1").waitFor();
  await player.piece("white rook on f1").waitFor();
});

test("fallen armies and surprising endings are put in words", async (t) => {
  const { player } = await visit(t);
  const fallen = "wK7/2rP5/8/8/rR5wR1/1rP6/8/8/8/5bK2/8/8 w - - 1 2 rw";
  await player.openPosition(fallen, { variant: "survival" });
  await player.piece("frozen red rook on l8").waitFor();
  await player.openPosition(fallen, { variant: "takeover" });
  await player.drag("l8", "l5");
  await player.piece("red rook, commanded by White on l5").waitFor();

  await player.openPosition("wK7/8/8/8/6rK1/8/8/8/wR6bK/6bPbP/8/rR7 r", { variant: "classic" });
  await player.drag("h9", "h12");
  await player.sees("#status", /Red wins, Black loses.*White gave check first.*Red .* stole it/s);
  await player.openPosition("wK7/8/8/8/wR2bN2rK1/8/8/8/5bK2/8/8/8 b");
  await player.drag("i8", "j6");
  await player.sees("#status", /White wins, Red loses.*Black’s move Nj6 exposed Red’s king/s);
});

test("a reload, a second window and a restart lose nothing", async (t) => {
  const { server, player, page } = await visit(t);
  await player.newGame({ first: "White", minutes: 30 });
  await player.type("Nf3");
  await player.awaitMoves(3);
  const played = await player.moves();
  const saved = () => readFileSync(join(server.state, "tertius/gui.json"), "utf8");
  await until(() => JSON.parse(saved()).game.tip === 3, "the save");
  await page.reload();
  await player.sees("#status", "Your move");
  assert.deepEqual(await player.moves(), played);

  const second = await Player.open(t, browser, server.address);
  await player.sees("#lost-dialog", "another window");
  await server.stop("SIGKILL");
  await second.sees("#lost-dialog", "Your game is saved");

  const { player: later } = await visit(t, { state: server.state });
  assert.deepEqual(await later.moves(), played);
  await later.sees("#plate-0 .clock", /^2\d:\d\d$/);
  await later.type("g2g3");
  await later.awaitMoves(6);
  await later.newGame({ seats: PEOPLE });
  await later.press("Open");
  await later.page.getByRole("button", { name: "in progress" }).click();
  await later.awaitMoves(6);
});

const movetext = (record) => record.split("\n\n")[1].replaceAll("\n", " ");

test("variations, marks and comments are shown, kept and saved", async (t) => {
  const { server, player, page } = await visit(t);
  const opening = "{Prepared.} 1. e4 $5 $14 ({Or} 1. d4 $1 {solid} 1... d5 (1... c5)) (1. e4 c5)";
  await player.openPosition(`${opening} 1... resign`);
  assert.equal((await player.moves())[0], "e4!? +=");
  await player.press("d4!");
  await player.sees("#status", "Or d4 solid");
  await player.type("b5");
  await player.sees(".side-line [aria-current]", "b5");
  await page.keyboard.press("Home");
  await player.sees("#status", "Prepared.");
  const whole = `${opening.replace("c5))", "c5) (1... b5))")} 1... resign 1.5-0-1.5`;
  assert.equal(movetext(await player.record()), whole);

  const saved = () => readFileSync(join(server.state, "tertius/gui.json"), "utf8");
  await until(() => saved().includes("b7b5"), "the save");
  await page.reload();
  await player.sees(".side-line", "b5");
  assert.equal(movetext(await player.record()), whole);

  // A line that is tried after the last move has no move to replace.
  await player.openPosition("1. e4 2-1-0");
  await player.type("d5");
  await player.sees(".side-line", "d5");
  const record = await player.record();
  assert.equal(movetext(record), "1. e4 (1. e4 d5) 2-1-0");
  await player.openPosition(record);
  assert.deepEqual(await page.locator(".side-line button").allTextContents(), ["d5"]);
});

test("the state of the first release opens whole", async (t) => {
  const state = scratchDirectory();
  cpSync(new URL("saved-by-1.0.0.json", import.meta.url), join(state, "tertius/gui.json"));
  const { player } = await visit(t, { state });
  await player.sees(".side-line [aria-current]", "h9");
  const record = await player.record();
  assert.match(record, /\[White "Ann"\]/);
  assert.equal(movetext(record), "1. e4 {best by far} 1... d5 i9 (1... h9) *");
});

test("markup in tags, comments and engine names stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)><i>hi</i>";
  const game = `[Event "${markup}"]\n[White "${markup}"]\n\n1. d4 {${markup}} *\n\n`;
  const file = join(scratchDirectory(), "tournament.pgn");
  writeFileSync(file, `[White "Ann"]\n\n1. e4 *\n\n${game}[White "Bo"]\n\n1. Ke4 *\n`);
  const { player, page } = await visit(t, { engines: [mockEngine(markup, "")], args: [file] });
  await player.sees("#open-games", /cannot be read.*line 12/s);
  await page.getByLabel("Filter the games").fill("onerror");
  await page.locator("#open-games button").click();
  for (const place of ["#plate-0", "#game-title", "#status", "#analysis-engine"]) {
    await player.sees(place, markup);
  }
  assert.equal(await page.locator("img[src=x], i").count(), 0);
  await player.press("Save");
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Save file")]);
  assert.ok(readFileSync(await download.path(), "utf8").includes(`[White "${markup}"]`));
  await player.paste("1. e4 e4 *");
  await player.sees("#open-error", /line 1/i);
  await page.locator("#open-file").setInputFiles(file);
  await page.getByRole("button", { name: "1. Ann" }).click();
  await player.piece("white pawn on e4").waitFor();
});

test("a killed engine gives a message and a way to go on", async (t) => {
  const { server, player } = await visit(t, { engines: [ENGINE] });
  await player.newGame({ seats: ["Person", 1, "Person"], first: "Red" });
  await player.sees("#status", "Black to move");
  for (const pid of server.engines()) process.kill(pid, "SIGKILL");
  await player.click("h11", "h10");
  await player.awaitMoves(2);
  await player.click("a2", "a3");
  await player.sees("#trouble", /Red cannot move.*signal 9/);
  await player.press("Restart the engine");
  await player.awaitMoves(4);
});

test("a move shows while an engine hangs, and a clock runs out", async (t) => {
  const { player } = await visit(t, { engines: [mockEngine("Silent", "")] });
  await player.newGame({ first: "White", minutes: 0.05 });
  await player.click("e2", "e4");
  await player.piece("white pawn on e4").waitFor();
  await player.sees("#status", /Red loses.*Red ran out of time/s);
  assert.match(await player.record(), /\[Termination "time-forfeit"\].*resign \{time forfeit\}/s);
});

test("engines take a draw by their score", async (t) => {
  const { player } = await visit(t);
  const seats = ["Person", 1, 1];
  await playFrom(player, "wK7/wP7/8/8/1rK1rQrQ3/8/8/8/5bK2/8/8/8 w", {}, seats);
  await player.press("Offer draw");
  await player.sees("#notice", /^Red (and Black )?declines? the draw/);
  await playFrom(player, "wK7/wRwR2wR3/8/8/1rK6/8/8/8/5bK2/8/8/8 w", {}, seats);
  await player.press("Offer draw");
  await player.sees("#status", "The players agreed to a draw.");
});

test("it fits a phone, follows dark mode, and works by touch and by keys", async (t) => {
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, colorScheme: "dark" };
  const { player, page } = await visit(t, phone);
  await player.newGame({ seats: PEOPLE, first: "White" });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.ok(Number(background.match(/\d+/)[0]) < 60, background);
  await player.tap("e2", "e4");
  await player.awaitMoves(1);
  await player.type("e5");
  await player.sees("#notice", /e5/i);
  await page.keyboard.press("Escape");
  await player.type("d5");
  await player.awaitMoves(2);
  assert.equal(await page.locator(".last").count(), 4);
  await page.keyboard.press("t");
  await player.sees("#plate-0", "Red");
  await page.keyboard.press("u");
  await player.awaitMoves(1);
});

test("a move made while waiting is played on one's turn", async (t) => {
  const { player } = await visit(t);
  await player.newGame({ first: "White" });
  let letEnginesMove;
  const gate = new Promise((resolve) => (letEnginesMove = resolve));
  await player.page.route("**/api/search", (route) => gate.then(() => route.continue()));
  await player.click("e2", "e4");
  await player.sees("#status", "Red is thinking");
  await player.click("a2", "a3");
  assert.equal(await player.page.locator(".premove").count(), 2);
  letEnginesMove();
  await player.awaitMoves(6);
  assert.equal((await player.moves())[3], "a3");
});
