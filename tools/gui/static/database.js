// The games and the page's state, in the browser's IndexedDB. A game's text is stored apart from
// its entry in the list, so that listing thousands is quick.

import { BackendError } from "./backend-error.js";

const STORES = ["entries", "texts", "state"];

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
let askedToPersist = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open("tertius", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  return outcome(request);
}

/**
 * Resolves once all of the work is stored.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Record<string, IDBObjectStore>) => Promise<T>} work
 */
async function transact(mode, work) {
  let transaction;
  try {
    const begun = (transaction = (await (connection ??= connect())).transaction(STORES, mode));
    const done = new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, begun.objectStore(name)]));
    return (await Promise.all([work(stores), done]))[0];
  } catch (error) {
    // The next try connects anew, as the browser may have closed this connection.
    transaction?.db.close();
    connection = null;
    const cause = error instanceof Error ? error.message || error.name : "it gave no cause";
    throw new BackendError(`the browser’s storage has failed: ${cause}`);
  }
}

/** @returns {Promise<KeptGame[]>} */
export function listGames() {
  return transact("readonly", ({ entries }) => outcome(entries.getAll()));
}

/**
 * @param {string} name
 * @returns {Promise<{stamp: string, text: string}>}
 */
export async function loadGame(name) {
  const [entry, text] = await transact("readonly", ({ entries, texts }) =>
    Promise.all([outcome(entries.get(name)), outcome(texts.get(name))]),
  );
  if (!entry) throw new BackendError("the game has been deleted");
  return { stamp: entry.stamp, text };
}

/**
 * Gives the new stamp, or null if someone else has written that game.
 * @param {GameFile} file
 * @param {string} text
 * @param {RecordSummary} summary
 */
export function keepGame({ name, stamp }, text, summary) {
  // Otherwise a browser that is short of room may clear the games unasked.
  if (!askedToPersist) navigator.storage?.persist().catch(() => {});
  askedToPersist = true;
  return transact("readwrite", async ({ entries, texts }) => {
    const present = await outcome(entries.get(name));
    if (present && present.stamp !== stamp) return null;
    const entry = { ...summary, name, modified: Date.now(), stamp: String(Math.random()) };
    texts.put(text, name);
    entries.put(entry, name);
    return entry.stamp;
  });
}

/** @param {string} name */
export function deleteGame(name) {
  return transact("readwrite", async ({ entries, texts }) => {
    entries.delete(name);
    texts.delete(name);
  });
}

/** @returns {Promise<Greeting["saved"]>} */
export async function loadState() {
  return (await transact("readonly", ({ state }) => outcome(state.get("page")))) ?? null;
}

/** @param {object} value */
export function saveState(value) {
  return transact("readwrite", ({ state }) => outcome(state.put(value, "page")));
}
