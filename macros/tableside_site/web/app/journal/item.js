// One note or roll in the journal's sheet, and what can be done with it.

import { h, textButton } from "tableside/dom";
import { confirmStored, draft, draftBox, setDraft } from "tableside/journal/drafts";
import { asFixed } from "tableside/journal/rolls";
import { locale, tr } from "tableside/language";
import { go } from "tableside/navigation";
import { withWholeRanges } from "tableside/page/ranges";
import { copy } from "tableside/sharing";
import { askForName, confirmed } from "tableside/sheet";
import { toolOf } from "tableside/site";
import { randomWord } from "tableside/storage/games";
import { deleteItem, storeItem } from "tableside/storage/journals";
import { sharedAddress } from "tableside/tools/address";

/** @typedef {import("tableside/storage/journals").Item} Item */
/** @typedef {import("tableside/journal/sheet").JournalSheet} JournalSheet */

const TIME = new Intl.DateTimeFormat(locale, { timeStyle: "short" });
const CHANGED = tr("This was changed in another tab while you typed. Put your words in its place?");

/** @param {Item} item @param {JournalSheet} sheet */
export function itemCard(item, sheet) {
  const { id, title, name, words, dice } = item;
  const isChosen = id === sheet.chosen;
  const heading = [
    name && h("b", {}, name),
    h("span", {}, title),
    h("time", {}, TIME.format(item.time)),
  ];
  return h(
    title ? "li.item.item--roll" : "li.item",
    { key: id, "aria-current": isChosen && "true" },
    sheet.editing?.id === id
      ? editor(sheet.editing, item, sheet)
      : [
          h(
            "button.item__words",
            { type: "button", "aria-expanded": `${isChosen}`, onclick: () => sheet.choose(id) },
            title && h("small.item__title", {}, heading),
            h("span", {}, withWholeRanges(words)),
            (isChosen || !words) && dice && h("small", {}, withWholeRanges(dice)),
          ),
          isChosen && h("div.extras", {}, actions(item, sheet)),
        ],
  );
}

/** A roll that the player has changed no longer follows its tool. @param {Item} item */
const own = (item) => (item.title ? asFixed(item) : item);

/** @param {Item} item @param {JournalSheet} sheet */
function actions(item, sheet) {
  const { title, name, words, tool = "", query } = item;
  const remove = async () => {
    const question = title
      ? tr("Delete this roll? This cannot be undone.")
      : tr("Delete this note? This cannot be undone.");
    if (await confirmed(question, tr("Delete"))) deleteItem(item);
  };
  const rename = async () => {
    const given = await askForName(tr("Keep this result"), name ?? `${title}`, tr("Keep"));
    if (given) storeItem({ ...own(item), name: given });
  };
  const noteBelow = () => {
    const next = sheet.items.find(({ time }) => time > item.time)?.time ?? item.time + 1;
    sheet.edit({
      id: randomWord(),
      journal: item.journal,
      time: (item.time + next) / 2,
      words: "",
    });
  };
  // Afresh, because a roll in a sheet can leave the page under it with an older address.
  const reopen = () => go(sharedAddress(tool, [...new URLSearchParams(query)]), { afresh: true });
  return [
    textButton("edit", tr("Edit"), () => sheet.edit(item)),
    textButton("copy", tr("Copy"), () => copy(name ? `${name}\n${words}` : words, tr("Copied"))),
    textButton("delete", tr("Delete"), remove),
    title && textButton("pin", name ? tr("Rename") : tr("Keep"), rename),
    sheet.isFiltered
      ? textButton("journal", tr("Show in place"), () => sheet.showInPlace(item))
      : textButton("add", tr("Note below"), noteBelow),
    query && toolOf(tool) && textButton("die", tr("Open with its dice"), reopen),
  ];
}

/** @param {Item} began The item as editing began. @param {Item} item As it is now. @param {JournalSheet} sheet */
function editor(began, item, sheet) {
  const name = began.words || began.title ? began.id : `${began.journal} below`;
  const close = () => {
    setDraft(name, null);
    sheet.edit(null);
  };
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const words = draft(name)?.trim();
    if (words && item.words !== began.words && !(await confirmed(CHANGED, tr("Replace")))) return;
    if (words) storeItem({ ...own(item), words });
    else if (words === "" && began.words) {
      if (!(await confirmed(tr("It has no words left. Delete it?"), tr("Delete")))) return;
      deleteItem(item);
    }
    close();
    confirmStored();
  };
  return h(
    "form",
    { onsubmit },
    draftBox("textarea", name, began.words, { rows: 5, "aria-label": tr("Its words") }),
    h(
      "div.row",
      {},
      h("button.button", { type: "button", onclick: close }, tr("Cancel")),
      h("button.button.button--main", {}, tr("Save")),
    ),
  );
}
