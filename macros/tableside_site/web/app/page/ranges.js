// Keeps a range such as 97–00 on one line. No CSS stops a break after its dash, and an invisible
// joiner would go along with copied text.

import { h, make } from "tableside/dom";

const RANGE = /(\d+–\d+)/;

/** @param {string} text */
export const withWholeRanges = (text) =>
  text.split(RANGE).map((piece, at) => (at % 2 ? h("span.whole", {}, piece) : piece));

/** For the build's HTML. @param {HTMLElement} element */
export function keepRangesWhole(element) {
  for (const node of [...element.childNodes]) {
    if (!(node instanceof Text && RANGE.test(node.data))) continue;
    node.replaceWith(...make(h("p", {}, withWholeRanges(node.data))).childNodes);
  }
}
