// Gives up what can be made or fetched again, so that saves have room.

import { prune } from "tableside/offline/copy";
import { root } from "tableside/site";

/** The database in which the Python worker keeps its snapshot. */
export const SNAPSHOT_STORE = `tableside:${new URL(root).pathname}:snapshot`;

/**
 * Drop the snapshot, then any download that is not in use. The installed copy stays: with no
 * signal, a save is of no use without it. Never fails.
 */
export async function dropCaches() {
  await dropSnapshot();
  await prune().catch(() => {});
}

export const dropSnapshot = () =>
  new Promise((resolve) => {
    const request = indexedDB.deleteDatabase(SNAPSHOT_STORE);
    request.onsuccess = request.onerror = resolve;
  }).catch(() => {});
