// Says what is going on: whose turn it is, how the game ended, and what has gone wrong.

import { button, fill, html, part, setText } from "../dom.js";
import { endingWords } from "../game/endings.js";
import { fault } from "../game/reviewer.js";
import { PLAYER_NAMES, commentWords, ruleSet, sentence, timeControlText } from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/referee.js").Referee} Referee */
/** @typedef {import("../game/analyst.js").Analyst} Analyst */

/** An engine's score, depth and time, which the move list shows as a tooltip. */
const ENGINE_NOTE = /^[+-]?M?[\d.]+\/\d+ [\d.]+s,? ?/;

/** @param {Table} table */
function gameTitle({ game: { start, time, seats, tags } }) {
  const event = !seats && tags.Event !== "?" && tags.Event;
  const parts = [
    ruleSet(start.variant).title,
    start.chess960 && "Chess960",
    time && timeControlText(time),
    event,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Table} table */
function lastMoveWords({ cursor, game }) {
  if (!cursor.parent) return "";
  const move = `${PLAYER_NAMES[cursor.by]} played ${cursor.san}`;
  const wrong = game.tip.path().includes(cursor) ? fault(cursor) : undefined;
  if (!wrong) return `${move}.`;
  return `${move}, a ${wrong.name} that gave away ${wrong.loss.toFixed(2)} points. Best was ${wrong.best}.`;
}

/**
 * What befell a player in the last round, which the board alone does not explain.
 * @param {Table} table
 */
function roundNews({ view, cursor, cells }) {
  const news = view.recent
    .slice(-2)
    .filter(({ rebirth }) => rebirth >= 0)
    .map(
      ({ captured, rebirth }) =>
        `The piece taken on ${cells[captured]} is reborn on ${cells[rebirth]}.`,
    );
  const before = (cursor.parent?.parent ?? cursor.parent)?.view;
  view.out.forEach((out, player) => {
    if (!out || before?.out[player] !== false) return;
    const commander = view.pieces.find(({ colour }) => colour === player)?.commander ?? -1;
    const army =
      commander < 0 ? "the army is frozen" : `${PLAYER_NAMES[commander]} commands the army`;
    news.push(`${PLAYER_NAMES[player]} is out, and ${army}.`);
  });
  return news.join(" ");
}

/**
 * @param {Table} table
 * @param {Referee} referee
 */
function playWords(table, referee) {
  const { game, cursor, view } = table;
  const name = PLAYER_NAMES[view.turn];
  if (cursor !== game.tip)
    return { headline: "Looking back", why: "Go to the last position to play on." };
  if (referee.trouble) return { headline: "The game is paused", why: "" };
  if (referee.resigning >= 0) {
    return {
      headline: `${name} to move`,
      why: `${PLAYER_NAMES[referee.resigning]} resigns on their turn.`,
    };
  }
  const news = roundNews(table);
  if (!referee.people.includes(view.turn)) return { headline: `${name} is thinking…`, why: news };
  const headline = referee.people.length === 1 ? "Your move" : `${name} to move`;
  const check = view.checkers[view.turn].length > 0 && `${name}’s king is attacked.`;
  const first = !game.tip.path().some(({ by }) => by === view.turn);
  const howTo = first && `You play ${name}. Drag a piece, click it, or type a move.`;
  return { headline, why: [check, news || howTo].filter(Boolean).join(" ") };
}

/** @param {Table} table */
function analysisWords(table) {
  const { cursor, view, game } = table;
  const paused = game.inProgress && cursor === game.tip && "The game is paused.";
  const why = [
    lastMoveWords(table),
    commentWords(cursor).replace(ENGINE_NOTE, ""),
    roundNews(table),
    paused,
  ]
    .filter(Boolean)
    .join(" ");
  return {
    headline: `${PLAYER_NAMES[view.turn]} to move`,
    why: why || "Try any move on the board.",
  };
}

/**
 * @param {Table} table
 * @param {Referee} referee
 */
function drawStatus(table, referee) {
  const { game, cursor, view, mode } = table;
  const ending = (cursor === game.tip && game.ending) || view.ending;
  const { headline, why } = ending
    ? endingWords(ending, view, cursor.parent?.view ?? null)
    : mode === "play" && game.inProgress
      ? playWords(table, referee)
      : analysisWords(table);
  setText(part("status-headline"), headline);
  setText(part("status-detail"), why);
  part("status").classList.toggle("over", Boolean(ending));
  part("after-game").hidden = !(mode === "play" && game.ending);
  setText(part("game-title"), gameTitle(table));
  setText(part("announcer"), cursor.parent ? `${PLAYER_NAMES[cursor.by]}: ${cursor.san}` : "");
  document.title = mode === "play" ? `${headline} · Tertius` : "Tertius";
  button("mode-play").setAttribute("aria-pressed", String(mode === "play"));
  button("mode-analyse").setAttribute("aria-pressed", String(mode === "analyse"));
}

/**
 * @param {Table} table
 * @param {Referee} referee
 * @param {Analyst} analyst
 * @returns {{text: string, ways: [string, () => void][]} | null}
 */
function trouble(table, referee, analyst) {
  if (analyst.trouble && table.mode === "analyse") {
    return { text: analyst.trouble, ways: [["Restart the engine", () => analyst.choose({})]] };
  }
  if (!referee.trouble) return null;
  const { turn } = table.tipView;
  const failed = table.game.seats?.[turn].engine;
  /** @type {[string, () => void][]} */
  const ways = table.ableEngines().map((index) => {
    const engine = table.engines[index].name;
    if (engine === failed) return ["Restart the engine", () => referee.retry()];
    return [`Seat ${engine}`, () => referee.retry({ ...table.game.seats?.[turn], engine })];
  });
  ways.push([`Play ${PLAYER_NAMES[turn]} myself`, () => referee.retry({ engine: null })]);
  return { text: `${PLAYER_NAMES[turn]} cannot move. ${sentence(referee.trouble)}`, ways };
}

/**
 * @param {Table} table
 * @param {Referee} referee
 * @param {Analyst} analyst
 */
export function showStatus(table, referee, analyst) {
  const text = part("trouble-text");
  table.watch(() => {
    drawStatus(table, referee);
    const now = trouble(table, referee, analyst);
    const words = now ? sentence(now.text) : "";
    part("trouble").hidden = !now;
    if (words === text.textContent) return;
    text.textContent = words;
    fill(
      part("trouble-actions"),
      now?.ways.map(([label, onclick]) => html("button", { onclick }, label)) ?? [],
    );
  });
}
