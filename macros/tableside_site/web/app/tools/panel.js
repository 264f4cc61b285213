// A tool on a page: it turns taps into wishes, and keeps the page in step with the save.

import { runtimeEvents, runtimeState } from "tableside/runtime";
import { confirmed } from "tableside/sheet";
import { read, watch } from "tableside/storage";
import { keepSlotInAddress, ownsAddress, showInAddress } from "tableside/tools/address";
import { announce } from "tableside/tools/announce";
import { arrive } from "tableside/tools/arrival";
import { makeCurrent, randomWord } from "tableside/tools/games";
import { askForDice } from "tableside/tools/own-dice";
import { paintPanel, paintStatus, reveal } from "tableside/tools/paint";
import { Play } from "tableside/tools/play";
import { controlKey } from "tableside/view/controls";

/** @typedef {import("tableside/view/render").Stage} Stage */

const START = { do: "start" };
const CHANGED = "This game was changed in another tab. You now see the latest.";
const DELETED = "This game was deleted in another tab.";

/** @param {HTMLElement} element */
export function mountTool(element) {
  new Panel(element, JSON.parse(element.dataset.tool ?? ""));
}

/** @implements {Stage} */
export class Panel {
  /** @type {Stage["refusal"]} */
  refusal = null;
  notice = "";

  /** @param {HTMLElement} element @param {ToolSetup} setup */
  constructor(element, setup) {
    this.element = element;
    this.setup = setup;
    this.play = new Play(setup);
    const repaint = () =>
      element.isConnected ? this.paint() : runtimeEvents.removeEventListener("change", repaint);
    runtimeEvents.addEventListener("change", repaint);
    const stop = watch((key, elsewhere) => {
      if (element.isConnected) this.catchUp(key, elsewhere);
      else stop();
    });
    arrive(this);
    this.paint();
  }

  /** Take up one of a companion's games, or an empty slot for a new one. @param {string} slot */
  open(slot) {
    [this.play, this.refusal, this.notice] = [new Play(this.setup, slot), null, ""];
    if (this.element.isConnected) keepSlotInAddress(this.setup.id, slot);
    if (this.play.save !== null) makeCurrent(this.setup.id, slot);
  }

  /** @param {string} slot */
  switchTo(slot) {
    if (slot === this.play.slot) return;
    this.open(slot);
    if (ownsAddress(this.element)) showInAddress(this.setup, this.play.screen);
    // Folds and half-typed text belong to the other game.
    this.element.querySelector(".ts-result")?.remove();
    this.paint();
    this.showTop();
  }

  newGame() {
    this.switchTo(randomWord());
  }

  /** @param {string} key What changed in storage. @param {boolean} elsewhere */
  catchUp(key, elsewhere) {
    const { play } = this;
    const isNew = key === play.key && (elsewhere ? play.isBehind() : read(key) !== play.save);
    if (isNew) {
      const before = play.screen;
      play.load();
      // Another build's redraw is no change of play, and must not be redrawn back and forth.
      if (play.drawn) play.checked = true;
      const moved = play.screen.move !== before.move || play.screen.text !== before.text;
      if (elsewhere && moved) this.notice = play.save === null ? DELETED : CHANGED;
    }
    if (isNew || (play.slot && !play.pending)) this.paint();
  }

  /** @param {ViewNode} control @param {unknown} value */
  async act(control, value) {
    const { play } = this;
    if (control.confirm && !(await confirmed(control.confirm, control.label))) return;
    const action = { ...control.action, value };
    if (play !== this.play) return;
    const [lead] = play.screen.view;
    await this.send(() => ({ action }), controlKey(control.action));
    // A button that put something else at the top of the view has its answer there.
    if (control.type === "button" && play.screen.view[0]?.key !== lead?.key) this.showTop();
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

  /** A new result on a roll table, from the player's own dice or choice. */
  supplyFirst() {
    const { id, title, dice } = this.setup;
    askForDice({ part: "", label: title, dice: dice ?? "", table: id }, (supplied) =>
      this.send(() => ({ action: START, supplied }), "own dice"),
    );
  }

  async pressMain() {
    const faulty = this.element.querySelector("input[aria-invalid]");
    if (faulty instanceof HTMLElement) return reveal(faulty);
    const { play } = this;
    const { main, under_way, seed } = play.screen;
    if (!main && play.slot && seed !== null) return this.newGame();
    if (!main && under_way) return this.startOver();
    if (main?.confirm && !(await confirmed(main.confirm, main.label))) return;
    // A quick second tap does what is next by then, unless that has to be asked about.
    await this.send(() => {
      const next = play.screen.main;
      if (next)
        return next.confirm && next.confirm !== main?.confirm ? null : { action: next.action };
      const wouldReplace = play.slot ? play.screen.seed !== null : play.screen.under_way;
      return wouldReplace ? null : { action: START };
    });
    if (!this.refusal) this.showTop();
  }

  async startOver() {
    const question = "Start over, in place of this one? Undo can bring it back.";
    if (!(await confirmed(question, "Start over"))) return;
    await this.send(() => ({ action: START }));
    this.showTop();
  }

  showTop() {
    const result = this.element.querySelector(".ts-result");
    if (result && result.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  /**
   * @param {() => import("tableside/tools/play").Wish | null} wished
   * @param {string} key The control beside which a refusal belongs.
   */
  async send(wished, key = "") {
    const { play, element } = this;
    let before = play.screen;
    /** @type {Action | undefined} */
    let action;
    const waiting = play.send(() => {
      const wish = wished();
      [before, action] = [play.screen, wish?.action];
      return wish;
    });
    paintStatus(this);
    const answer = await waiting;
    if (play !== this.play) return answer;
    if (answer.error) {
      const option = answer.option && controlKey({ do: "option", name: answer.option });
      this.refusal = { key: key || option || "", message: answer.error };
    } else if (answer.save) {
      [this.refusal, this.notice] = [null, answer.notice ?? ""];
      if (ownsAddress(element)) showInAddress(this.setup, play.screen);
      // A switch or a field speaks for itself.
      const speaks = action && (action.value === undefined || key === "own dice");
      if (action && speaks) announce(element, action, before, play.screen);
    }
    // An earlier answer would put back what later taps have already changed.
    if (!play.pending) {
      this.paint();
      const message = this.refusal && element.querySelector(".ts-error");
      if (message instanceof HTMLElement) reveal(message);
    }
    return answer;
  }

  paint() {
    const { play } = this;
    if (!play.pending || !this.element.querySelector(".ts-result")) {
      try {
        paintPanel(this);
      } catch (error) {
        if (play.checked) throw error;
        play.drawn = null;
        paintPanel(this);
      }
    }
    // The stored screen may be another build's. One that draws can wait until Python is up.
    if (!play.checked && !play.pending && (!play.drawn || runtimeState() === "ready"))
      this.redraw();
    paintStatus(this);
  }

  async redraw() {
    const { play } = this;
    const { error } = await play.send(() => ({}));
    if (play !== this.play) return;
    if (error) this.refusal = { key: "", message: error };
    this.paint();
  }
}
