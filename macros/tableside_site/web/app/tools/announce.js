// Tells screen readers what a tap gave, in a line or two.

import { tr } from "tableside/language";

const LONGEST = 200;

/** @type {WeakMap<Element, HTMLElement>} */
const regions = new WeakMap();

/**
 * A live region speaks only if it is there before its words are.
 * It is in a shadow root, so that the page's own text holds no second copy of the result.
 * @param {Element} panel
 */
export function prepareVoice(panel) {
  if (regions.has(panel)) return;
  const region = Object.assign(document.createElement("div"), { role: "status" });
  panel.querySelector(".ts-voice")?.attachShadow({ mode: "closed" }).append(region);
  regions.set(panel, region);
}

/** @param {Element} panel @param {Action} action @param {ToolScreen} before @param {ToolScreen} after */
export function announce(panel, action, before, after) {
  // A new text node, so that the same result twice is spoken twice.
  regions.get(panel)?.replaceChildren(newsOf(action, before, after));
}

/** @param {Action} action @param {ToolScreen} before @param {ToolScreen} after */
export function newsOf(action, before, after) {
  const old = new Set(action.do === "start" ? [] : linesOf(before));
  const fresh = linesOf(after).filter((line) => !old.has(line));
  // Dice stand in brackets, and are read out only when nothing else is new.
  const words = fresh.filter((line) => !line.startsWith("("));
  const news = (words.length ? words : fresh).slice(0, 3);
  const said = [...(action.do === "undo" ? [tr("Undone")] : []), ...news].join(". ");
  return said.length > LONGEST ? said.slice(0, LONGEST).replace(/\s+\S*$/, "…") : said;
}

/** @param {ToolScreen} screen */
const linesOf = ({ text }) =>
  text
    .split("\n")
    .map((line) => line.replace(/^\s*(== |- )?|( ==|\.)$/g, ""))
    .filter(Boolean);
