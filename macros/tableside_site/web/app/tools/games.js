// A companion's named games. Each has keys of its own and there is no shared list, so tabs that
// play different games never write to the same place.

import { toolOf } from "tableside/site";
import { keys, read, revert, tellWatchers, unstoredKeys, watch, write } from "tableside/storage";
import { screenIn, store, storeWhatWaits } from "tableside/tools/saves";

/** @typedef {{ slot: string, name: string, played: number, handoff: string | null }} SavedGame */

export const LONGEST_NAME = 60;

/** From outside Python, whose own randomness would repeat after a restored start. */
export const randomWord = () =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join("");

/** @param {string} tool @param {string} slot */
export const gameKey = (tool, slot) => `game:${tool}:${slot}`;

/** @param {string} tool @param {string} slot */
const aboutKey = (tool, slot) => `about:${tool}:${slot}`;

/** The latest played first. @param {string} tool @returns {SavedGame[]} */
export function gamesOf(tool) {
  const start = gameKey(tool, "");
  const games = keys(start).map((key) => about(tool, key.slice(start.length)));
  return games.sort((a, b) => b.played - a.played);
}

/** @param {string} tool @param {string} slot @returns {SavedGame} */
export function about(tool, slot) {
  const { name, played, handoff } = record(tool, slot);
  return {
    slot,
    name: typeof name === "string" && name ? name : "Unnamed game",
    played: Number(played) || 0,
    handoff: typeof handoff === "string" ? handoff : null,
  };
}

/** The game last opened or played. @param {string} tool @returns {string | undefined} */
export function currentSlot(tool) {
  const slot = read(`current:${tool}`);
  return slot && read(gameKey(tool, slot)) !== null ? slot : gamesOf(tool)[0]?.slot;
}

/** @param {string} tool @param {string} slot */
export function makeCurrent(tool, slot) {
  if (read(`current:${tool}`) !== slot) store(`current:${tool}`, slot);
}

/** The save of the game last played, among those that were started. @param {string} tool */
export function previousGame(tool) {
  for (const { slot } of gamesOf(tool)) {
    const save = read(gameKey(tool, slot));
    if (screenIn(save)?.seed) return save;
  }
  return null;
}

/**
 * Store a game, with what lists need to know of it. The name given last wins, whether it was
 * typed in the list or in the game.
 * @param {string} tool
 * @param {string} slot
 * @param {string} save
 * @param {ToolScreen} screen
 * @param {boolean} isMove
 */
export function storeGame(tool, slot, save, { name: inGame, handoff }, isMove) {
  const old = record(tool, slot);
  const keepsName = old.name && (!inGame || inGame === old.inGame);
  const name = keepsName ? old.name : freeName(tool, inGame ?? "", slot);
  store(gameKey(tool, slot), save);
  note(tool, slot, { name, inGame, handoff, played: isMove ? Date.now() : old.played });
}

/** @param {string} tool @param {string} save @param {string} wanted Its name. @returns {string} Its slot. */
export function addGame(tool, save, wanted) {
  const [slot, name, screen] = [randomWord(), freeName(tool, wanted), screenIn(save)];
  store(gameKey(tool, slot), save);
  note(tool, slot, { name, inGame: screen?.name, handoff: screen?.handoff, played: Date.now() });
  return slot;
}

/** @param {string} tool @param {string} slot @param {string} name */
export function renameGame(tool, slot, name) {
  if (read(gameKey(tool, slot)) === null) return;
  note(tool, slot, { name: freeName(tool, name, slot) });
  tellWatchers(aboutKey(tool, slot));
}

/** @param {string} tool @param {string} slot */
export function deleteGame(tool, slot) {
  write(gameKey(tool, slot), null);
  write(aboutKey(tool, slot), null);
  storeWhatWaits();
}

/**
 * Another tab has stored a game whose latest moves here are only in memory. Keep both.
 * @param {string} key
 */
function keepBoth(key) {
  const [, tool, slot] = key.match(/^game:(.*):(\w+)$/) ?? [];
  if (!tool || !unstoredKeys().includes(key)) return;
  addGame(tool, read(key) ?? "", `${about(tool, slot).name} (this tab)`);
  revert(key);
}

watch((key, elsewhere) => elsewhere && keepBoth(key));

/** @param {string} tool @param {string} slot @returns {Record<string, unknown>} */
function record(tool, slot) {
  try {
    return { ...JSON.parse(read(aboutKey(tool, slot)) ?? "") };
  } catch {
    return {};
  }
}

/** @param {string} tool @param {string} slot @param {object} facts */
function note(tool, slot, facts) {
  store(aboutKey(tool, slot), JSON.stringify({ ...record(tool, slot), ...facts }));
}

/** @param {string} tool @param {string} wanted @param {string} [slot] The game that it is for. */
function freeName(tool, wanted = "", slot = undefined) {
  const taken = gamesOf(tool).flatMap((game) => (game.slot === slot ? [] : [game.name]));
  const given = [...wanted.trim()].slice(0, LONGEST_NAME).join("");
  if (given && !taken.includes(given)) return given;
  for (let number = given ? 2 : 1; ; number++) {
    const name = `${given || toolOf(tool)?.title} ${number}`;
    if (!taken.includes(name)) return name;
  }
}
