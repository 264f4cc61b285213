// What stands around a tool's view: its options, the small buttons, and the dock under the thumb.

import { h, icon, iconButton } from "tableside/dom";
import { copy, share } from "tableside/hand-over";
import { sharedAddress } from "tableside/tools/address";
import { render } from "tableside/view/render";

/** @typedef {import("tableside/tools/panel").Panel} Panel */

/** @param {Panel} panel */
export function options(panel) {
  const { form, options_wait, seed } = panel.play.screen;
  const { kind, optionsOpen } = panel.setup;
  if (!form.length) return null;
  const settingUp = kind === "companion" && seed === null;
  const title = { table: "Modifier", generator: "Options", companion: "Set-up" }[kind];
  return h(
    "details.group.options",
    // A new key makes it fold when the game begins.
    { key: `options ${settingUp}`, open: kind === "companion" ? settingUp : optionsOpen },
    h("summary", {}, title),
    render(form, panel),
    options_wait && h("p.small", {}, "These apply when you start over."),
  );
}

/** @param {Panel} panel */
export function extras(panel) {
  const { setup, play } = panel;
  const { link, text, main, seed } = play.screen;
  if (seed === null) return null;
  /** @param {string} name @param {string} words @param {() => unknown} onclick */
  const button = (name, words, onclick) =>
    h("button.button.button--quiet", { type: "button", key: name, onclick }, icon(name), words);
  return h(
    "div.extras",
    {},
    button("copy", "Copy", () => copy(text, "Result copied")),
    link && button("share", "Share", () => share(sharedAddress(setup.id, link), setup.title)),
    (main || play.slot) && button("reroll", "Start over", () => panel.startOver()),
  );
}

/** @param {Panel} panel */
export function dock(panel) {
  const { setup, play } = panel;
  const { main, can_undo, under_way, seed } = play.screen;
  const undo = () => panel.send(() => ({ action: { do: "undo" } }));
  const onward = play.slot ? seed !== null && "New game" : under_way && "Start over";
  const disabled = !play.drawn;
  return h(
    "div.dock",
    {},
    h("div.dock__status", { keep: true }),
    iconButton("undo", "Undo", { "data-testid": "undo", disabled: !can_undo, onclick: undo }),
    h(
      "button.button.button--main",
      { type: "button", "data-testid": "roll", disabled, onclick: () => panel.pressMain() },
      icon("die"),
      main?.label ?? (onward || setup.verb),
    ),
    setup.dice &&
      iconButton("edit", "Enter my dice or pick a row", {
        disabled,
        onclick: () => panel.supplyFirst(),
      }),
  );
}

/** Mark the rolled row in the table beside a panel. @param {Panel} panel */
export function highlightRow({ play, element }) {
  /** @type {ViewNode[]} */
  const parts = play.screen.view[0]?.children ?? [];
  const range = parts.find((node) => node.type === "roll")?.throw.range;
  for (const row of element.parentElement?.querySelectorAll("tr[data-range]") ?? []) {
    if (row.getAttribute("data-range") === range) row.setAttribute("aria-current", "true");
    else row.removeAttribute("aria-current");
  }
}
