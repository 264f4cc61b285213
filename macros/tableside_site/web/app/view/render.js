// Draws any tool's view. It knows the kinds of node in `tableside.view`, and no game.

import { draw, h, iconButton } from "tableside/dom";
import { tr } from "tableside/language";
import { withWholeRanges } from "tableside/page/ranges";
import { openSheet } from "tableside/sheet";
import { addressOf, toolOf } from "tableside/site";
import { bringIntoSight } from "tableside/tools/effect";
import { bars, diagram } from "tableside/view/charts";
import { CONTROLS } from "tableside/view/controls";
import { dice, outcome } from "tableside/view/dice";
import { EXITS } from "tableside/view/exits";

/**
 * What a view needs of the panel that shows it.
 * @typedef {object} Stage
 * @property {(control: ViewNode, value: unknown) => void} act
 * @property {(thrown: Throw) => boolean} canAmend
 * @property {(thrown: { part: string }) => void} reroll
 * @property {(thrown: Throw) => void} supply
 * @property {(use: (screen: ToolScreen) => void) => void} withLatest
 * @property {boolean} [mainSendsOn] Then a button that is marked as main stays in the view.
 * @property {{ key: string, message: string } | null} refusal
 */
/** @typedef {import("tableside/dom").Children} Children */
/** @typedef {(string | ViewNode)[]} Spans */

/** @param {ViewNode[]} nodes @param {Stage} stage @returns {Children} */
export const render = (nodes, stage) => nodes.map((node) => NODES[node.type]?.(node, stage));

/** @param {Spans} spans */
const words = (spans) =>
  spans.flatMap((span) => (typeof span === "string" ? withWholeRanges(span) : link(span)));

/** @param {Spans} spans */
const plain = (spans) =>
  spans.map((span) => (typeof span === "string" ? span : span.text)).join("");

/** @param {Spans} spans */
const isLoneLink = (spans) => spans.length === 1 && typeof spans[0] !== "string";

/** @param {ViewNode} node */
function link({ to, text }) {
  const inPlace = (toolOf(to)?.kind ?? "table") === "table";
  return h("a", { href: addressOf(to), "data-entry": inPlace && to }, text);
}

/** @param {ViewNode} node @param {Stage} stage */
function roll(node, stage) {
  /** @type {Throw} */
  const thrown = node.throw;
  const { label, table, value, modifier } = thrown;
  const sum = modifier
    ? ` ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)} = ${value + modifier}`
    : "";
  const notes = [
    node.means ??
      (thrown.how === "chosen"
        ? tr("your choice")
        : `${thrown.dice.toUpperCase()}: ${outcome(thrown)}${sum}`),
    thrown.how === "entered" && tr("your dice"),
    thrown.off_table && tr("off the table, so the nearest row applies"),
    thrown.range && tr("row {range}", { range: thrown.range }),
    thrown.page && tr("p. {page}", { page: thrown.page }).replace(" ", "\u00a0"),
  ];
  const said = [h("span", {}, label), h("small", {}, words([notes.filter(Boolean).join(" · ")]))];
  return h(
    "div.roll",
    { key: `roll ${node.key}` },
    dice(thrown),
    table && toolOf(table)
      ? h("a.roll__words", { href: addressOf(table), "data-entry": table }, said)
      : h("span.roll__words", {}, said),
    !node.fixed &&
      stage.canAmend(thrown) && [
        iconButton("reroll", tr("Reroll: {label}", { label }), {
          "data-move": true,
          onclick: () => stage.reroll(thrown),
        }),
        iconButton("edit", tr("Use my own dice: {label}", { label }), {
          onclick: () => stage.supply(thrown),
        }),
      ],
  );
}

/** One part of a generator: a tap on its words shows its dice. @param {ViewNode} node @param {Stage} stage */
function part(node, stage) {
  /** @type {ViewNode[]} */
  const [first] = node.children;
  const title = node.title || tr("Result");
  // A link that is all of a line would be too small a target. It is alive beside the dice.
  const lines = node.lines.map((/** @type {ViewNode} */ line) =>
    first && isLoneLink(line.text) ? { ...line, text: [plain(line.text)] } : line,
  );
  const faces = node.children.map((/** @type {ViewNode} */ one) => one.throw && dice(one.throw));
  const onclick = () => showDice(title, node, stage);
  return h(
    "div.part",
    { key: `part ${node.key}`, style: `--ts-span:${node.span}` },
    first &&
      h("button.part__dice", {
        type: "button",
        "aria-label": tr("Dice: {title}", { title }),
        onclick,
      }),
    h("div.part__words", {}, node.title && h("small", {}, node.title), render(lines, stage)),
    node.shows_dice && h("span.part__faces", {}, faces),
    first?.throw &&
      stage.canAmend(first.throw) &&
      iconButton("reroll", tr("Reroll: {title}", { title }), {
        "data-move": true,
        onclick: () => stage.reroll({ part: node.reroll }),
      }),
  );
}

/** @param {string} title @param {ViewNode} node @param {Stage} stage */
function showDice(title, node, stage) {
  const sheet = openSheet(title);
  /** @param {() => void} change */
  const closeAnd = (change) => {
    sheet.close();
    change();
  };
  /** @type {Stage} */
  const inSheet = {
    act: (control, value) => stage.act(control, value),
    canAmend: (thrown) => stage.canAmend(thrown),
    reroll: (thrown) => closeAnd(() => stage.reroll(thrown)),
    supply: (thrown) => closeAnd(() => stage.supply(thrown)),
    withLatest: (use) => stage.withLatest(use),
    refusal: null,
  };
  draw(sheet.body, render([...node.lines, ...node.children], inSheet));
}

/** @param {ViewNode} node */
function table(node) {
  /** @type {string[]} */
  const headings = node.headings;
  /** @type {Spans[][]} */
  const rows = node.rows;
  const head = headings.map((heading) => h(heading ? "th" : "td", {}, heading));
  const body = rows.map((row) =>
    h(
      "tr",
      {},
      row.map((cell) => h("td", {}, words(cell))),
    ),
  );
  const kind = headings.length > 4 ? "table.table.table--stats" : "table.table";
  return h(kind, {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** @type {Record<string, (node: ViewNode, stage: Stage) => Children>} */
const NODES = {
  ...CONTROLS,
  ...EXITS,
  bars,
  diagram,
  part,
  roll,
  table,
  parts: (node, stage) => h("div.parts", {}, render(node.children, stage)),
  link: (node) => h("p.lone-link", {}, link(node)),
  heading: (node) => h("h2.view-heading", {}, words(node.text)),
  text: (node) =>
    h(
      "p",
      { "data-tone": node.tone },
      node.label &&
        h("span.label", {}, node.label.endsWith("?") ? `${node.label} ` : `${node.label}: `),
      words(node.text),
    ),
  items: (node) =>
    h(
      node.numbered ? "ol" : "ul",
      {},
      node.items.map((/** @type {Spans} */ item) =>
        h(isLoneLink(item) ? "li.lone-link" : "li", {}, words(item)),
      ),
    ),
  card: (node, stage) =>
    h(
      "div.card",
      { key: `card ${node.key}`, "data-tone": node.tone, appear: node.reveal && bringIntoSight },
      h(
        "p.card__title",
        {},
        h("b", { role: "heading", "aria-level": 2 }, words(node.title)),
        node.note && h("small", {}, words(node.note)),
      ),
      render(node.children, stage),
    ),
  group: (node, stage) =>
    h(
      node.look ? `details.group.group--${node.look}` : "details.group",
      {
        key: `group ${node.key ?? plain(node.title)}`,
        open: !node.folded,
        unfolded: () => render(node.children, stage),
      },
      // A link inside a summary would be a button within a button.
      h("summary", {}, plain(node.title), node.note && h("small", {}, plain(node.note))),
    ),
  row: (node, stage) => h("div.row", { key: `row ${node.key}` }, render(node.children, stage)),
};
