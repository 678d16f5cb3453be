// Puts the page together.

import * as backend from "./backend.js";
import { Board } from "./board/board.js";
import { Mover } from "./board/mover.js";
import { offerHelp } from "./dialogs/help.js";
import { NewGameDialog } from "./dialogs/new-game.js";
import { OpenDialog } from "./dialogs/open.js";
import { offerSaving } from "./dialogs/save.js";
import { button, find } from "./dom.js";
import { Analyst } from "./game/analyst.js";
import { Game } from "./game/game.js";
import { Memory } from "./game/memory.js";
import { Referee } from "./game/referee.js";
import { Reviewer } from "./game/reviewer.js";
import { Table } from "./game/table.js";
import { AnalysisPanel } from "./panel/analysis.js";
import { Controls } from "./panel/controls.js";
import { showGraph } from "./panel/graph.js";
import { listenToKeyboard } from "./panel/keyboard.js";
import { MoveList } from "./panel/move-list.js";
import { notify, reportFailures } from "./panel/notice.js";
import { Plates } from "./panel/plates.js";
import { showStatus } from "./panel/status.js";
import { sentence } from "./words.js";

/**
 * Who may pick up pieces. One person among engines may also do so while waiting.
 * @param {Table} table
 * @param {Referee} referee
 * @returns {import("./board/mover.js").Turn}
 */
function turnOf({ game, mode, cursor, view }, referee) {
  if (mode === "analyse")
    return { view, player: view.legal.length > 0 ? view.turn : -1, now: true };
  if (cursor !== game.tip || !game.inProgress) return { view, player: -1, now: false };
  const after = referee.lastOwnMove ?? game;
  if (referee.awaitsPerson) return { view, player: view.turn, now: true, after };
  return { view, player: referee.people.length === 1 ? referee.people[0] : -1, now: false, after };
}

/**
 * @param {Table} table
 * @param {Referee} referee
 */
function setUpBoard(table, referee) {
  /** @param {Move | string} move */
  async function play(move) {
    if (table.mode === "analyse") return table.explore(move);
    if (turnOf(table, referee).now) return referee.play(move).finally(() => table.changed());
    throw new backend.BackendError(
      table.game.ending ? "The game is over." : "It is not your turn.",
      "refused",
    );
  }
  const board = new Board(find("board", SVGSVGElement), table.cells);
  board.draw(table.view, table.bottom);
  const mover = new Mover(board, turnOf(table, referee), play);
  table.watch(() => {
    board.draw(table.view, table.bottom);
    mover.update(turnOf(table, referee));
  });
  new Plates(table, referee.clock, mover);
  listenToKeyboard(play, () => mover.cancel());
  return board;
}

/**
 * @param {Table} table
 * @param {Memory} memory
 */
function setUpDialogs(table, memory) {
  const newGame = new NewGameDialog(table, memory);
  offerSaving(table);
  offerHelp(table);
  for (const close of document.querySelectorAll("[data-close]")) {
    close.addEventListener("click", () => close.closest("dialog")?.close());
  }
  button("mode-play").addEventListener("click", () =>
    table.game.seats ? table.setMode("play") : newGame.show(true),
  );
  return { newGame, open: new OpenDialog(table, memory) };
}

async function main() {
  const lost = new AbortController();
  reportFailures(() => lost.abort());
  const greeting = await backend.greet();
  const blank = new Game(
    await backend.start({ variant: "classic", chess960: false, arrangement: 518, first: 0 }),
  );
  await Table.fetchView(blank, blank.root);
  const table = new Table(greeting, blank);
  const memory = new Memory(greeting.saved);
  const restored = await memory.restore(table).catch((error) => {
    if (error instanceof backend.BackendError && error.kind !== "refused") throw error;
    notify(`The saved game cannot be restored: ${error.message}`);
    return false;
  });
  if (!restored) table.mode = "play";

  // The table tells its watchers in this order: first those who act, then those who show.
  const referee = new Referee(table);
  const analyst = new Analyst(table);
  const reviewer = new Reviewer(table, analyst);
  memory.settings.analysis = Object.assign(analyst.settings, memory.settings.analysis);
  memory.keep(table, referee.clock, lost.signal);
  lost.signal.addEventListener("abort", () => referee.halt());

  const board = setUpBoard(table, referee);
  new Controls(table, referee, board);
  new AnalysisPanel(table, analyst, board);
  showStatus(table, referee, analyst);
  showGraph(table, reviewer);
  new MoveList(table);
  const { newGame, open } = setUpDialogs(table, memory);
  table.changed();
  if (greeting.warning) notify(sentence(greeting.warning));
  if (greeting.opened) await open.offer(greeting.opened);
  else if (!restored) newGame.show();
}

main();
