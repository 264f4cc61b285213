// Saves as files: export and import.

import { saveFile } from "tableside/hand-over";
import { ask } from "tableside/runtime";
import { addGame } from "tableside/tools/games";
import { screenIn } from "tableside/tools/saves";

const ENDING = ".tableside.json";

/**
 * A whole save gains its name, as a last field. Any other text goes out exactly as it is.
 * @param {string} save
 * @param {string} name
 * @param {boolean} refused Whether Python is known to refuse it.
 */
export function exportSave(save, name, refused) {
  const isWhole = !refused && save.startsWith('{"tableside":"save","format":1,') && screenIn(save);
  const named = isWhole ? save.replace(/}$/, () => `,"name":${JSON.stringify(name)}}`) : save;
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  saveFile((stem || "game") + ENDING, named);
}

/**
 * Add a file's game beside the others, once Python has opened it.
 * @param {ToolSetup} setup
 * @param {File} file
 * @returns {Promise<{ slot?: string, error?: string }>}
 */
export async function importSave(setup, file) {
  if (file.size > setup.largestSave) {
    const limit = setup.largestSave.toLocaleString("en");
    return { error: `This file is past the limit of ${limit} bytes for a save. Choose another.` };
  }
  const text = await file.text().catch(() => null);
  if (text === null) return { error: "This file could not be read. Choose it again." };
  const { save, error } = await ask({ tool: setup.id, save: text });
  if (!save) return { error };
  return { slot: addGame(setup.id, save, nameIn(text) ?? file.name.replace(/\..*$/, "")) };
}

/** @param {string} text @returns {string | null} */
function nameIn(text) {
  try {
    const { name } = JSON.parse(text);
    return typeof name === "string" ? name : null;
  } catch {
    return null;
  }
}
