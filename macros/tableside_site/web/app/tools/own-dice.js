// Lets the player type the dice that they rolled by hand, or pick a row.

import { draw, h } from "tableside/dom";
import { tr } from "tableside/language";
import { ask } from "tableside/runtime";
import { openSheet } from "tableside/sheet";
import { listsFor } from "tableside/storage/lists";

/**
 * @param {Pick<Throw, "part" | "label" | "dice" | "table" | "range">} thrown
 * @param {(action: Action) => Promise<Answer>} send
 */
export async function askForDice({ part, label, dice, table, range }, send) {
  const sheet = openSheet(label);
  /** @type {Answer["rows"]} */
  let rows = [];

  /** @param {string} name @param {unknown} value */
  async function supply(name, value) {
    const { error, screen, nodes } = await send({ do: name, part, value });
    if (error) paint(error);
    else if (screen || nodes) sheet.close();
  }

  function paint(error = "") {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      supply("enter-dice", sheet.body.querySelector("input")?.value);
    };
    const input = h("input.input", {
      inputmode: /^[\dd%+*x×]+$/.test(dice) ? "decimal" : "text",
      autocomplete: "off",
      "aria-invalid": error ? "true" : undefined,
    });
    const choices = rows?.map(([lowest, band, words]) =>
      h(
        "button.pick",
        {
          type: "button",
          "aria-current": band === range && "true",
          onclick: () => supply("pick-row", lowest),
        },
        h("b", {}, band),
        h("span", {}, words),
      ),
    );
    draw(
      sheet.body,
      h(
        "form.own-dice",
        { onsubmit },
        h("label", {}, tr("What did you roll on {dice}?", { dice: dice.toUpperCase() }), input),
        h("button.button.button--main", {}, tr("Use it")),
      ),
      error && h("p.error", { role: "alert" }, error),
      table && [h("h3", {}, tr("Or pick a row")), choices],
    );
  }

  paint();
  if (!table) return sheet.body.querySelector("input")?.focus();
  ({ rows } = await ask({ rows: table, lists: listsFor(table) }));
  paint();
}
