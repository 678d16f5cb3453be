// Says what is going on: whose turn it is, what has just happened, and how the game ended.

import { button, part, setText } from "../dom.js";
import { endingWords } from "../game/endings.js";
import { newsSince, warning } from "../game/news.js";
import { verdicts } from "../game/verdicts.js";
import { onClicks } from "../input.js";
import { rulesText } from "../rule-sets.js";
import * as words from "../words.js";

/** @typedef {import("../game/table.js").Table} Table */
/** @typedef {import("../game/referee.js").Referee} Referee */
/** @typedef {import("../game/game.js").Ply} Ply */
/** @typedef {import("../game/verdicts.js").Fault} Fault */
/** @typedef {{headline: string, details: (string | false | undefined)[]}} Status */

const { PIECE_NAMES, PLAYERS, PLAYER_NAMES } = words;

/** @param {Table} table */
function gameTitle({ game: { start, time, seats, tags } }) {
  const event = !seats && tags.Event !== "?" && tags.Event;
  return [rulesText(start), time && words.timeControlText(time), event].filter(Boolean).join(" · ");
}

/** @param {Ply} ply */
function playedWords(ply) {
  const [name, move] = [PLAYER_NAMES[ply.by], words.moveText(ply)];
  if (ply.move !== "resign") return `${name} played ${move}`;
  return move === ply.san ? `${name} resigned` : `${name} forfeited (${move})`;
}

/** @param {Ply} ply */
function threatWords({ by, review }) {
  if (!review?.threat) return "";
  const { joint, line } = review.threat;
  const end = line.at(-1)?.endsWith("#") ? "mate" : "win";
  const others = words.playersText(PLAYERS.filter((player) => player !== by));
  return `It allows a ${joint ? `joint ${end} by ${others}` : end}: ${line.join(" ")}.`;
}

/**
 * @param {Fault} fault
 * @param {boolean} isWorst
 */
function faultWords({ ply, name, before, after, loss, better }, isWorst) {
  const kind = isWorst ? `the game’s worst ${name}, which` : `a ${name} that`;
  const [fall, from, to] = [loss, before, after].map((points) => points.toFixed(2));
  const cost = `, ${kind} gave away ${fall} points (${from} to ${to})`;
  const drops = PIECE_NAMES[ply.review?.drops ?? -1];
  return [
    `${playedWords(ply)}${name === "risk" ? "" : cost}.`,
    threatWords(ply) || (drops && `It loses a ${drops}.`),
    better && `Best was ${better}.`,
  ];
}

/** @param {Table} table */
function faultAt({ mode, game, cursor }) {
  return mode === "analyse" ? verdicts(game).faults.get(cursor) : undefined;
}

/**
 * @param {Table} table
 * @param {Referee} referee
 * @returns {Status}
 */
function playStatus(table, referee) {
  const { game, cursor, view } = table;
  const name = PLAYER_NAMES[view.turn];
  if (cursor !== game.tip)
    return { headline: "Looking back", details: ["Go to the last position to play on."] };
  if (referee.trouble) return { headline: "The game is paused", details: [] };
  if (referee.resigning >= 0) {
    const resigns = `${PLAYER_NAMES[referee.resigning]} resigns on their turn.`;
    return { headline: `${name} to move`, details: [resigns] };
  }
  const news = newsSince(table, referee.nextPerson);
  if (!referee.people.includes(view.turn))
    return { headline: `${name} is thinking…`, details: [news] };
  const headline = referee.people.length === 1 ? "Your move" : `${name} to move`;
  const first = !game.tip.path().some(({ by }) => by === view.turn);
  const howTo = first && `You play ${name}. Drag a piece, click it, or type a move.`;
  return { headline, details: [warning(table), news || howTo] };
}

/**
 * @param {Table} table
 * @returns {Status}
 */
function analysisStatus(table) {
  const { cursor, view, game } = table;
  const fault = faultAt(table);
  const { worst, faults } = verdicts(game);
  const verdict = fault ? faultWords(fault, fault === worst && faults.size > 1) : [];
  const comment = words.commentWords(cursor);
  const ending = table.ending ?? view.ending;
  if (ending) {
    const { headline, why } = endingWords(ending, view, cursor.parent?.view ?? null);
    return { headline, details: [why, ...verdict, comment] };
  }
  const details = [
    ...(fault ? verdict : [cursor.parent ? `${playedWords(cursor)}.` : ""]),
    comment,
    newsSince(table, cursor.by),
    warning(table),
    game.inProgress && cursor === game.tip && "The game is paused.",
  ];
  return {
    headline: `${PLAYER_NAMES[view.turn]} to move`,
    details: details.some(Boolean) ? details : ["Try any move on the board."],
  };
}

/**
 * @param {Table} table
 * @param {Referee} referee
 * @returns {Status}
 */
function statusOf(table, referee) {
  const { game, mode, cursor, tipView } = table;
  if (mode === "analyse" || !game.seats) return analysisStatus(table);
  if (!game.ending) return playStatus(table, referee);
  const { headline, why } = endingWords(game.ending, tipView, game.tip.parent?.view ?? null);
  return { headline, details: [why, cursor !== game.tip && "You are looking back."] };
}

/**
 * @param {HTMLElement} control
 * @param {string} [text] Without one it is hidden.
 */
function label(control, text = "") {
  setText(control, text);
  control.hidden = text === "";
}

/**
 * @param {Table} table
 * @param {Referee} referee
 */
function draw(table, referee) {
  const { game, cursor, view, mode } = table;
  const { headline, details } = statusOf(table, referee);
  const fault = faultAt(table);
  setText(part("status-headline"), headline);
  setText(part("status-detail"), details.filter(Boolean).join(" "));
  part("status").classList.toggle("over", Boolean(table.ending ?? view.ending));
  part("after-game").hidden = !(mode === "play" && game.ending);
  label(part("try-better"), fault?.better && `Try ${fault.better}`);
  label(part("show-threat"), fault?.ply.review?.threat && "Show the line");
  setText(part("game-title"), gameTitle(table));
  setText(part("announcer"), cursor.parent ? playedWords(cursor) : "");
  document.title = mode === "play" ? `${headline} · Tertius` : "Tertius";
  button("mode-play").setAttribute("aria-pressed", String(mode === "play"));
  button("mode-analyse").setAttribute("aria-pressed", String(mode === "analyse"));
}

/**
 * @param {Table} table
 * @param {Referee} referee
 */
export function showStatus(table, referee) {
  onClicks({
    "try-better": () => {
      const { better, ply } = faultAt(table) ?? {};
      return better && ply?.parent && table.explore([better], ply.parent);
    },
    "show-threat": () => table.explore(table.cursor.review?.threat?.line ?? []),
  });
  table.watch(() => draw(table, referee));
}
