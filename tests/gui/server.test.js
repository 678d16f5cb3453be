// The program as a whole: its command line, socket, files and processes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { GUI, isAlive, scratchDirectory, startServer, until } from "./server.js";

function run(...args) {
  const env = { ...process.env, XDG_STATE_HOME: scratchDirectory() };
  return spawnSync(GUI, ["--no-browser", ...args], { encoding: "utf8", env, timeout: 60_000 });
}

function statusOf(address, headers, body) {
  return new Promise((resolve, reject) => {
    const sent = request(address, { method: "POST", headers, agent: false }, ({ statusCode }) => {
      resolve(statusCode);
      sent.destroy();
    });
    sent.on("error", reject).flushHeaders();
    if (body) sent.end(body);
  });
}

async function startEndlessSearch(server) {
  const { window } = await server.call("hello");
  const start = await server.call("start", { variant: "classic", arrangement: 518, first: 0 });
  const search = { window, slot: 3, engine: 0, ...start, moves: [], limits: {} };
  const { id } = await server.call("search", search);
  const report = () => server.call("report", { window, slot: 3, id, seen: 0 });
  await until(async () => (await report()).lines.length > 0, "a line");
}

test("the command line", async (t) => {
  const { port } = new URL((await startServer(t)).address);
  for (const [args, status, text] of [
    [["--help"], 0, /^Usage: tertius-gui/],
    [["--version"], 0, /^tertius-gui \d+\.\d+\.\d+/],
    [["--colour"], 2, /unknown option: --colour/],
    [["--port"], 2, /needs a value: --port/],
    [["--port", "65536"], 2, /0 to 65535/],
    [["a.pgn", "b.pgn"], 2, /only one file/],
    [["--port", port], 1, /cannot listen on port/],
    [["--engine", "./no-such-engine"], 1, /no-such-engine/],
    [["no-such-game.pgn"], 1, /no-such-game.pgn: No such file/],
  ]) {
    const result = run(...args);
    assert.equal(result.status, status, args.join(" "));
    assert.match(status === 0 ? result.stdout : result.stderr, text);
  }
});

test("the browser is given the printed address, whose token is new each time", async (t) => {
  const opened = join(scratchDirectory(), "opened");
  const env = { BROWSER: `sh -c 'echo "$1" >"$0.new" && mv "$0.new" "$0"' '${opened}'` };
  const [{ address }, other] = [await startServer(t, { env }), await startServer(t)];
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  assert.notEqual(new URL(address).pathname, new URL(other.address).pathname);
  await until(() => existsSync(opened), "the browser");
  assert.equal(readFileSync(opened, "utf8"), `${address}\n`);
});

test("foreign headers and large bodies are refused", async (t) => {
  const route = `${(await startServer(t)).address}api/hello`;
  const tooLarge = 32 * 2 ** 20 + 1;
  assert.equal(await statusOf(route, {}, "{}"), 200);
  assert.equal(await statusOf(route, { Host: "example.test" }), 403);
  assert.equal(await statusOf(route, { Origin: "http://example.test" }), 403);
  assert.equal(await statusOf(route, { "Content-Length": tooLarge }), 413);
  assert.equal(await statusOf(route, {}, Buffer.alloc(tooLarge)), 413);
});

for (const signal of ["SIGINT", "SIGKILL"]) {
  test(`no engine outlives the server after ${signal}`, async (t) => {
    const server = await startServer(t);
    await startEndlessSearch(server);
    const engines = server.engines();
    assert.equal(engines.length, 1);
    const [status] = await server.stop(signal);
    assert.equal(status, signal === "SIGINT" ? 0 : null);
    await until(() => !isAlive(engines[0]), "the engine to end");
  });
}

test("two servers at once keep a state each", async (t) => {
  const state = scratchDirectory();
  for (const server of [await startServer(t, { state }), await startServer(t, { state })]) {
    const { window, saved } = await server.call("hello");
    assert.equal(saved, null);
    await server.call("save", { window, state: { by: server.address } });
  }
  const files = readdirSync(join(state, "tertius")).filter((name) => name.endsWith(".json"));
  assert.deepEqual(files.sort(), ["board-2.json", "board.json"]);
});

test("a damaged state is put aside and not lost", async (t) => {
  const state = scratchDirectory();
  mkdirSync(join(state, "tertius"));
  writeFileSync(join(state, "tertius/board.json"), '{"format": 1, "ga');
  const { saved, warning } = await (await startServer(t, { state })).call("hello");
  assert.equal(saved, null);
  assert.equal(readFileSync(warning.match(/put aside as (.*)/)[1], "utf8"), '{"format": 1, "ga');
});

test("two servers share their games, and neither writes over the other", async (t) => {
  const state = scratchDirectory();
  const [one, two] = [await startServer(t, { state }), await startServer(t, { state })];
  const start = await one.call("start", { variant: "classic", arrangement: 518, first: 0 });
  const keep = (server, move, stamp) =>
    server.call("keep", {
      window: 0,
      name: "a.pgn",
      stamp,
      record: { ...start, moves: [{ move }] },
    });
  const { stamp } = await keep(one, "e2e4");
  assert.deepEqual(
    (await two.call("list")).games.map(({ name, plies }) => [name, plies]),
    [["a.pgn", 1]],
  );
  assert.equal((await two.call("load", { name: "a.pgn" })).stamp, stamp);
  assert.notEqual((await keep(two, "d2d4", stamp)).stamp, null);
  assert.equal((await keep(one, "c2c4", stamp)).stamp, null);
  assert.equal((await keep(one, "c2c4")).stamp, null);
  assert.match(readFileSync(join(one.games, "a.pgn"), "utf8"), /\n1\. d4 \*\n/);
  await one.call("delete", { window: 0, name: "a.pgn" });
  assert.deepEqual((await two.call("list")).games, []);
});

test("the list follows what the user does to the folder", async (t) => {
  const server = await startServer(t);
  const listed = async () =>
    (await server.call("list")).games.map((game) => game.plies ?? game.error);
  assert.deepEqual(await listed(), []);
  writeFileSync(join(server.games, "notes.txt"), "1. e4 *");
  for (const [text, entry] of [
    ["1. e4 *", 1],
    [Buffer.from("\uFEFF1. e4 d5 *\r\n", "utf16le"), 2],
    ["1. e4 *\n\n1. d4 *", "the file holds more than one game: open it as a file"],
    ["", "the file holds no game"],
  ]) {
    writeFileSync(join(server.games, "Mine.PGN"), text);
    assert.deepEqual(await listed(), [entry]);
  }

  // A later server trusts the index for a file that has not changed, and does without a damaged one.
  const index = join(server.games, ".index.json");
  for (const [text, error] of [
    [readFileSync(index, "utf8").replace("the file holds no game", "as indexed"), "as indexed"],
    ['{"Mine.PGN": {', "the file holds no game"],
  ]) {
    writeFileSync(index, text);
    const later = await startServer(t, { state: server.state });
    assert.equal((await later.call("list")).games[0].error, error);
  }
});

test("a limit on the size of files fails the save, and not the server or the old file", async (t) => {
  const server = await startServer(t, { limits: "ulimit -f 1" });
  const start = await server.call("start", { variant: "classic", arrangement: 518, first: 0 });
  const keep = (comment, stamp) =>
    server.call("keep", { window: 0, name: "a.pgn", stamp, record: { ...start, comment } });
  const { stamp } = await keep("short");
  assert.match((await keep("long ".repeat(999), stamp)).error, /File too large/);
  assert.equal((await server.call("load", { name: "a.pgn" })).record.comment, "short");
  assert.deepEqual(readdirSync(server.games).sort(), [".lock", "a.pgn"]);
});
