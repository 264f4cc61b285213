// Fetches search's code and data when they are wanted, and keeps them from page to page.

import { gameOf, loadData } from "tableside/site";

/** @typedef {import("tableside/search/game-index").GameIndex} GameIndex */

/** @type {Map<string, GameIndex>} */
export const indexes = new Map();
/** @type {Map<string, Promise<void>>} */
const building = new Map();

export const loadFinder = () => import("tableside/search/finder");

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
  const [{ indexGame }, data] = await Promise.all([loadFinder(), dataOf(game)]);
  indexes.set(game, await indexGame(game, data));
}

/** Those of these entries that the site still has. @param {string[]} ids @returns {Promise<Hit[]>} */
export async function hitsFor(ids) {
  const hits = ids.filter(gameOf).map(async (id) => {
    const [game, name] = id.split("/");
    const document = (await dataOf(game)).documents.find((found) => found.name === name);
    return document ? [{ game, document, score: 0, buried: [] }] : [];
  });
  return (await Promise.all(hits)).flat();
}
