// Puts the page together.

import * as backend from "./backend.js";
import { BackendError } from "./backend-error.js";
import { Board } from "./board/board.js";
import { connectMoves } from "./board/moves.js";
import { offerHelp } from "./dialogs/help.js";
import { watchDialogs } from "./dialogs/modal.js";
import { NewGameDialog } from "./dialogs/new-game.js";
import { OpenDialog } from "./dialogs/open.js";
import { offerSaving } from "./dialogs/save.js";
import { find, part } from "./dom.js";
import { Editor } from "./editor/editor.js";
import { ANALYSIS_DEFAULTS, Analyst } from "./game/analyst.js";
import { Clock } from "./game/clock.js";
import { Game } from "./game/game.js";
import { Referee } from "./game/referee.js";
import { Reviewer } from "./game/reviewer.js";
import { Table } from "./game/table.js";
import { focusKeeper } from "./input.js";
import { Alerts, warn } from "./panel/alerts.js";
import { AnalysisPanel } from "./panel/analysis.js";
import { Controls } from "./panel/controls.js";
import { showGraph } from "./panel/graph.js";
import { listenToKeyboard } from "./panel/keyboard.js";
import { offerLineControls } from "./panel/line-controls.js";
import { MoveList } from "./panel/move-list.js";
import { Plates } from "./panel/plates.js";
import { showStatus } from "./panel/status.js";
import { showTrouble } from "./panel/trouble.js";
import { Memory } from "./storage/memory.js";
import { importOldStates } from "./storage/old-states.js";
import { counted } from "./words.js";

/**
 * Whatever is wrong with what was saved, the page still opens.
 * @param {string} what
 */
function warnOf(what) {
  return (/** @type {Error} */ error) => {
    if (error instanceof BackendError && error.kind !== "refused") throw error;
    warn(`${what}: ${error.message}`);
    return undefined;
  };
}

/**
 * @param {Table} table
 * @param {Clock} clock
 * @param {Greeting} greeting
 */
async function recall(table, clock, { saved, oldStates, warning }) {
  if (warning) warn(warning);
  const old = await importOldStates(oldStates).catch(
    warnOf("The games of the last version will be brought in at the next start"),
  );
  if (old?.damaged) {
    const games = counted(old.damaged, "game");
    warn(`${games} of the last version cannot be read. Its files are kept as gui*.json.imported-*`);
  }
  const memory = new Memory(table, clock, saved?.table ? saved : (old?.saved ?? saved));
  const restored = await memory.restore().catch(warnOf("The last game cannot be shown"));
  return { memory, restored };
}

/**
 * @param {Table} table
 * @param {Referee} referee
 */
function setUpBoard(table, referee) {
  const board = new Board(find("board", SVGSVGElement), table.cells);
  board.draw(table.view, table.bottom);
  table.watch(() => board.draw(table.view, table.bottom));
  const { mover, playText } = connectMoves(board, table, referee);
  new Plates(table, referee.clock, mover);
  listenToKeyboard(playText, () => mover.cancel());
  return board;
}

async function main() {
  const alerts = new Alerts();
  const greeting = await backend.greet();
  const blank = new Game(
    await backend.start({ variant: "classic", chess960: false, arrangement: 518, first: 0 }),
  );
  await Table.fetchView(blank, blank.root);
  const table = new Table(greeting, blank);
  const clock = new Clock();
  const { memory, restored } = await recall(table, clock, greeting);
  if (!restored) table.mode = "play";

  // The table tells its watchers in this order: first those who act, then those who show.
  const referee = new Referee(table, clock);
  const analyst = new Analyst(table, memory.settings("analysis", ANALYSIS_DEFAULTS));
  const reviewer = new Reviewer(table, analyst);
  memory.keep();
  alerts.follow(memory);
  alerts.onLost = () => referee.halt();

  const board = setUpBoard(table, referee);
  new Controls(table, referee, board);
  offerLineControls(table);
  new AnalysisPanel(table, analyst, board);
  showStatus(table, referee);
  showTrouble(table, referee, analyst);
  showGraph(table, reviewer);
  new MoveList(table);
  table.watch(focusKeeper(part("status")));

  watchDialogs(table);
  const newGame = new NewGameDialog(table, memory);
  const open = new OpenDialog(table, memory, greeting.folder);
  new Editor(table, () => newGame.show("position"));
  offerSaving(table, clock);
  offerHelp(table);
  part("loading").remove();
  table.changed();
  if (greeting.opened) await open.offer(greeting.opened);
  else if (!restored) newGame.show();
}

main();
