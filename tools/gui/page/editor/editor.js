// The dialog for setting up a position. Each change is checked by the backend, which says what is
// wrong with it.

import * as backend from "../backend.js";
import { isRefusal } from "../backend-error.js";
import { Board } from "../board/board.js";
import { pieceIcon } from "../board/pieces.js";
import { button, fill, find, html, offer, part } from "../dom.js";
import { Game } from "../game/game.js";
import { enable, onClicks } from "../input.js";
import { ruleSet, ruleSetChoices } from "../rule-sets.js";
import { momentTags } from "../storage/tags.js";
import { COLOURS, KING, PIECE_NAMES, PLAYERS, PLAYER_NAMES, sentence } from "../words.js";
import { Placer } from "./placer.js";
import { PRESETS, presetBoard } from "./presets.js";
import { COLOUR_LETTERS, Setup } from "./setup.js";

/** @typedef {import("../game/table.js").Table} Table */

/** They take every preset, which other rules may refuse until it has more pieces. */
const LENIENT_RULES = { variant: "kingcapture", chess960: false };
const MOST_IN_HAND = 45;

/** @returns {[value: string, label: string][]} */
function waysToBeOut() {
  return PLAYERS.flatMap((player) =>
    PLAYERS.map((captor) => {
      const how = captor === player ? "resigned" : `lost to ${PLAYER_NAMES[captor]}`;
      const value = COLOUR_LETTERS[player] + (captor === player ? "-" : COLOUR_LETTERS[captor]);
      return /** @type {[string, string]} */ ([value, `${PLAYER_NAMES[player]} ${how}`]);
    }),
  );
}

/** @param {View} view */
function castlingOf({ fen }) {
  return fen.split(" ")[2].split(",");
}

export class Editor {
  #dialog = find("edit-dialog", HTMLDialogElement);
  #variant = find("edit-variant", HTMLSelectElement);
  #chess960 = find("edit-chess960", HTMLInputElement);
  #turn = find("edit-turn", HTMLSelectElement);
  #out = find("edit-out", HTMLSelectElement);
  #fen = find("edit-fen", HTMLTextAreaElement);
  /** By player, then by piece type. */
  #held = PLAYERS.map((player) =>
    PIECE_NAMES.slice(0, KING).map((_, type) => this.#count(player, type)),
  );
  /** The latest check: it gives the position if that is legal. @type {Promise<Start | null>} */
  #checked = Promise.resolve(null);
  #checks = 0;
  #board;
  #table;

  /**
   * @param {Table} table
   * @param {() => void} playFromHere
   */
  constructor(table, playFromHere) {
    this.#table = table;
    this.setup = new Setup(table.game.start, table.view, table.cells);
    this.#board = new Board(find("edit-board", SVGSVGElement), table.cells);
    new Placer(this.#board, part("edit-palette"), this);
    offer(this.#variant, ruleSetChoices(table.variants));
    offer(
      this.#turn,
      PLAYER_NAMES.map((name) => [name, name]),
    );
    offer(this.#out, [["", "Nobody"], ...waysToBeOut()]);
    fill(
      part("edit-hands"),
      this.#held.flatMap((counts, player) =>
        counts.map((count, type) => html("label", {}, pieceIcon(type, player), count)),
      ),
    );
    fill(
      part("edit-presets"),
      PRESETS.map((preset) =>
        html("button", { onclick: () => this.#usePreset(preset) }, preset.title),
      ),
    );
    for (const control of [this.#variant, this.#chess960, this.#turn, this.#out])
      control.addEventListener("change", () => this.#readControls());
    this.#fen.addEventListener("input", () => this.#load(this.#fen.value.trim()));
    onClicks({
      edit: () => this.#show(),
      "edit-analyse": () => this.#finish(),
      "edit-play": async () => (await this.#finish()) && playFromHere(),
    });
  }

  /**
   * @param {number} player
   * @param {number} type
   */
  #count(player, type) {
    const label = `${COLOURS[player]} ${PIECE_NAMES[type]}s in hand`;
    const input = html("input", { type: "number", min: 0, max: MOST_IN_HAND, "aria-label": label });
    input.addEventListener("change", () => {
      const count = Math.round(input.valueAsNumber || 0);
      this.setup.hands[player][type] = Math.min(Math.max(count, 0), MOST_IN_HAND);
      this.changed();
    });
    return input;
  }

  #show() {
    const { game, view, cells } = this.#table;
    this.setup = new Setup(game.start, view, cells);
    this.changed();
    this.#dialog.showModal();
  }

  get #canShuffle() {
    return this.#table.variants.some(
      ({ name, chess960 }) => name === this.#variant.value && chess960,
    );
  }

  #readControls() {
    const rules = {
      variant: this.#variant.value,
      chess960: this.#canShuffle && this.#chess960.checked,
    };
    Object.assign(this.setup, { rules, turn: this.#turn.selectedIndex, out: this.#out.value });
    this.changed();
  }

  /** @param {import("./presets.js").Preset} preset */
  #usePreset(preset) {
    const { rules, turn } = this.setup;
    rules.chess960 = this.#canShuffle && Boolean(preset.chess960);
    this.#check(async (isLatest) => {
      const fen = `${presetBoard(preset, rules.variant)} ${COLOUR_LETTERS[turn]}`;
      const view = await backend.position({ ...LENIENT_RULES, fen, moves: [] });
      if (!isLatest()) return view;
      this.setup = new Setup(rules, view, this.#table.cells);
      if (!preset.noCastling) this.setup.moved.clear();
      return this.#judge(isLatest);
    });
  }

  /**
   * The text stays as it is typed.
   * @param {string} fen
   */
  #load(fen) {
    this.#check(async (isLatest) => {
      const view = await this.#view(fen);
      if (!isLatest()) return view;
      this.setup = new Setup(this.setup.rules, view, this.#table.cells);
      return this.#judge(isLatest, false);
    });
  }

  changed() {
    this.#check((isLatest) => this.#judge(isLatest));
  }

  /** @param {string} fen */
  #view(fen) {
    return backend.position({ ...this.setup.rules, fen, moves: [] });
  }

  /**
   * Says what is wrong, if anything. Checks can overtake each other, and the latest counts.
   * @param {(isLatest: () => boolean) => Promise<View>} check
   */
  #check(check) {
    const number = ++this.#checks;
    const isLatest = () => number === this.#checks;
    /** @type {(fault: string) => void} */
    const conclude = (fault) => {
      if (!isLatest()) return;
      part("edit-error").textContent = fault;
      for (const id of ["edit-analyse", "edit-play"]) enable(button(id), !fault);
    };
    this.#checked = check(isLatest).then(
      ({ fen }) => (conclude(""), { ...this.setup.rules, fen }),
      (error) => {
        if (!isRefusal(error)) throw error;
        conclude(sentence(error.message));
        return null;
      },
    );
  }

  /**
   * Shows the setup at once, and then what the rules make of it.
   * @param {() => boolean} isLatest
   */
  async #judge(isLatest, writesFen = true) {
    const { setup } = this;
    this.#drawControls();
    this.#drawPieces(setup.pieces);
    if (writesFen) this.#fen.value = setup.fen();
    const [view, widest] = await Promise.all(
      [setup.fen(), setup.fen(setup.castlers())].map((fen) => this.#view(fen)),
    );
    if (!isLatest()) return view;
    if (writesFen) this.#fen.value = view.fen;
    this.#drawPieces(view.pieces);
    this.#drawCastling(castlingOf(view), castlingOf(widest));
    return view;
  }

  /** @param {Piece[]} pieces */
  #drawPieces(pieces) {
    const { view, bottom } = this.#table;
    this.#board.draw(
      { ...view, pieces, recent: [], checks: [[], [], []], mustCapture: false },
      bottom,
    );
  }

  #drawControls() {
    const { rules, turn, out, hands } = this.setup;
    const traits = ruleSet(rules.variant);
    this.#variant.value = rules.variant;
    this.#chess960.checked = rules.chess960;
    this.#chess960.disabled = !this.#canShuffle;
    this.#turn.selectedIndex = turn;
    this.#out.value = out;
    this.#out.parentElement?.toggleAttribute("hidden", !traits.lastKing);
    part("edit-hands").hidden = !traits.hands;
    for (const player of PLAYERS)
      this.#held[player].forEach((count, type) => (count.valueAsNumber = hands[player][type]));
  }

  /**
   * @param {string[]} rights
   * @param {string[]} possible
   */
  #drawCastling(rights, possible) {
    const { setup } = this;
    const focused = document.activeElement?.id;
    const cells = setup.castlers().filter((cell) => [...rights, ...possible].includes(cell));
    const boxes = cells.map((cell) => {
      const onchange = () => {
        if (!setup.moved.delete(cell)) setup.moved.add(cell);
        this.changed();
      };
      const state = { id: `castles-${cell}`, checked: !setup.moved.has(cell), onchange };
      return html("label", {}, html("input", { type: "checkbox", ...state }), ` ${cell}`);
    });
    fill(part("edit-castlers"), boxes);
    part("edit-castling").hidden = boxes.length === 0;
    if (focused?.startsWith("castles-")) document.getElementById(focused)?.focus();
  }

  /** Puts the position on the table, and says whether it could. */
  async #finish() {
    const start = await this.#checked;
    if (!start) return false;
    const game = Object.assign(new Game(start), { tags: momentTags() });
    game.edited();
    await this.#table.show(game, { mode: "analyse", bottom: this.#table.bottom });
    this.#dialog.close();
    return true;
  }
}
