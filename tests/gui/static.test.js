// What is particular to the board as static files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { ENGINE } from "./server.js";
import { staticOnly, visit } from "./visit.js";

test("after one visit it plays any rule set without its server", staticOnly, async (t) => {
  const { server, player, page } = await visit(t);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  server.stop();
  await player.load();
  await player.newGame({ rules: "Reale", first: "White" });
  await player.type("e4");
  await player.awaitMoves(3);
  await player.keptGames(1);
});

test(
  "each rule set searches with the network that the native engine has",
  staticOnly,
  async (t) => {
    const { page } = await visit(t);
    const searches = await page.evaluate(async () => {
      const backend = await import(new URL("backend.js", location.href));
      const found = [];
      for (const radio of document.querySelectorAll("[name=variant]")) {
        const start = await backend.start({ variant: radio.value, arrangement: 518, first: 0 });
        const request = { ...start, moves: [], slot: 0, engine: 0, limits: { nodes: 500 } };
        found.push([radio.value, (await backend.search(request).result).lines[0].points]);
      }
      return found;
    });
    assert.ok(searches.length >= 7);
    for (const [variant, points] of searches) {
      const options = [`UCI_Variant value ${variant}`, "UCI_ShowPoints value true"];
      const input = `${options.map((option) => `setoption name ${option}\n`).join("")}go nodes 500`;
      const native = [
        ...execFileSync(ENGINE, { input, encoding: "utf8" }).matchAll(/points ([\d ]+) /g),
      ];
      assert.equal(
        points.map((share) => Math.round(1000 * share)).join(" "),
        native.at(-1)[1],
        variant,
      );
    }
  },
);
