// A tool on a page: its options, its view, and the buttons under the thumb.

import { draw, h, icon, iconButton } from "tableside/dom";
import { copy, share } from "tableside/hand-over";
import { runtimeEvents } from "tableside/runtime";
import { confirmed } from "tableside/sheet";
import { linkToFollow, ownsAddress, sharedAddress, showInAddress } from "tableside/tools/address";
import { askForDice } from "tableside/tools/own-dice";
import { Play } from "tableside/tools/play";
import { runtimeStatus } from "tableside/tools/status";
import { controlKey } from "tableside/view/controls";
import { render } from "tableside/view/render";

/** @typedef {import("tableside/view/render").Stage} Stage */

/** @param {HTMLElement} element */
export function mountTool(element) {
  new Panel(element, JSON.parse(element.dataset.tool ?? ""));
}

/** @implements {Stage} */
class Panel {
  /** @type {Stage["refusal"]} */
  refusal = null;
  notice = "";
  badSave = false;

  /** @param {HTMLElement} element @param {ToolSetup} setup */
  constructor(element, setup) {
    this.element = element;
    this.setup = setup;
    this.play = new Play(setup);
    const repaint = () =>
      element.isConnected ? this.paint() : runtimeEvents.removeEventListener("change", repaint);
    runtimeEvents.addEventListener("change", repaint);

    const link = ownsAddress(element) && linkToFollow(setup, this.play.screen);
    if (link) {
      this.play.screen = setup.blank;
      this.send(() => ({ link }));
    }
    this.paint();
  }

  /** @param {ViewNode} control @param {unknown} value */
  async act(control, value) {
    if (control.confirm && !(await confirmed(control.confirm, control.label))) return;
    this.send(() => ({ action: { ...control.action, value } }), controlKey(control.action));
  }

  /** @param {Throw} thrown */
  canAmend({ part, move }) {
    return move === this.play.screen.move && this.play.screen.amendable.includes(part);
  }

  /** @param {Throw} thrown */
  reroll({ part }) {
    this.send(() => ({ action: { do: "reroll", part } }));
  }

  /** @param {Throw} thrown */
  supply(thrown) {
    askForDice(thrown, (action) => this.send(() => ({ action }), "own dice"));
  }

  async pressMain() {
    const faulty = this.element.querySelector("input[aria-invalid]");
    if (faulty instanceof HTMLElement) return this.reveal(faulty);
    const { main, under_way } = this.play.screen;
    if (!main && under_way) return this.startOver();
    if (main?.confirm && !(await confirmed(main.confirm, main.label))) return;
    const starts = !main;
    await this.send(() => ({ action: this.play.screen.main?.action ?? { do: "start" } }));
    const result = this.element.querySelector(".ts-result");
    if (starts && result && result.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  async startOver() {
    const question = "Start over? Undo can bring this one back.";
    if (await confirmed(question, "Start over")) this.send(() => ({ action: { do: "start" } }));
  }

  /**
   * @param {() => import("tableside/tools/play").Wish} wished
   * @param {string} key The control beside which a refusal belongs.
   */
  async send(wished, key = "") {
    const waiting = this.play.send(wished);
    this.paintStatus();
    const answer = await waiting;
    if (answer.error) {
      const option = answer.option && controlKey({ do: "option", name: answer.option });
      this.refusal = { key: key || option || "", message: answer.error };
      this.badSave = Boolean(answer.bad_save);
    } else if (answer.save) {
      [this.refusal, this.badSave, this.notice] = [null, false, answer.notice ?? ""];
      if (ownsAddress(this.element)) showInAddress(this.setup, this.play.screen);
    }
    // An earlier answer would put back what later taps have already changed.
    if (!this.play.pending) {
      this.paint();
      const message = this.element.querySelector(".ts-error");
      if (message instanceof HTMLElement) this.reveal(message);
    }
    return answer;
  }

  /** @param {HTMLElement} element */
  reveal(element) {
    for (
      let fold = element.closest("details");
      fold;
      fold = fold.parentElement?.closest("details") ?? null
    ) {
      fold.open = true;
    }
    element.scrollIntoView({ block: "nearest" });
    element.focus({ preventScroll: true });
  }

  paint() {
    if (this.play.pending && this.element.querySelector(".ts-result")) return this.paintStatus();
    const { screen } = this.play;
    const isTable = this.setup.kind === "table";
    const result = h(
      "div.result",
      { "data-testid": "result", "data-seed": screen.seed },
      render(screen.view, this),
    );
    const body = isTable
      ? [this.dock(), result, screen.seed && this.extras(), this.options()]
      : [this.options(), result, screen.seed && this.extras(), this.dock()];
    draw(this.element, this.notices(), body);
    this.paintStatus();
    if (isTable) this.highlightRow();
  }

  paintStatus() {
    this.element.ariaBusy = this.play.pending ? "true" : null;
    const holder = this.element.querySelector(".ts-dock__status");
    if (!holder) return;
    const placed =
      this.refusal?.key === "own dice" || this.element.querySelector(".ts-control .ts-error");
    const setAside = () => {
      this.play.setAside();
      [this.refusal, this.badSave] = [null, false];
      this.paint();
    };
    draw(
      holder,
      runtimeStatus(this.play.pending > 0, this.setup.kind === "table"),
      this.refusal && !placed && h("p.error", { role: "alert" }, this.refusal.message),
      this.badSave && h("button.button", { type: "button", onclick: setAside }, "Set it aside"),
    );
  }

  notices() {
    const unstored = "This browser is not saving, so a reload will lose this result.";
    return [this.notice, !this.play.stored && unstored].map(
      (words) => words && h("p.warning", { role: "status" }, words),
    );
  }

  options() {
    const { form, options_wait } = this.play.screen;
    if (!form.length) return null;
    return h(
      "details.group.options",
      { open: this.setup.optionsOpen },
      h("summary", {}, this.setup.kind === "table" ? "Modifier" : "Options"),
      render(form, this),
      options_wait && h("p.small", {}, "These apply when you start over."),
    );
  }

  extras() {
    const { link, text, main } = this.play.screen;
    /** @param {string} name @param {string} words @param {() => unknown} onclick */
    const button = (name, words, onclick) =>
      h("button.button.button--quiet", { type: "button", key: name, onclick }, icon(name), words);
    return h(
      "div.extras",
      {},
      button("copy", "Copy", () => copy(text, "Result copied")),
      link &&
        button("share", "Share", () => share(sharedAddress(this.setup.id, link), this.setup.title)),
      main && button("reroll", "Start over", () => this.startOver()),
    );
  }

  dock() {
    const { main, can_undo, under_way } = this.play.screen;
    const undo = () => this.send(() => ({ action: { do: "undo" } }));
    return h(
      "div.dock",
      {},
      h("div.dock__status", { keep: true }),
      iconButton("undo", "Undo", { "data-testid": "undo", disabled: !can_undo, onclick: undo }),
      h(
        "button.button.button--main",
        { type: "button", "data-testid": "roll", onclick: () => this.pressMain() },
        icon("die"),
        main?.label ?? (under_way ? "Start over" : this.setup.verb),
      ),
    );
  }

  highlightRow() {
    /** @type {ViewNode[]} */
    const parts = this.play.screen.view[0]?.children ?? [];
    const range = parts.find((node) => node.type === "roll")?.throw.range;
    for (const row of this.element.parentElement?.querySelectorAll("tr[data-range]") ?? []) {
      if (row.getAttribute("data-range") === range) row.setAttribute("aria-current", "true");
      else row.removeAttribute("aria-current");
    }
  }
}
