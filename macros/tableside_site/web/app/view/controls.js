// The nodes that a player works: buttons, switches, counters, choices and fields.

import { h } from "tableside/dom";
import { tr } from "tableside/language";
import { boxes, clock, notes } from "tableside/view/marks";
import { sourceChoice } from "tableside/view/sources";

/** @typedef {import("tableside/view/render").Stage} Stage */
/** @typedef {import("tableside/dom").Sketch} Sketch */

const MOST_SEGMENTS = 4;
const LONGEST_SEGMENTS = 36;

/** A control is known by its action. @param {Action} action */
export const controlKey = (action) => JSON.stringify(action);

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * A control with the message beside it, if its last use was refused.
 * @param {ViewNode} node
 * @param {Stage} stage
 * @param {(send: (value: unknown) => void, refused: boolean) => Sketch} build
 */
function control(node, stage, build) {
  const key = controlKey(node.action);
  const message = stage.refusal?.key === key && stage.refusal.message;
  const send = (/** @type {unknown} */ value) => stage.act(node, value);
  return h(
    `div.control.control--${node.type}`,
    { key },
    build(send, Boolean(message)),
    message && h("p.error", { role: "alert" }, message),
  );
}

/** What was typed stays in a refused field, to be put right. @param {ViewNode} node @param {boolean} refused @param {(value: string) => void} send */
const typed = (node, refused, send) => ({
  type: "text",
  autocomplete: "off",
  value: refused ? undefined : `${node.value}`,
  "aria-invalid": refused && "true",
  onchange: (/** @type {Event} */ event) => send(inputOf(event).value),
});

/** Focus selects the number, since otherwise typing 12 beside a 0 gives 120. */
const DIGITS = {
  inputmode: "numeric",
  onfocus: (/** @type {Event} */ event) => inputOf(event).select(),
};

/** @type {Record<string, (node: ViewNode, stage: Stage) => Sketch | null>} */
export const CONTROLS = {
  button: (node, stage) =>
    node.main && !stage.mainSendsOn
      ? null
      : control(node, stage, (send) =>
          h(
            "button.button",
            {
              type: "button",
              "data-move": true,
              "data-tone": node.tone,
              onclick: () => send(undefined),
            },
            node.label,
          ),
        ),

  toggle: (node, stage) =>
    control(node, stage, (send) => {
      const onchange = (/** @type {Event} */ event) => send(inputOf(event).checked);
      const box = h("input", { type: "checkbox", role: "switch", checked: node.value, onchange });
      return h("label", {}, h("span", {}, node.label), box);
    }),

  counter: (node, stage) =>
    control(node, stage, (send, refused) => {
      if (node.look === "boxes") return boxes(node, send);
      // Counted from what shows, so that quick taps add up before Python has answered.
      const step = (/** @type {number} */ by) => (/** @type {Event} */ event) => {
        const input = inputOf(event).parentElement?.querySelector("input");
        if (!input) return;
        const now = Number.parseInt(input.value, 10);
        const next = (Number.isNaN(now) ? node.value : now) + by;
        input.value = `${Math.min(node.high, Math.max(node.low, next))}`;
        send(input.value);
      };
      const stepper = (/** @type {number} */ by, /** @type {string} */ sign, word = "") =>
        h(
          "button",
          {
            type: "button",
            "aria-label": `${node.label}: ${word}`,
            "data-repeats": node.repeats !== false && controlKey(node.action),
            onclick: step(by),
          },
          sign,
        );
      const input = h("input", {
        ...typed(node, refused, send),
        ...DIGITS,
        ...(node.low < 0 && { inputmode: "text" }),
        style: `${node.value}`.length > 4 ? `width:${`${node.value}`.length + 1}ch` : undefined,
        "aria-label": node.label,
      });
      const parts = [stepper(-1, "−", tr("one less")), input, stepper(1, "+", tr("one more"))];
      const face = node.look === "clock" && clock(node);
      return h("div", {}, h("span", {}, node.label), face, h("span.stepper", {}, parts));
    }),

  choice: (node, stage) =>
    control(node, stage, (send) => {
      /** @type {[string, string][]} */
      const choices = node.choices;
      const length = choices.map(([, words]) => words).join("").length;
      if (choices.length > MOST_SEGMENTS || length > LONGEST_SEGMENTS) {
        const onchange = (/** @type {Event} */ event) => send(inputOf(event).value);
        const options = choices.map(([value, words]) => h("option", { value, key: value }, words));
        const select = h("select.input", { value: node.value, onchange }, options);
        return h("label", {}, h("span", {}, node.label), select);
      }
      const segments = choices.map(([value, words]) =>
        h(
          "button",
          { type: "button", "aria-pressed": `${value === node.value}`, onclick: () => send(value) },
          words,
        ),
      );
      const group = h("span.segments", { role: "group", "aria-label": node.label }, segments);
      return h("div", {}, h("span", {}, node.label), group);
    }),

  field: (node, stage) =>
    control(node, stage, (send, refused) => {
      if (node.source) return sourceChoice(node, send);
      const digits = node.digits && DIGITS;
      const props = { ...typed(node, refused, send), ...digits, maxlength: node.longest };
      const input = node.look === "notes" ? notes(node, props, send) : h("input.input", props);
      return h("label", {}, h("span", {}, node.label), input);
    }),
};
