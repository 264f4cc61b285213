// Fetches search's code and data when they are wanted, and keeps them from page to page.

import { gameOf, loadData } from "tableside/site";

/** @typedef {import("tableside/search/game-index").GameIndex} GameIndex */

/** @type {Map<string, GameIndex>} */
export const indexes = new Map();
/** @type {Map<string, Promise<void>>} */
const building = new Map();

/**
 * Set before any index is. `import()` on every key would cost a task, and at times a frame.
 * @type {typeof import("tableside/search/finder")} */
export let finder;

/** @param {string} game */
const dataOf = (game) => /** @type {Promise<SearchData>} */ (loadData(`search-${game}`));

/** Resolves once `indexes` has the game. A failure is not remembered. @param {string} game */
export function loadIndex(game) {
  const promise = building.get(game) ?? build(game);
  building.set(game, promise);
  promise.catch(() => building.delete(game));
  return promise;
}

/** @param {string} game */
async function build(game) {
  const [code, data] = await Promise.all([import("tableside/search/finder"), dataOf(game)]);
  finder = code;
  indexes.set(game, await finder.indexGame(game, data));
}

/** Those of these entries that the site still has. @param {string[]} ids @returns {Promise<Hit[]>} */
export async function hitsFor(ids) {
  const hits = ids.filter(gameOf).map(async (id) => {
    const [game, name] = id.split("/");
    const document = (await dataOf(game)).documents.find((found) => found.name === name);
    return document ? [{ game, document, score: 0, buried: () => [] }] : [];
  });
  return (await Promise.all(hits)).flat();
}
