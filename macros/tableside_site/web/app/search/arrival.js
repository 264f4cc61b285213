// Takes the player to a hit: its entry, the row that matched, and a first roll if they asked for one.

import { openEntry } from "tableside/entry-sheet";
import { noteOpened } from "tableside/kept-entries";
import { go } from "tableside/navigation";
import { toolOf } from "tableside/site";
import { read, write } from "tableside/storage";

/** @typedef {{ address: string, id?: string, range?: string, roll?: boolean }} Errand */

const KEY = "search-errand";
const KEEPS_MS = 30_000;

/** @param {Errand} errand */
export async function open(errand) {
  const { address, id, range, roll } = errand;
  if (id) noteOpened(id);
  // A table rolls over the search, so that the page underneath is not lost.
  if (id && roll && toolOf(id)?.kind === "table") return pressRoll(await openEntry(id));
  // Stored, because a site opened from a folder loads the next page whole.
  if (range || roll) write(KEY, JSON.stringify({ ...errand, at: Date.now() }));
  go(address);
  if (new URL(address).pathname === location.pathname) finishErrand();
}

/** Called as each page appears. */
export function finishErrand() {
  const errand = stored();
  if (!errand) return;
  write(KEY, null);
  const entry = document.querySelector(`#ts-page [data-id="${CSS.escape(errand.id ?? "")}"]`);
  if (!entry || Date.now() - errand.at > KEEPS_MS) return;
  // After the page has scrolled to the entry.
  requestAnimationFrame(() => {
    if (errand.roll) return pressRoll(entry);
    entry.querySelector(".ts-found")?.classList.remove("ts-found");
    const row = entry.querySelector(`tr[data-range="${CSS.escape(errand.range ?? "")}"]`);
    row?.classList.add("ts-found");
    row?.scrollIntoView({ block: "nearest" });
  });
}

/** @returns {(Errand & { at: number }) | null} */
function stored() {
  try {
    return JSON.parse(read(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Element | undefined} entry */
function pressRoll(entry) {
  const button = entry?.querySelector("[data-testid=roll]");
  if (button instanceof HTMLElement) button.click();
}
