// The buttons for stepping through a game and for acting in it.

import { ask } from "../dialogs/ask.js";
import { button, part } from "../dom.js";
import { drawRefusers, hint } from "../game/advice.js";
import { enable, onClicks } from "../input.js";
import { PLAYER_NAMES, playersText } from "../words.js";
import { notify } from "./alerts.js";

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
    onClicks({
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
    });
    table.watch(() => this.#draw());
  }

  #draw() {
    const { game, mode, view, cursor } = this.#table;
    const referee = this.#referee;
    const plays = mode === "play";
    const canAct = plays && game.inProgress && referee.people.length > 0 && referee.resigning < 0;
    const canHint =
      referee.awaitsPerson && cursor === game.tip && this.#table.ableEngines().length > 0;
    part("actions").hidden = !plays;
    enable(button("take-back"), plays && referee.lastOwnMove);
    enable(button("hint"), canHint && !this.#asking);
    enable(button("offer-draw"), canAct && !this.#asking);
    enable(button("resign"), canAct);
    if (!plays) return;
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

  /**
   * Which of several people means to act, or undefined if none does after all.
   * @param {string} question
   * @returns {Promise<number | undefined>}
   */
  async #askWho(question) {
    const { people } = this.#referee;
    return people[
      await ask(
        question,
        people.map((player) => PLAYER_NAMES[player]),
      )
    ];
  }

  async #offerDraw() {
    const table = this.#table;
    const { game, tipView } = table;
    const { people } = this.#referee;
    /** The offer was made to those who were in the game then. */
    const stands = () =>
      game === table.game && game.inProgress && String(table.tipView.out) === String(tipView.out);
    const offerer = people.length > 1 ? await this.#askWho("Who offers a draw?") : people[0];
    if (offerer === undefined) return;
    const refusers = await drawRefusers(table);
    if (stands() && refusers.length > 0) {
      const verb = refusers.length > 1 ? "decline" : "declines";
      return notify(`${playersText(refusers)} ${verb} the draw.`);
    }
    for (const person of people.filter((player) => player !== offerer)) {
      const question = `${PLAYER_NAMES[offerer]} offers a draw. Does ${PLAYER_NAMES[person]} accept?`;
      if (stands() && (await ask(question, ["Accept the draw"])) < 0) return;
    }
    if (stands()) this.#referee.agreeDraw();
    else notify("The offer of a draw has lapsed.");
  }

  async #resign() {
    const { people } = this.#referee;
    const player =
      people.length > 1
        ? await this.#askWho("Who resigns?")
        : people[await ask(`Resign as ${PLAYER_NAMES[people[0]]}?`, ["Resign"])];
    if (
      player !== undefined &&
      this.#table.game.inProgress &&
      this.#referee.people.includes(player)
    )
      await this.#referee.resign(player);
  }
}
