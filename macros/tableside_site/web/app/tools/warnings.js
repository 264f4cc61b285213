// What a tool says when its save is at risk or cannot be opened. Each warning offers a way out.

import { h } from "tableside/dom";
import { confirmed } from "tableside/sheet";
import { isBlocked, write } from "tableside/storage";
import { about } from "tableside/tools/games";
import { exportSave } from "tableside/tools/transfer";

/** @typedef {import("tableside/tools/panel").Panel} Panel */
/** @typedef {import("tableside/tools/play").Play} Play */

/** @param {Play} play */
function exportButton(play) {
  const { setup, slot } = play;
  const onclick = () =>
    exportSave(
      play.save ?? "",
      slot ? about(setup.id, slot).name : setup.title,
      Boolean(play.fault),
    );
  return h("button.button", { type: "button", onclick }, "Export");
}

/** @param {Play} play */
export function storageWarning(play) {
  const blocked = isBlocked();
  if (play.stored && !(blocked && play.slot)) return null;
  const cause = blocked ? "This browser is not saving" : "This browser's storage is full";
  const loss = `${cause}, so a reload will lose ${play.slot ? "your latest moves" : "this result"}.`;
  const remedy = blocked ? "Export the game to keep it." : "Export the game, or delete an old one.";
  return h(
    "div.at-risk",
    { role: "alert" },
    h("p.error", {}, loss, play.slot && ` ${remedy}`),
    play.slot && play.save !== null && exportButton(play),
  );
}

/** In place of the view, when Python has refused the save. @param {Panel} panel */
export function unreadable(panel) {
  const { play } = panel;
  const discard = async () => {
    if (!(await confirmed("Discard this save? Export it first to keep it.", "Discard"))) return;
    write(play.key, null);
    play.load();
    panel.paint();
  };
  return h(
    "div.card",
    { "data-tone": "bad" },
    h("p.error", { role: "alert" }, play.fault),
    h("p", {}, "It is kept just as it was."),
    h(
      "div.row",
      {},
      exportButton(play),
      !play.slot && h("button.button", { type: "button", onclick: discard }, "Discard"),
    ),
  );
}
