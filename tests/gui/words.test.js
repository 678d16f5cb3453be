// Special moves and endings are shown and put in words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./visit.js";

test("drops, captures into the hand, rebirths and castling", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  await player.openPosition("wK7/8/8/8/1rK6/7wP/8/8/5bK2/8/8/8 w", { variant: "classic" });
  await player.click("a7", "a8");
  await player.press("knight");
  await player.piece("white knight on a8").waitFor();

  await player.openPosition("wK7/8/8/8/1rK6/8/8/8/5bK2/8/8/8[wNrP] w", { variant: "reale" });
  await player.click(page.getByLabel("white knight in hand: 1"), "e4");
  await player.sees("#status", "White dropped a knight on e4.");
  await player.drag(page.getByLabel("red pawn in hand: 1"), "d5");
  await player.awaitMoves(2);
  assert.deepEqual(await player.moves(), ["N@e4", "P@d5"]);
  assert.equal(await page.locator(".hand button").count(), 0);

  await player.openPosition("wK7/wR7/8/rQ7/1rK6/8/8/8/5bK2/8/8/8 w", { variant: "circe" });
  await player.click("a2", "a4");
  await player.sees("#status", "White took Red’s queen on a4, and it is reborn on i8.");
  await player.piece("red queen on i8").locator(".reborn").waitFor();
  await player.openPosition("wK7/wR7/8/rQ7/3rK4/8/8/8/5bK2/8/8/8 w", { variant: "circe" });
  await player.click("a2", "a4");
  await player.sees("#status", "queen on a4. Its starting cell is occupied, so it is not reborn.");

  await player.openPosition("4wK2wR/8/8/8/6rK1/8/8/8/5bK2/8/8/8 w", { variant: "uwa" });
  await player.type("O-O");
  await player.sees("#status", "the king went from e1 to g1, and the rook went from h1 to f1");
  assert.equal(await page.locator(".last").count(), 4);

  const rules = { variant: "classic", chess960: true };
  await player.openPosition("6wKwR/8/8/8/6rK1/8/8/8/5bK2/8/8/8 w h1", rules);
  await player.click("g1");
  await player.sees(".castle-label", "O-O");
  await player.click("h1");
  await player.sees(
    "#status",
    "White castled: the king stayed on g1, and the rook went from h1 to f1.",
  );
  await player.piece("white rook on f1").waitFor();
  assert.equal(await page.locator(".last").count(), 3);
});

test("news stays until the person has moved", async (t) => {
  const { player } = await visit(t);
  const fen = "wK7/wR7/8/rQ~7/1rK6/8/8/8/5bK2/8/8/8 w";
  await player.playFrom(fen, { variant: "reale" }, ["Person", 1, 1]);
  await player.click("a2", "a4");
  await player.awaitMoves(3);
  await player.sees(
    "#status",
    /Your move\s+White took Red’s queen on a4 into the hand, as a pawn\./,
  );
  await player.type("Kb1");
  await player.awaitMoves(6);
  assert.doesNotMatch(await player.text("#status"), /into the hand/);
});

test("fallen armies and surprising endings are put in words", async (t) => {
  const { player } = await visit(t);
  await player.stopAnalysis();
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

  await player.openPosition("4wK3/8/8/8/4rK3/8/8/8/bK2rN3wR/bPbP6/8/8 r");
  await player.type("Nj11");
  await player.sees(
    "#status",
    /White wins.*Red’s move Nj11 uncovered that attack and so made the mate/s,
  );
  await player.openPosition("4wK3/8/8/8/4rK3/8/8/8/bK6wR/bPbP6/8/8 r");
  await player.type("Kd7");
  await player.sees("#status", "Red had one more move, which did not lift it");
  await player.openPosition("4wK3/8/8/8/4rK3/8/8/8/bK6wR/bP7/8/2rR5 r");
  await player.type("Rg9");
  await player.sees("#status", "Red’s move Rg9 took away the last defence and so made the mate");

  await player.openPosition("wK7/8/8/8/wR5rK1/8/8/8/5bK2/8/8/8 w", { variant: "kingcapture" });
  await player.type("Rxb8");
  await player.sees("#plate-1 small", /^out$/);
});

test("atomic, antichess and extinction", async (t) => {
  const { player, page } = await visit(t);
  await player.stopAnalysis();
  await player.openPosition("wK7/wR7/1bN6/rQbP6/1rK6/8/8/8/5bK2/8/8/8 w", { variant: "atomic" });
  await player.click("a2", "a4");
  await player.sees(
    "#status",
    "Red’s queen on a4. The blast also took White’s rook and Black’s knight.",
  );
  assert.deepEqual(
    [await page.locator(".blast").count(), await page.locator(".burst").count()],
    [2, 1],
  );
  await player.openPosition("7wK/wR7/1bK6/rQrK6/8/8/8/8/8/8/8/8 w", { variant: "atomic" });
  await player.type("Rxa4");
  await player.sees("#status", /White wins; Red and Black tie\s+White blew up both other kings/);
  await player.sees("#plate-1 .clock", "½ pt");
  await player.sees("#moves .result", "2 – ½ – ½");
  assert.match(await player.record(), /\[Result "2-0.5-0.5"\]/);

  await player.playFrom("wR7/8/8/8/rK6rR/8/8/8/5bK2/8/8/8 r", { variant: "antichess" });
  await player.sees("#status", "Red must capture.");
  assert.equal(await page.locator(".forced").count(), 1);
  await player.click("a8", "a1");
  await player.sees(
    "#status",
    /White wins, Red loses\s+White has no pieces left. Black has fewer pieces than Red: 1 to 2/,
  );
  await player.openPosition("8/wP7/rP7/8/rK7/8/8/8/5bK2/1bP6/8/8 b", { variant: "antichess" });
  await player.type("g10");
  await player.sees("#status", "White has no move. Red and Black have 2 pieces each.");

  const [white, red, black] = [
    "wRwNwBwQwK3/7wP/8/8",
    "rRrNrBrQrK2rN/rP7/8/8",
    "bRbNbBbQbK3/1bP6/8/8",
  ];
  await player.playFrom(`${white}/${red}/${black} w`, { variant: "extinction" });
  await player.type("Rxa8");
  await player.sees(
    "#status",
    "White took Red’s knight on a8, which leaves the one on k8 the last.",
  );
  await player.piece("last red knight on k8").locator(".vital").waitFor();
  await player.type("l6", "g10", "Qxd8");
  await player.sees("#status", /White wins, Red loses\s+White took Red’s last king/);
  await page.keyboard.press("ArrowLeft");
  await player.sees("#plate-1", "attacked");
  await player.openPosition(`${white}/rRrNrBrQrK3/rP6wP/8/8/${black} r`.replace("7wP", "8"), {
    variant: "extinction",
  });
  await player.sees("#status", "Red’s last king is attacked.");
  await player.type("l6", "g10", "a8");
  await player.sees("#promotion", "your last pawn");
  await player.press("king");
  await player.sees("#status", /White loses; Red and Black draw\s+White promoted their last pawn/);

  await player.press("Help");
  await player.sees("#help-rules", "one piece of every type");
  await page.getByLabel("The rules of").selectOption("antichess");
  await player.sees("#help-rules", "If you can capture, you must");
});
