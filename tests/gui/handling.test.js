// Getting about the page: typing, keys, the focus, and small screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IN_FIREFOX, PEOPLE } from "./player.js";
import { until } from "./server.js";
import { visit } from "./visit.js";

const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.textContent);

test("a move that is dragged or typed while waiting is played on one's turn", async (t) => {
  const { player, page } = await visit(t);
  await player.newGame({ first: "White" });
  let release = await player.holdEngines();
  await player.click("e2", "e4");
  await player.sees("#status", "Red is thinking");
  await player.click("a2", "a3");
  assert.equal(await page.locator(".premove").count(), 2);
  await release();
  await player.awaitMoves(6);
  assert.equal((await player.moves())[3], "a3");

  await player.newGame({ first: "White" });
  release = await player.holdEngines();
  await player.type("Nf3", "h3");
  await player.sees("#notice", "h3 will be played on your turn");
  await release();
  await player.awaitMoves(6);
  assert.equal((await player.moves())[3], "h3");
});

test("typing asks for a promotion's piece, and no word acts by accident", async (t) => {
  const { player, page } = await visit(t);
  await player.playFrom("1wK6/8/8/8/1rK5rR/6wP1/8/8/5bK2/8/8/8 w");
  await player.type("bxa8");
  await until(async () => (await page.locator("#promotion :focus").count()) === 1, "the choice");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await player.piece("white bishop on a8").waitFor();
  await player.type("sure");
  await player.sees("#notice", "sure");
  await page.keyboard.press("Escape");
  await player.type("resign");
  await player.press("Play on");
  assert.equal((await player.moves()).length, 1);
  await player.type("t");
  await player.sees("#plate-0", "Red");
  await player.type("u");
  await player.awaitMoves(0);
  await player.type("Kc1");
  await player.awaitMoves(1);
  await page.keyboard.press("Control+z");
  await player.awaitMoves(0);
});

test("lists take the arrow keys, and the focus outlasts an action", async (t) => {
  const { player, page } = await visit(t);
  await player.newGame({ first: "White" });
  await page.locator("#hint").press("Enter");
  await page.locator(".arrow.best").waitFor();
  assert.equal(await focused(page), "hint");
  await player.type("e4");
  await player.awaitMoves(3);
  await page.locator("#moves").press("ArrowLeft");
  await until(
    async () => (await focused(page)) === (await player.moves())[1],
    "the focus to follow",
  );
  await page.locator("#resign").press("Enter");
  await player.press("Resign");
  await page.locator("#analyse-game").press("Enter");
  assert.equal(await focused(page), "status");

  await page.keyboard.press("Home");
  await page.locator("#lines li:nth-child(2) .dotted").nth(1).waitFor();
  await page.locator("#lines .score").first().focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await page.locator("#lines li:nth-child(2) .dotted:focus").count(), 1);
  await page.keyboard.press("Enter");
  await player.sees("#status", "Red to move");
  assert.equal(await page.locator("#lines li:nth-child(2) :focus").count(), 1);
});

test("the board, the clocks and the controls fit small screens", async (t) => {
  const { player, page } = await visit(t);
  await player.openPosition("wK7/8/8/8/1rK6/8/8/8/5bK2/8/8/8[wPwNwBwRwQrPrNrBrRrQbPbNbBbRbQ] w", {
    variant: "reale",
  });
  await player.newGame({ fromHere: true, seats: PEOPLE, minutes: 30 });
  await player.type("N@e4");
  const clocks = [0, 1, 2].map((place) => `#plate-${place} .clock`);
  const always = ["#board .frame", ...clocks, "#plate-0 .hand", "#move-text", "#to-end", "#help"];
  for (const [mode, last] of [
    ["Play", "#resign"],
    ["Analyse", "#delete-line"],
  ]) {
    await player.press(mode);
    for (const [width, height] of [
      [320, 568],
      [667, 375],
      [844, 390],
      [1366, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => scrollTo(0, 0));
      await player.assertInSight(...always, last, "#status-headline");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  }
  for (const [width, height] of [
    [320, 568],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    await player.paste("1. e4 e4 *");
    await player.sees("#open-error", /line 1/i);
    await player.assertInSight("#open-error");
    await page.keyboard.press("Escape");
    await player.type("Qz9");
    await player.sees("#notice", "Qz9");
    await player.assertInSight("#notice");
  }
});

test(
  "it follows dark mode, and works by touch",
  { skip: IN_FIREFOX && "Firefox cannot be told to" },
  async (t) => {
    const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, colorScheme: "dark" };
    const { player, page } = await visit(t, phone);
    await player.newGame({ seats: PEOPLE, first: "White" });
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.ok(Number(background.match(/\d+/)[0]) < 60, background);
    await player.tap("e2", "e4");
    await player.awaitMoves(1);
    await player.tap("d7", "d5");
    await player.awaitMoves(2);
    assert.equal(await page.locator(".last").count(), 4);
    await page.getByRole("button", { name: "e4" }).tap();
    await player.sees("#status", "Looking back");
  },
);
