// Lays a panel out.

import { draw, h } from "tableside/dom";
import { prepareVoice } from "tableside/tools/announce";
import { gamesBar } from "tableside/tools/games-sheet";
import { dock, extras, highlightRow, options } from "tableside/tools/parts";
import { runtimeStatus } from "tableside/tools/status";
import { exportButton, safariReminder, storageWarning, unreadable } from "tableside/tools/warnings";
import { render } from "tableside/view/render";

/** @typedef {import("tableside/tools/panel").Panel} Panel */

/** @param {Panel} panel */
export function paintPanel(panel) {
  const { element, session, setup, notice } = panel;
  const { view, seed, broken } = panel.awaitsLink ? setup.blank : session.screen;
  const result = h(
    "div.result",
    // By its game, so that folds and half-typed text do not pass to another.
    { key: `result ${session.slot}`, "data-testid": "result", "data-seed": seed, tabindex: "-1" },
    session.fault ? unreadable(panel) : render(view, panel),
    broken && h("div.row", {}, exportButton(session)),
  );
  const form = session.drawn && options(panel);
  const layouts = {
    table: [dock(panel), result, extras(panel), form],
    generator: [form, result, extras(panel), dock(panel)],
    companion: [result, form, extras(panel), dock(panel)],
  };
  const hadFocus = element.contains(document.activeElement);
  draw(
    element,
    h("div.voice", { keep: true }),
    session.slot && gamesBar(panel),
    notice && h("p.warning", { role: "status" }, notice),
    layouts[setup.kind],
  );
  // The button that was pressed may be gone, and the focus would fall to the top of the page.
  if (hadFocus && !element.querySelector(":focus:not(:disabled)") && document.hasFocus()) {
    /** @type {HTMLElement} */ (element.querySelector(".ts-result")).focus({ preventScroll: true });
  }
  prepareVoice(element);
  if (setup.kind === "table") highlightRow(panel);
}

/** The lines above the main button, which are in sight wherever the page is scrolled. @param {Panel} panel */
export function paintStatus(panel) {
  const { element, session, setup, refusal } = panel;
  element.ariaBusy = session.pending ? "true" : null;
  element.toggleAttribute("data-storing", panel.storing > 0);
  const holder = element.querySelector(".ts-dock__status");
  if (!holder) return;
  const placed =
    !refusal ||
    session.fault ||
    refusal.key === "own dice" ||
    element.querySelector(".ts-control .ts-error");
  draw(
    holder,
    runtimeStatus(session.pending > 0, setup.kind === "table"),
    !placed && h("p.error", { role: "alert" }, refusal.message),
    storageWarning(session),
    panel.showsReminder && safariReminder(panel),
  );
}

/** Bring an element into sight, out of any folds. @param {HTMLElement} element */
export function reveal(element) {
  let fold = element.closest("details");
  for (; fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  // A sticky dock is in sight already, and scrolling to it would go to the end of the page.
  if (!element.closest(".ts-tool:not(.ts-tool--table) > .ts-dock")) {
    element.scrollIntoView({ block: "nearest" });
  }
  element.focus({ preventScroll: true });
}
