// What a tool does as its page opens: go on where it was, follow a link, or run an errand.

import { read } from "tableside/storage";
import { linkToFollow, ownsAddress, slotInAddress } from "tableside/tools/address";
import { dropErrand, errandFor } from "tableside/tools/errands";
import { currentSlot, gameKey, randomWord } from "tableside/tools/games";

/** @typedef {import("tableside/tools/panel").Panel} Panel */

/** @param {Panel} panel */
export function arrive(panel) {
  const { setup, element } = panel;
  let link = ownsAddress(element) && linkToFollow(setup, panel.play.screen);
  if (setup.kind === "companion") {
    // A link's game has its slot before it has a save, so that a reload makes no second one.
    const slot = slotInAddress(setup.id) ?? (link ? null : currentSlot(setup.id)) ?? randomWord();
    if (read(gameKey(setup.id, slot)) !== null) link = null;
    panel.open(slot);
  }
  const errand = errandFor(setup.id);
  if (link) {
    panel.play.drawn = setup.blank;
    panel.send(() => ({ link }));
  } else if (errand) run(errand, panel);
}

/** @param {import("tableside/tools/errands").Errand} errand @param {Panel} panel */
async function run({ label, action }, panel) {
  const { setup, play } = panel;
  let error = `There is no game of ${setup.title} under way. Start or open one, then go back and try again.`;
  if (play.save !== null && play.drawn?.seed !== null) {
    const waiting = play.send(() => errandFor(setup.id) && { action });
    panel.paint();
    const answer = await waiting;
    // An earlier visit, still waiting for Python, may have done it first.
    if (!errandFor(setup.id) || (!answer.save && !answer.error)) return panel.paint();
    error = answer.error ?? "";
  }
  // Only now, so that a reload while Python starts does not lose it.
  dropErrand(setup.id);
  if (panel.play !== play) return;
  panel.notice = error
    ? `“${label}” was not done. ${error}`
    : `“${label}” is done. Undo takes it back.`;
  panel.paint();
}
