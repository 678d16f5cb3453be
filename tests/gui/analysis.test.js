// Analysis: the review and its marks, the engine's lines, and the position editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { movetext } from "./player.js";
import { ENGINE, until } from "./server.js";
import { visit } from "./visit.js";

/** The figures are given, with more nodes than a review uses, so that no search changes them. */
const judged = (points, best = "") => `{[%points ${points} 9e9 ${best}]}`;

const bar = (page) => page.locator("#points-bar span").allTextContents();

test("a lost queen is a blunder, whose loss is the fall in the bar", async (t) => {
  const { player, page } = await visit(t, { engines: [ENGINE] });
  await player.openPosition("1. d4 c6 i10 2. Qd3 Nj6 Nf10 3. Qb5 cxb5");
  await player.sees("#review-state", /\d bad move/);
  await player.stopAnalysis();
  await player.press("Qb5??");
  await player.sees("#status", /White played Qb5, .*blunder.* It loses a queen\. Best was/);
  const [, loss, from, to] = (await player.text("#status")).match(
    /away (\S+) points \((\S+) to (\S+)\)/,
  );
  assert.equal((await bar(page))[0], to);
  await page.keyboard.press("ArrowLeft");
  await player.sees("#status", "White to move");
  assert.equal((await bar(page))[0], from);
  assert.equal(loss, (from - to).toFixed(2));
  assert.match(movetext(await player.record()), /3\. Qb5 \$4 cxb5/);
});

test("a move that allows a joint mate is told so, with the line", async (t) => {
  const { player, page } = await visit(t, { engines: [ENGINE] });
  await player.stopAnalysis();
  await player.openPosition(
    "1. Nf3 c5 l10 2. d4 k5 h9 3. d5 Na6 f9 4. Bd2 Nc7 e10 5. Nc3 Nl6 Ne11 6. Ng1 b5 Rg12 " +
      "7. h4 j6 l9 8. Bf4 Qj7",
  );
  await player.press("Save");
  await player.openPosition(await page.locator("#save-dialog[open] #save-fen").inputValue());
  await player.type("l5");
  await player.sees(".round:last-child", "8l5");
  await page.getByLabel("Engine on").check();
  await player.sees("#review-state", "1 bad move");
  await player.sees("#status", /It allows a joint mate by White and Red: Bxj11\+ \S+#\./);
  await player.press("Show the line");
  await player.sees("#status", "Black is checkmated");
});

test("marks lead to the better move, from one to the next and to the worst", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  await player.openPosition(
    `${judged("1-1-1", "e4")} 1. a4 ${judged("0.85-1.05-1.1", "j6")} j6 ${judged("0.9-0.8-1.3", "i9")} ` +
      `k9 ${judged("0.9-1.6-0.5", "d4")} 2. a5 ${judged("0.9-1.6-0.5")} Ql5 ${judged("0.9-1.6-0.5", "i10")} ` +
      `j10 ${judged("1.2-1.6-0.2", "d3")} 3. h3 ${judged("1.2-1.6-0.2", "a6")} Ql9 ${judged("1-2-0")}`,
  );
  // The fall after j6, which was the best move, is no fault of that move.
  assert.deepEqual(
    (await player.markedMoves()).filter((move) => move.includes("?")),
    ["a4?", "k9??", "j10??"],
  );
  await player.press("Worst");
  await player.sees(
    "#status",
    "k9, the game’s worst blunder, which gave away 0.80 points (1.30 to 0.50)",
  );
  await page.keyboard.press("]");
  await player.sees("#status", "j10, a blunder that gave away 0.30");
  await player.press("Previous bad move");
  await page.keyboard.press("[");
  await player.sees("#status", "a4, a mistake that gave away 0.10");
  await player.press("Try e4");
  await player.sees(".side-line [aria-current]", "e4");

  // White's last move lets Red take the king at once.
  await player.openPosition(
    '[FEN "wK7/8/8/8/1rK4rR1/8/8/8/5bK2/8/8/8 b"]\n[Variant "kingcapture"]\n\n1... Kj11 2. Kb1 Rxb1',
  );
  await page.getByLabel("Engine on").check();
  await player.sees("#review-state", /\d bad move/);
  await page.locator("#graph .worst").click();
  await player.sees("#status", /Kb1, .*It allows a win: Rxb1\. Best was Ka2/);
  await page.locator(".arrow.better").waitFor();
});

test("the better move shows when the blunder ended the game", async (t) => {
  const { player, page } = await visit(t, { engines: [ENGINE] });
  await player.openPosition(
    `[FEN "wK7/8/8/8/wR2bN2rK1/8/8/8/5bK2/8/8/8 b"]\n\n${judged("1-0.5-1.5", "Kj11")} 1... Nj6`,
  );
  await player.sees("#review-state", "1 bad move");
  await page.keyboard.press("Home");
  await page.locator("#graph .fault").click();
  await player.sees("#status", /White wins.*Black played Nj6#, a blunder.*Best was Kj11/s);
  await page.locator(".arrow.better").waitFor();
});

test("a held click on a line's fourth move plays the four that were shown", async (t) => {
  const { player, page } = await visit(t, { engines: [ENGINE] });
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    const shown = () => [...document.querySelectorAll("#lines li:first-child .dotted")];
    addEventListener("pointerdown", ({ target }) => {
      window.pressed = shown()
        .slice(0, shown().indexOf(target) + 1)
        .map((move) => move.textContent);
    });
  });
  const played = [];
  for (let clicks = 0; clicks < 3; clicks++) {
    const fourth = page.locator("#lines li:first-child .dotted").nth(3);
    await player.sees("#search-figures", /depth ([5-9]|\d\d)/);
    const figures = await player.text("#search-figures");
    const changes = () =>
      until(async () => (await player.text("#search-figures")) !== figures, "news");
    await player.hold(fourth, changes);
    played.push(...(await page.evaluate(() => window.pressed)));
    await player.awaitMoves(played.length);
  }
  assert.ok(played.length >= 9, String(played));
  assert.deepEqual(await player.moves(), played);
});

test("a held click in the list counts while engines add to it", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  const release = await player.holdEngines();
  await player.openPosition("1. e4 d5 i9 2. Nf3 *");
  await player.press("Play");
  for (const seat of ["White", "Red", "Black"])
    await page.getByLabel(`${seat} player`).selectOption({ index: 1 });
  await player.press("Play on");
  await player.sees("#status", "Red is thinking");
  await player.hold(page.getByRole("button", { name: "d5" }), async () => {
    await release();
    await until(async () => (await player.moves()).length > 5, "the engines");
  });
  await player.sees("#moves [aria-current]", "d5");
});

test("side lines and pasted positions have the numbers that Save writes", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  await player.openPosition("wK7/wP7/8/8/1rK6/8/8/8/5bK2/8/8/8 r - - 0 61");
  await player.type("Kk7", "Kj11", "a3");
  await player.awaitMoves(3);
  await player.press("Kk7");
  await player.type("Kk11", "a4", "Kk6");
  await player.sees(".side-line", "21...Kk1122.a4Kk6");
  assert.deepEqual(await page.locator(".round:not(.heading) > span").allTextContents(), [
    "21",
    "22",
  ]);
  assert.equal(movetext(await player.record()), "21... Kk7 Kj11 (21... Kk11 22. a4 Kk6) 22. a3 *");
});

test("the editor sets up a position, and says what is wrong with one", async (t) => {
  const { player, page } = await visit(t);
  const fen = (expected) =>
    until(async () => (await page.locator("#edit-fen").inputValue()) === expected, expected);
  await player.stopAnalysis();
  await player.press("Edit");
  await player.press("Kings only");
  await fen("4wK3/8/8/8/4rK3/8/8/8/4bK3/8/8/8 w - - 0 0");
  await player.click("b1");
  await player.sees("#edit-error", /pawn/i);
  assert.equal(await page.getByRole("button", { name: "Analyse it" }).isEnabled(), false);
  await player.drag("b1", "b2");
  await page.getByRole("radio", { name: "white rook" }).check();
  await player.click("a1", "h1", "c3");
  await page.getByRole("radio", { name: "Remove pieces" }).check();
  await player.click("c3");
  await player.drag(page.getByRole("radio", { name: "red queen" }), "l5");
  await page.locator("#castles-a1").uncheck();
  await page.getByLabel("Rule set").selectOption("reale");
  await page.getByLabel("To move").selectOption("Black");
  await player.enterNumber("black knights in hand", 2);
  const made = "wR3wK2wR/1wP6/8/8/4rK3/8/8/rQ7/4bK3/8/8/8[bNbN] b h1 - 0 0";
  await fen(made);
  await player.press("Play from here");
  await player.sees("#new-dialog[open]", "New game");
  await player.newGame({ seats: ["Person", "Person", "Person"] });
  await player.type("N@e4");
  await player.awaitMoves(1);
  assert.ok((await player.record()).includes(`[FEN "${made}"]`));

  await player.press("Edit");
  await page.locator("#edit-fen").fill("wK7/8/8/8/rR7/8/8/8/5bK2/8/8/8 w - - 0 0 rw");
  await page.locator('#edit-board [aria-label="frozen red rook on l8"]').waitFor();
  await player.press("Analyse it");
  await player.piece("frozen red rook on l8").waitFor();
  assert.equal((await player.keptGames(3)).filter((row) => row.startsWith("A position")).length, 2);
});

test("the editor's presets", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  await player.press("Edit");
  async function preset(name) {
    await page.locator("#edit-fen").fill("");
    await player.press(name);
    await until(() => page.getByRole("button", { name: "Analyse it" }).isEnabled(), name);
    const [board, , castling] = (
      await until(() => page.locator("#edit-fen").inputValue(), name)
    ).split(" ");
    const rows = board.replace(/[wrb]/g, "").split("/");
    return { rows: [rows[0], rows[4], rows[8]], castling };
  }
  const castling = "a1,h1,l8,a8,h12,l12";
  assert.deepEqual(await preset("Displacement: king and queen"), {
    rows: Array(3).fill("RNBKQBNR"),
    castling,
  });
  assert.deepEqual(await preset("Displacement: knights and bishops"), {
    rows: Array(3).fill("RBNQKNBR"),
    castling,
  });
  const [one, two] = [await preset("Randomized"), await preset("Randomized")];
  assert.deepEqual([one.castling, two.castling], ["-", "-"]);
  for (const row of one.rows) assert.equal([...row].sort().join(""), "BBKNNQRR");
  assert.ok(new Set([...one.rows, ...two.rows]).size > 2, "each row is shuffled on its own");
});
