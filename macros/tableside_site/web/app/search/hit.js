// One hit as a card that often answers without being opened.

import { h, icon } from "tableside/dom";
import { tr } from "tableside/language";
import { isPlainClick } from "tableside/navigation";
import { withWholeRanges } from "tableside/page/ranges";
import { wordsOf } from "tableside/search/words";
import { addressOf, gameOf, root, toolOf } from "tableside/site";

/** @typedef {import("tableside/search/arrival").Destination} Destination */

/** How much of a quotation comes before the word that was sought, so that the word shows. */
const LEAD_WORDS = 7;

/** Several tables may have a row of one name. @param {Hit} hit */
export const titleOf = ({ document: { title, table } }) => (table ? `${title} – ${table}` : title);

/** @param {Hit} hit @returns {Destination} */
export const destinationOf = (hit) => {
  const { name, url, range = quotation(hit)?.range } = hit.document;
  const id = name && `${hit.game}/${name}`;
  return { id, address: id ? addressOf(id) : root + url, range };
};

/** @param {Hit} hit @param {boolean} isChosen @param {(destination: Destination) => void} open */
export function hitCard(hit, isChosen, open) {
  const { title, table, label, page, contents, answer = contents, stats, notes } = hit.document;
  const { under } = hit.document;
  const destination = destinationOf(hit);
  const game = gameOf(hit.game);
  const rolls = !table && ["table", "generator"].includes(toolOf(destination.id ?? "")?.kind ?? "");
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    open(destination);
  };
  const roll = () => open({ ...destination, roll: true });
  return h(
    "li.hit.accented",
    {
      "data-testid": "search-result",
      "aria-current": isChosen && "true",
      style: game?.accent && `--ts-game:${game.accent}`,
    },
    h(
      "a",
      { href: destination.address, onclick },
      h("span.hit__title", { "data-testid": "search-title" }, title, table && tableName(table)),
      h(
        "span.hit__about",
        {},
        h("b", {}, game?.short),
        [under?.join(" › "), label, page && tr("p. {page}", { page })].map((words) =>
          words ? ` · ${words}` : "",
        ),
      ),
      stats && h("span.hit__stats", {}, stats.map(stat)),
      notes && h("span.hit__notes", {}, notes.map((note) => note.join(": ")).join(" · ")),
      answer && h("span.hit__answer", {}, withWholeRanges(answer)),
      quoted(hit),
    ),
    rolls &&
      h(
        "button.button",
        { type: "button", "aria-label": tr("Roll {title}", { title }), onclick: roll },
        icon("die"),
        tr("Roll"),
      ),
  );
}

/** @param {string} table */
const tableName = (table) => h("small", {}, ` – ${table}`);

/** @param {[string, string]} stat */
const stat = ([heading, value]) => h("span", {}, h("small", {}, `${heading} `), `${value} `);

/** The passage with the most of the words that the hit does not otherwise show. @param {Hit} hit */
function quotation({ document: { text = [], rows = [], answer, stats }, buried: sought }) {
  const buried = sought();
  if (!buried.length && (answer || stats)) return undefined;
  const passages = [
    ...rows.map(([range, words]) => ({ range, words })),
    ...text.map((words) => ({ range: undefined, words })),
  ];
  let [best, most] = [answer || stats ? undefined : passages.at(0), 0];
  for (const passage of buried.length ? passages : []) {
    const lower = passage.words.toLowerCase().replace(/['’]/g, "");
    const likely = buried.filter((word) => lower.includes(word) || /[^ -~]/.test(lower));
    const words =
      likely.length > most ? wordsOf(`${lower} ${passage.words.replace(/['’]/g, " ")}`) : [];
    const count = likely.filter((word) => words.includes(word)).length;
    if (count > most) [best, most] = [passage, count];
  }
  return best && { words: best.words, range: most ? best.range : undefined };
}

/** @param {Hit} hit */
function quoted(hit) {
  const passage = quotation(hit);
  if (!passage) return null;
  const buried = hit.buried();
  const isSought = (/** @type {string} */ piece) =>
    wordsOf(`${piece} ${piece.replace(/['’]/g, " ")}`).some((word) => buried.includes(word));
  const pieces = passage.words.split(" ");
  const from = Math.max(0, pieces.findIndex(isSought) - LEAD_WORDS);
  const parts = [passage.range ? `${passage.range}: ` : "", from ? "… " : ""];
  const marked = pieces
    .slice(from, from + 4 * LEAD_WORDS)
    .map((piece) => (isSought(piece) ? [h("mark", {}, piece), " "] : `${piece} `));
  return h("span.hit__quote", {}, parts, marked);
}
