// Searches several games as one. Indexes are built on the device, a few milliseconds at a time.

import { GameIndex } from "tableside/search/game-index";

/** Among equally good hits, the current game's come first. */
const HOME_ADVANTAGE = 1.15;
const SLICE_MS = 8;
const MOST_SUGGESTIONS = 6;

/** @param {string} game @param {SearchData} data */
export async function indexGame(game, { synonyms, documents }) {
  const index = new GameIndex(game, synonyms);
  let began = performance.now();
  for (const document of documents) {
    index.add(document);
    if (performance.now() - began < SLICE_MS) continue;
    await giveWay();
    began = performance.now();
  }
  return index;
}

/** Unlike a timer, a message is neither delayed nor throttled. */
const giveWay = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resume;
    port2.postMessage(null);
  });

/** @param {GameIndex[]} indexes @param {string} query @param {string | undefined} home */
export function find(indexes, query, home) {
  const worth = (/** @type {Hit} */ hit) => hit.score * (hit.game === home ? HOME_ADVANTAGE : 1);
  return indexes.flatMap((index) => index.search(query)).sort((a, b) => worth(b) - worth(a));
}

/** @param {GameIndex[]} indexes @param {string} query */
export function nearestTerms(indexes, query) {
  const terms = indexes.flatMap((index) => index.nearest(query, MOST_SUGGESTIONS));
  terms.sort((a, b) => a.distance - b.distance);
  return [...new Set(terms.map(({ text }) => text))].slice(0, MOST_SUGGESTIONS);
}
