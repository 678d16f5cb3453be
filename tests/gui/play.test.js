// Playing a game, from the first click to its end.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PEOPLE, movetext } from "./player.js";
import { ENGINE, RANDOM_ENGINE, mockEngine, scratchDirectory, until } from "./server.js";
import { serverOnly, visit } from "./visit.js";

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
  for (const seat of ["Red", "Black"]) await page.getByLabel(`${seat} level`).selectOption("16");
  await player.newGame({ rules: "King capture", first: "White" });
  await player.click("e2", "e4");
  // White's king walks up the board, until one of the engines takes it.
  const king = page.locator('#board .piece[aria-label^="white king"]');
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
  await player.sees("#status", /gave away [\d.]+ points|allows a joint win/);
  await page.keyboard.press("Home");
  await player.sees("#search-figures", /depth \d+ · [\d.]+ [kM]n\/s/);
  await page.locator("#lines .dotted").nth(2).waitFor();
  await page.locator(".arrow.best").waitFor();
  const shares = (await page.locator("#points-bar span").allTextContents()).map(Number);
  assert.ok(Math.abs(shares[0] + shares[1] + shares[2] - 3) < 0.03, String(shares));
  await player.click("a2", "a3");
  await player.sees(".side-line [aria-current]", "a3");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await player.sees(".round [aria-current]", "e4");
});

test("markup in tags, comments and engine names stays text", serverOnly, async (t) => {
  const markup = "<img src=x onerror=alert(1)><i>hi</i>";
  const game = `[Event "${markup}"]\n[White "${markup}"]\n\n1. d4 {${markup}} *\n\n`;
  const file = join(scratchDirectory(), "tournament.pgn");
  writeFileSync(file, `[White "Ann"]\n\n1. e4 *\n\n${game}[White "Bo"]\n\n1. Ke4 *\n`);
  const { player, page } = await visit(t, { engines: [mockEngine(markup, "")], args: [file] });
  await player.sees("#found-games", /cannot be read.*line 12/s);
  await page.getByLabel("Search the text’s games").fill("onerror");
  await page.locator("#found-games button").click();
  for (const place of ["#plate-0", "#game-title", "#status", "#analysis-engine"]) {
    await player.sees(place, markup);
  }
  assert.equal(await page.locator("img[src=x], i").count(), 0);
  await player.press("Save");
  assert.ok((await player.download("Save file")).includes(`[White "${markup}"]`));
  await player.paste("1. e4 e4 *");
  await player.sees("#open-error", /line 1/i);
  await page.locator("#open-file").setInputFiles(file);
  await page.getByRole("button", { name: "1. Ann" }).click();
  await player.piece("white pawn on e4").waitFor();
});

test("a killed engine gives a message and a way to go on", serverOnly, async (t) => {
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

  for (const pid of server.engines()) process.kill(pid, "SIGKILL");
  await player.type("h9", "a4");
  await player.press("Play Red myself");
  await player.sees("#status", "Red to move");
  const record = await player.record();
  assert.match(record, /\[Red "Person"\].*\[RedType "human"\]/s);
  assert.match(movetext(record), /a4 \{Person takes Red’s seat from Tertius/);
});

test("a move shows while an engine hangs, and a clock runs out", async (t) => {
  const { player, page } = await visit(t);
  await player.holdEngines();
  await player.newGame({ first: "White", minutes: 0.05 });
  await player.click("e2", "e4");
  await player.piece("white pawn on e4").waitFor();
  await player.press("Offer draw");
  await page.keyboard.press("Home");
  await player.sees("#status", /Red loses.*Red ran out of time.*looking back/s);
  assert.deepEqual(await player.moves(), ["e4", "out of time"]);
  assert.match(await player.record(), /\[Termination "time-forfeit"\].*resign \{time forfeit/s);
  await player.press("Take back");
  await player.sees("#status", "Your move");
  assert.deepEqual(await page.locator(".clock").allTextContents(), Array(3).fill("0:03.0"));
});

test("an offer of a draw ends when a flag falls", async (t) => {
  const { player, page } = await visit(t);
  const release = await player.holdEngines();
  await player.newGame({
    rules: "Survival",
    seats: ["Person", 1, "Person"],
    first: "Red",
    minutes: 0.05,
  });
  await player.press("Offer draw");
  await player.press("White");
  await player.awaitMoves(1);
  await release();
  await player.sees("#notice", "lapsed");
  assert.equal(await page.locator("#ask-dialog").isVisible(), false);
  await player.sees("#status", /Black to move.*Red is out/s);
});

test("the clocks wait behind a dialog", async (t) => {
  const { player, page } = await visit(t);
  await player.newGame({ seats: PEOPLE, first: "White", minutes: 0.15 });
  await player.type("e4", "d5", "i9");
  await player.sees("#plate-0 .clock", "0:08");
  await player.press("Help");
  await player.sees("#help-dialog", /Chess960.*shuffled home row.*level 0 is a beginner/s);
  const stopped = await player.text("#plate-0 .clock");
  await page.waitForTimeout(400);
  assert.equal(await player.text("#plate-0 .clock"), stopped);
  await player.press("Close");
  await until(async () => (await player.text("#plate-0 .clock")) < stopped, "the clock to run");
});

test("among people, each resigns and agrees for themselves", async (t) => {
  const { player, page } = await visit(t);
  await player.newGame({ seats: PEOPLE, first: "White" });
  await player.press("Offer draw");
  await player.press("Black");
  await player.sees("#ask-text", "Black offers a draw. Does White accept?");
  await page.getByRole("button", { name: "Accept the draw" }).dblclick({ delay: 30 });
  await player.sees("#ask-text", "Does Red accept?");
  await player.press("Play on");
  await player.type("e4", "resign");
  await player.sees("#ask-text", "Who resigns?");
  await player.press("Black");
  await player.sees("#status", /Black loses; White and Red draw\s+Black resigned/);

  await player.newGame({ rules: "Survival", first: "White" });
  await player.press("Resign");
  await player.press("Red");
  await player.sees("#status", "Red resigns on their turn");
  await player.type("e4");
  await player.sees("#status", /Black to move.*Red is out/s);
});

test(
  "an engine that is not Tertius plays, and is asked for no more than it offers",
  serverOnly,
  async (t) => {
    const { player, page } = await visit(t, { engines: [RANDOM_ENGINE] });
    await page.locator("#new-chess960").check();
    await player.press("Start game");
    await player.sees("#new-error", "Random does not play these rules");
    await page.locator("#new-chess960").uncheck();
    await player.newGame({ first: "White" });
    await player.type("Nf3");
    await player.awaitMoves(3);
    await player.press("Offer draw");
    await player.sees("#notice", "Red and Black decline");
    assert.match(await player.record(), /\[Red "Random"\]/);
    await player.press("Analyse");
    await player.type("a3");
    await player.sees(".side-line", "a3");
    for (const absent of ["#points-bar", "#review", "#trouble"])
      assert.equal(await page.locator(absent).isVisible(), false, absent);
  },
);

test("engines take a draw by their score", async (t) => {
  const { player } = await visit(t);
  const seats = ["Person", 1, 1];
  await player.playFrom("wK7/wP7/8/8/1rK1rQrQ3/8/8/8/5bK2/8/8/8 w", {}, seats);
  await player.press("Offer draw");
  await player.sees("#notice", /^Red (and Black )?declines? the draw/);
  await player.playFrom("wK7/wRwR2wR3/8/8/1rK6/8/8/8/5bK2/8/8/8 w", {}, seats);
  await player.press("Offer draw");
  await player.sees("#status", "The players agreed to a draw.");
});
