// The entries that a player has pinned or lately opened, newest first.

import { read, write } from "tableside/storage";

const MOST_RECENT = 12;

/** @param {string} key @returns {string[]} */
function listed(key) {
  try {
    return JSON.parse(read(key) ?? "[]").filter((/** @type {unknown} */ id) => `${id}` === id);
  } catch {
    return [];
  }
}

export const pinned = () => listed("pinned");
export const recent = () => listed("recent");

/** @param {string} id @param {boolean} isPinned @returns {boolean} Whether it was stored. */
export function setPinned(id, isPinned) {
  const others = pinned().filter((other) => other !== id);
  return write("pinned", JSON.stringify(isPinned ? [id, ...others] : others));
}

/** @param {string} id */
export function noteOpened(id) {
  const others = recent().filter((other) => other !== id);
  write("recent", JSON.stringify([id, ...others].slice(0, MOST_RECENT)));
}
