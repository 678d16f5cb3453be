// The buttons for stepping through a game and for acting in it.

import { ask } from "../dialogs/ask.js";
import { button, part } from "../dom.js";
import { drawRefusers, hint } from "../game/advice.js";
import { PLAYER_NAMES } from "../words.js";
import { notify } from "./notice.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/referee.js").Referee} Referee */
/** @typedef {import("../board/board.js").Board} Board */

export class Controls {
  /** @type {{view: View, move: Move} | null} */
  #hint = null;
  /** An engine is being asked for a hint or a draw. */
  #asking = false;
  #table;
  #referee;
  #board;

  /**
   * @param {Table} table
   * @param {Referee} referee
   * @param {Board} board
   */
  constructor(table, referee, board) {
    this.#table = table;
    this.#referee = referee;
    this.#board = board;
    const actions = {
      "turn-board": () => table.turnBoard(),
      "to-start": () => table.goTo(table.game.root),
      back: () => table.step(-1),
      forward: () => table.step(1),
      "to-end": () => table.goTo(table.game.tip),
      "mode-analyse": () => table.setMode("analyse"),
      "analyse-game": () => table.setMode("analyse"),
      "take-back": () => referee.takeBack(),
      hint: () => this.#whileAsking(() => this.#showHint()),
      "offer-draw": () => this.#whileAsking(() => this.#offerDraw()),
      resign: () => this.#resign(),
    };
    for (const [id, action] of Object.entries(actions))
      button(id).addEventListener("click", action);
    table.watch(() => this.#draw());
  }

  #draw() {
    const { game, mode, view, cursor } = this.#table;
    const referee = this.#referee;
    const canAct = game.inProgress && referee.people.length > 0 && referee.resigning < 0;
    const canHint =
      referee.awaitsPerson && cursor === game.tip && this.#table.ableEngines().length > 0;
    part("actions").hidden = mode !== "play";
    button("take-back").disabled = mode !== "play" || !referee.lastOwnMove;
    button("hint").disabled = !canHint || this.#asking;
    button("offer-draw").disabled = !canAct || this.#asking;
    button("resign").disabled = !canAct;
    if (mode !== "play") return;
    this.#board.drawArrows(
      this.#hint?.view === view ? [{ move: this.#hint.move, kind: "best" }] : [],
    );
  }

  /** @param {() => Promise<void>} question */
  async #whileAsking(question) {
    this.#asking = true;
    this.#draw();
    try {
      await question();
    } finally {
      this.#asking = false;
      this.#draw();
    }
  }

  async #showHint() {
    const view = this.#table.tipView;
    const move = await hint(this.#table);
    if (!move || view !== this.#table.view) return;
    this.#hint = { view, move };
    notify(`Try ${move.san}.`);
  }

  async #offerDraw() {
    const { game } = this.#table;
    const offerer = this.#referee.nextPerson;
    const refusers = await drawRefusers(this.#table);
    if (refusers.length > 0) {
      const names = refusers.map((player) => PLAYER_NAMES[player]).join(" and ");
      return notify(`${names} ${refusers.length > 1 ? "decline" : "declines"} the draw.`);
    }
    for (const person of this.#referee.people.filter((player) => player !== offerer)) {
      const question = `${PLAYER_NAMES[offerer]} offers a draw. Does ${PLAYER_NAMES[person]} accept?`;
      if (!(await ask(question, "Accept the draw"))) return;
    }
    if (game === this.#table.game && game.inProgress) this.#referee.agreeDraw();
  }

  async #resign() {
    const player = this.#referee.nextPerson;
    if (!(await ask(`Resign as ${PLAYER_NAMES[player]}?`, "Resign"))) return;
    if (this.#table.game.inProgress && this.#referee.people.includes(player))
      await this.#referee.resign(player);
  }
}
