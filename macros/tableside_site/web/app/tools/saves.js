// Stores saves. A save is text that only Python rewrites: JavaScript would reorder its keys.
// When storage is full, whatever is worth less makes way.

import { dropCaches } from "tableside/offline/space";
import { toolOf } from "tableside/site";
import { isBlocked, keys, read, tellWatchers, unstoredKeys, write } from "tableside/storage";

const RESULT = "save:";
const HISTORIES = ["history", "recent"];

let cachesDropped = false;

/** Where a generator or a table keeps its one save. @param {string} tool */
export const resultKey = (tool) => RESULT + tool;

/** Whether a key is part of a companion's named game. @param {string} key */
const isGameKey = (key) => /^(game|about|current):/.test(key);

/** A save's last screen, if it has one of the right shape. @param {string | null} save @returns {ToolScreen | null} */
export function screenIn(save) {
  try {
    const { screen } = JSON.parse(save ?? "");
    const lists = [screen.view, screen.form, screen.amendable];
    return lists.every(Array.isArray) && typeof screen.text === "string" ? screen : null;
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value @returns {boolean} Whether it will outlast this page. */
export function store(key, value) {
  if (write(key, value)) return true;
  if (isBlocked()) return false;
  for (const other of worthLess(key)) {
    write(other, null);
    if (write(key, value)) return true;
  }
  // Some browsers count caches and saves against one allowance.
  if (isGameKey(key) && !cachesDropped) {
    cachesDropped = true;
    dropCaches().then(storeWhatWaits);
  }
  return false;
}

/** Try again with the games that are only in memory, now that there may be room. */
export function storeWhatWaits() {
  for (const key of unstoredKeys().filter(isGameKey)) {
    if (store(key, read(key) ?? "")) tellWatchers(key);
  }
}

/** What may be dropped for `key`, cheapest first. Nothing under way ever is. @param {string} key */
function* worthLess(key) {
  const results = keys(RESULT).filter((other) => other !== key);
  const isTable = (/** @type {string} */ other) =>
    toolOf(other.slice(RESULT.length))?.kind === "table";
  yield* results.filter(isTable);
  if (!isGameKey(key) && isTable(key)) return;
  yield* HISTORIES.flatMap(keys);
  if (!isGameKey(key)) return;
  yield* results.filter((other) => screenIn(read(other))?.under_way === false);
}

addEventListener("beforeunload", (event) => {
  if (unstoredKeys().some((key) => key.startsWith("game:"))) event.preventDefault();
});
