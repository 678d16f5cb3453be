// The page's only way out: rules, engines, records and storage are all reached through here.

import { BackendError } from "./backend-error.js";
import { call } from "./host.js";

export { search } from "./host.js";

/** Seats 0 to 2 have the slots of their own number. */
export const SLOT = { adviser: 3, reviewer: 4 };

let textLimit = Infinity;

/** @returns {Promise<Greeting>} */
export async function greet() {
  const [hello, rules] = await Promise.all([call("hello", {}), call("rules", {})]);
  textLimit = rules.textLimit;
  return { ...hello, ...rules };
}

/**
 * @param {{variant: string, chess960: boolean, arrangement: number, first: number}} choice
 * @returns {Promise<Start>}
 */
export function start(choice) {
  return call("start", choice);
}

/**
 * The position after a line, whose moves may be in any notation.
 * @param {Line} line
 * @returns {Promise<View>}
 */
export function position(line) {
  return call("position", line);
}

/**
 * What a line's last move lets the opponents do.
 * @param {Line} line
 * @returns {Promise<Threat | null>}
 */
export async function threat(line) {
  return (await call("threat", line)).threat;
}

/**
 * Lists the games or positions of a text, which readRecord then takes by index.
 * @param {Blob} text
 * @param {Rules} rules For a FEN3, and for a game that names none.
 * @returns {Promise<RecordSummary[]>}
 */
export async function openRecords(text, rules) {
  if (text.size > textLimit) {
    throw new BackendError(`The file is larger than ${textLimit / 2 ** 20} MiB.`);
  }
  return (await call("open", rules, text)).records;
}

/**
 * @param {number} index
 * @returns {Promise<GameRecord>}
 */
export function readRecord(index) {
  return call("read", { index });
}

/**
 * @param {GameRecord} record
 * @returns {Promise<string>}
 */
export async function writeRecord(record) {
  return (await call("write", record)).text;
}

/** @returns {Promise<KeptGame[]>} */
export async function listGames() {
  return (await call("list", {})).games;
}

/**
 * @param {string} name
 * @returns {Promise<{record: GameRecord, stamp: string}>}
 */
export function loadGame(name) {
  return call("load", { name });
}

/**
 * Gives the file's new stamp, or null if someone else has written the file, which then stays.
 * @param {GameFile} file
 * @param {GameRecord} record
 * @returns {Promise<string | null>}
 */
export async function keepGame(file, record) {
  return (await call("keep", { ...file, record })).stamp;
}

/** @param {string} name */
export async function deleteGame(name) {
  await call("delete", { name });
}

/**
 * Keeps a value for the next greeting.
 * @param {object} state
 */
export async function save(state) {
  await call("save", { state });
}

/** Says that the games of the greeting's `oldStates` are kept. */
export async function retireOldStates() {
  await call("retire", {});
}
