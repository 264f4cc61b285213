// Bars and node diagrams.

import { h } from "tableside/dom";

/** @typedef {{ key: string, label: string, note?: string, tone?: string, column: number, line: number }} Place */

/** @param {ViewNode} node */
export function bars(node) {
  /** @type {{ label: string, share: number, text: string }[]} */
  const all = node.bars;
  const lines = all.map(({ label, share, text }) => [
    h("span", {}, label),
    h("span.bars__track", {}, h("span", { style: `width:${share * 100}%` })),
    h("b", {}, text),
  ]);
  return h("div.bars", {}, lines);
}

/** Boxes are HTML, so that long names wrap; only the lines between them are drawn. @param {ViewNode} node */
export function diagram(node) {
  /** @type {Place[]} */
  const places = node.places;
  /** @type {[string, string][]} */
  const joins = node.joins;
  const columns = Math.max(0, ...places.map((place) => place.column)) + 1;
  const lines = Math.max(0, ...places.map((place) => place.line)) + 1;
  const strokes = joins.map((keys) => {
    const [a, b] = keys.map((key) => places.find((place) => place.key === key));
    const ends = a && b && { x1: a.column, y1: a.line, x2: b.column, y2: b.line };
    return ends && h("line", ends);
  });
  const boxes = places.map(({ key, label, note, tone, column, line }) =>
    h(
      "div",
      { key, "data-tone": tone, style: `grid-area:${line + 1}/${column + 1}` },
      h("b", {}, label),
      note && h("small", {}, note),
    ),
  );
  const viewBox = `-0.5 -0.5 ${columns} ${lines}`;
  return h(
    "div.places",
    { role: "group", "aria-label": node.about, style: `--ts-columns:${columns}` },
    h("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, strokes),
    boxes,
  );
}
