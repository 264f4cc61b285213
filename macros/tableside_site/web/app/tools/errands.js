// An action that one tool leaves for another. It travels through storage and not in the address,
// so that no link can change a game, and no reload can do it twice.

import { read, write } from "tableside/storage";
import { store } from "tableside/tools/saves";

/** @typedef {{ label: string, action: Action }} Errand */

/** @param {string} tool @param {Errand} errand */
export const leaveErrand = (tool, errand) => store(`errand:${tool}`, JSON.stringify(errand));

/** @param {string} tool */
export const dropErrand = (tool) => write(`errand:${tool}`, null);

/** @param {string} tool @returns {Errand | null} */
export function errandFor(tool) {
  try {
    const errand = JSON.parse(read(`errand:${tool}`) ?? "");
    return typeof errand.action.do === "string" ? errand : null;
  } catch {
    return null;
  }
}
