// What the board knows of a move beyond PGN's own words. It stands in the move's comment as
// commands like [%clk 0:09:58], which other programs know to pass over.

import { PIECE_NAMES } from "../words.js";

/** @typedef {import("../game/game.js").Ply} Ply */

const DURATION = /^(\d+):(\d\d):(\d\d(?:\.\d+)?)$/;
const POINTS = /^(\d(?:\.\d+)?)-(\d(?:\.\d+)?)-(\d(?:\.\d+)?)$/;

/** @param {number} ms */
export function durationText(ms) {
  const belowAnHour = new Date(ms).toISOString().slice(14, 23).replace(".000", "");
  return `${Math.floor(ms / 3_600_000)}:${belowAnHour}`;
}

/** @param {string | undefined} text */
export function parseDuration(text) {
  const [hours, minutes, seconds] = text?.match(DURATION)?.slice(1).map(Number) ?? [];
  if (hours === undefined) return undefined;
  return Math.round(1000 * (3600 * hours + 60 * minutes + seconds));
}

/** @param {string | undefined} text */
function parsePoints(text) {
  return text?.match(POINTS)?.slice(1).map(Number);
}

/**
 * Each gives something falsy if the words are not what it expects, and they then stay in the text.
 * @type {Record<string, (ply: Ply, words: string[]) => unknown>}
 */
const READERS = {
  clk: (ply, [time]) => (ply.clock ??= parseDuration(time)) !== undefined,
  result(ply, [text, ...reason]) {
    const points = parsePoints(text);
    return points && (ply.result = { points, reason: reason.join(" ") });
  },
  points(ply, [text, nodes, best]) {
    const points = parsePoints(text);
    return points && (ply.review = { points, nodes: Number(nodes) || 0, best });
  },
  drops: ({ review }, [piece]) =>
    review && PIECE_NAMES.includes(piece) && (review.drops = PIECE_NAMES.indexOf(piece)) >= 0,
  threat: ({ review }, [kind, ...line]) =>
    review && line.length > 0 && (review.threat = { joint: kind === "joint", line }),
};

/**
 * Gives a ply its notes, less the commands, and what those say.
 * @param {Ply} ply
 * @param {Notes} notes
 */
export function takeCommands(ply, notes) {
  const rest = notes.comment?.replace(/ ?\[%(\w+) ([^\]]*)\]/g, (whole, name, words) =>
    Object.hasOwn(READERS, name) && READERS[name](ply, words.split(" ")) ? "" : whole,
  );
  ply.notes = { ...notes, comment: rest?.trim() || undefined };
}

/**
 * A ply's notes, with its commands in the comment.
 * @param {Pick<Ply, "notes" | "clock" | "result" | "review">} ply
 * @returns {Notes}
 */
export function commandsOf({ notes, clock, result, review }) {
  const { drops, threat } = review ?? {};
  const commands = [
    clock !== undefined && ["clk", durationText(clock)],
    result && ["result", result.points.join("-"), result.reason],
    review && ["points", review.points.join("-"), review.nodes, review.best],
    drops !== undefined && ["drops", PIECE_NAMES[drops]],
    threat && ["threat", threat.joint ? "joint" : "forced", ...threat.line],
  ].map((words) => words && `[%${words.join(" ").trim()}]`);
  return { ...notes, comment: [notes.comment, ...commands].filter(Boolean).join(" ") || undefined };
}
