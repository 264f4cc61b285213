// The browser's storage, kept apart from other sites on the same origin. What cannot be stored is
// held in memory, so that play goes on.

import { root } from "tableside/site";

const PREFIX = `tableside:${new URL(root).pathname}:`;

/** @type {Map<string, string | null>} */
const unstored = new Map();

/** @param {string} key @returns {string | null} */
export function read(key) {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value Null removes it.
 * @returns {boolean} Whether it will outlast this page.
 */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}
