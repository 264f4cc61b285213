// Gives up what can be made or fetched again, so that saves have room.

import { root } from "tableside/site";

/** The database in which the Python worker keeps its snapshot. */
export const SNAPSHOT_STORE = `tableside:${new URL(root).pathname}:snapshot`;

/** Never fails. @returns {Promise<void>} */
export async function dropCaches() {
  await dropSnapshot();
}

export const dropSnapshot = () =>
  new Promise((resolve) => {
    const request = indexedDB.deleteDatabase(SNAPSHOT_STORE);
    request.onsuccess = request.onerror = resolve;
  }).catch(() => {});
