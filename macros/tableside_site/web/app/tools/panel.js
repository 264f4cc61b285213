// A tool on a page: it turns taps into moves, and keeps the page in step with the save.

import { tr } from "tableside/language";
import { finishBeforeLeaving } from "tableside/navigation";
import { runtimeEvents, runtimeState } from "tableside/runtime";
import { confirmed } from "tableside/sheet";
import { aboutKey, makeCurrent, randomWord } from "tableside/storage/games";
import { protectGames } from "tableside/storage/safari";
import { watch } from "tableside/storage/store";
import { keepSlotInAddress, ownsAddress, showInAddress } from "tableside/tools/address";
import { announce, newsOf } from "tableside/tools/announce";
import { arrive, receive } from "tableside/tools/arrival";
import { bringIntoSight, clearEffect, showEffect, wordsShown } from "tableside/tools/effect";
import { sendOn } from "tableside/tools/hand-offs";
import { askForDice } from "tableside/tools/own-dice";
import { paintPanel, paintStatus, reveal } from "tableside/tools/paint";
import { Session } from "tableside/tools/session";
import { controlKey } from "tableside/view/controls";

/** @typedef {import("tableside/view/render").Stage} Stage */
/** @typedef {import("tableside/tools/session").Move} Move */

const START = { do: "start" };
/** The main button's key. Its refusals go beside the option at fault, or above the button. */
const MAIN = "";
const CHANGED = tr("This game was changed in another tab. You now see the latest.");
const STALE = tr("That tap was not used, because the one before it changed the screen. Tap again.");
const DELETED = tr("This game was deleted in another tab.");

/** Resolves once it is painted. @param {HTMLElement} element */
export function mountTool(element) {
  element.ariaBusy = "true";
  return arrive(new Panel(element, JSON.parse(element.dataset.tool ?? "")));
}

/** @implements {Stage} */
export class Panel {
  /** @type {Stage["refusal"]} */
  refusal = null;
  notice = "";
  awaitsLink = false;
  showsReminder = false;
  /** How many moves are painted and not yet stored. */
  storing = 0;
  /** The buttons whose taps are waiting for Python. @type {Set<string>} */
  #pressed = new Set();
  /** How many buttons have had their moves made. */
  #presses = 0;
  /** The game that is being opened, if any. @type {Session | null} */
  #opening = null;
  /** @type {Session | null} */
  #painted = null;

  /** @param {HTMLElement} element @param {ToolSetup} setup */
  constructor(element, setup) {
    this.element = element;
    this.setup = setup;
    this.session = new Session(setup, "");
    const repaint = () =>
      element.isConnected ? this.paint() : runtimeEvents.removeEventListener("change", repaint);
    runtimeEvents.addEventListener("change", repaint);
    const stop = watch((key, { elsewhere }) => {
      if (element.isConnected) this.catchUp(key, elsewhere);
      else stop();
    });
  }

  /** Take up a game, or an empty slot for a new one. @param {string} slot */
  async open(slot) {
    const session = new Session(this.setup, slot);
    this.#opening = session;
    if (slot && this.element.isConnected) keepSlotInAddress(this.setup.id, slot);
    do await session.load();
    while (session.isOutdated());
    if (this.#opening !== session) return;
    [this.session, this.#opening, this.refusal, this.notice] = [session, null, null, ""];
    this.#pressed = new Set();
    if (slot && session.save !== null) makeCurrent(this.setup.id, slot);
  }

  /** @param {string} slot */
  async switchTo(slot) {
    if (slot === this.session.slot) return;
    this.element.ariaBusy = "true";
    await this.open(slot);
    if (ownsAddress(this.element)) showInAddress(this.setup, this.session.screen);
    this.paint();
    this.showTop();
    receive(this);
  }

  newGame() {
    return this.switchTo(randomWord());
  }

  /** @param {string} key What changed in storage. @param {boolean} elsewhere */
  async catchUp(key, elsewhere) {
    const { session, setup } = this;
    const isThisGame = key === aboutKey(setup.id, session.slot);
    if (this.#opening) return;
    if (isThisGame && (elsewhere ? session.isBehind() : session.isOutdated())) {
      await session.load();
      // Another build's redraw is no change of play, and must not be redrawn back and forth.
      if (session.drawn) session.checked = true;
      if (elsewhere) this.notice = session.save === null ? DELETED : CHANGED;
      this.paint();
    } else if (key === "trouble") paintStatus(this);
    else if (key === `name:${setup.id}:${session.slot}`) this.paint();
  }

  /** @param {ViewNode} control @param {unknown} value */
  async act(control, value) {
    const { session } = this;
    if (control.confirm && !(await confirmed(control.confirm, control.label))) return;
    if (session !== this.session) return;
    const [key, presses] = [controlKey(control.action), this.#presses];
    let isStale = false;
    // Actions may name things by their place in a list, which an earlier button may have changed.
    const getMove = () => {
      isStale = presses !== this.#presses && control.action.do !== "option";
      return isStale ? null : { action: { ...control.action, value } };
    };
    await (control.type === "button" ? this.press(key, getMove) : this.send(getMove, key));
    if (!isStale) return;
    this.refusal = { key: "", message: STALE };
    this.paint();
  }

  /**
   * For what leaves the tool, which must include a value that was typed just before.
   * @param {(screen: ToolScreen) => void} use Not called if a move is refused meanwhile.
   */
  async withLatest(use) {
    const { session } = this;
    // Otherwise at once, since browsers allow copying and sharing only during the tap.
    if (!session.pending) return use(session.screen);
    await session.finished();
    if (!this.refusal) use(session.screen);
  }

  /** @param {Throw} thrown */
  canAmend({ part, move }) {
    return move === this.session.screen.move && this.session.screen.amendable.includes(part);
  }

  /** @param {{ part: string }} thrown */
  reroll({ part }) {
    this.press(`reroll ${part}`, () => ({ action: { do: "reroll", part } }));
  }

  /** @param {Throw} thrown */
  supply(thrown) {
    askForDice(thrown, (action) => this.press("own dice", () => ({ action })));
  }

  /** A new result on a roll table, from the player's own dice or choice. */
  supplyFirst() {
    const { id, title, dice } = this.setup;
    askForDice({ part: "", label: title, dice: dice ?? "", table: id }, (supplied) =>
      this.press("own dice", () => ({ action: START, supplied })),
    );
  }

  /** Whether the main button leads to another tool. */
  get mainSendsOn() {
    return this.session.screen.main?.type === "send";
  }

  async pressMain() {
    const { session } = this;
    const faulty = !session.pending && this.element.querySelector("input[aria-invalid]");
    if (faulty instanceof HTMLElement) return reveal(faulty);
    const { main, under_way, seed } = session.screen;
    if (this.mainSendsOn)
      return this.withLatest(
        (now) => now.main?.label === main?.label && now.main && sendOn(now.main),
      );
    if (!main && session.slot && seed !== null) return this.newGame();
    if (!main && under_way) return this.startOver();
    if (main?.confirm && !(await confirmed(main.confirm, main.label))) return;
    // An earlier tap may have changed the button by then, and this one was not meant for that.
    await this.press(MAIN, () => {
      const now = session.screen;
      const isSame = JSON.stringify(now.main?.action) === JSON.stringify(main?.action);
      const wouldReplace = !main && (session.slot ? now.seed !== null : now.under_way);
      const asksFirst = now.main?.confirm && !main?.confirm;
      return isSame && !wouldReplace && !asksFirst ? { action: main?.action ?? START } : null;
    });
  }

  async undo() {
    const { session } = this;
    const asked = session.screen.undo_asks;
    if (asked && !(await confirmed(asked, tr("Undo")))) return;
    if (session !== this.session) return;
    // Quick taps stop at a screen that has a question of its own.
    const mayGo = () => !session.screen.undo_asks || session.screen.undo_asks === asked;
    await this.send(() => (mayGo() ? { action: { do: "undo" } } : null), "undo");
  }

  async startOver() {
    const question = tr("Start over, in place of this one? Undo can bring it back.");
    if (await confirmed(question, tr("Start over")))
      await this.press(MAIN, () => ({ action: START }));
  }

  showTop() {
    const result = this.element.querySelector(".ts-result");
    if (result && result.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  /**
   * Send a button's move. Until that is answered, more taps on it are only impatience.
   * @param {string} key @param {() => Move | null} getMove @returns {Promise<Answer>}
   */
  async press(key, getMove) {
    const pressed = this.#pressed;
    if (pressed.has(key)) return {};
    pressed.add(key);
    return this.send(getMove, key).finally(() => pressed.delete(key));
  }

  /** @param {() => Move | null} getMove @param {string} key The control that a refusal belongs beside. */
  async send(getMove, key = MAIN) {
    const { session, element } = this;
    let before = session.screen;
    /** @type {Action | undefined} */
    let action;
    const waiting = session.send(() => {
      const move = getMove();
      [before, action] = [session.screen, move?.action];
      return move;
    });
    if (session.slot) finishBeforeLeaving(session.finished());
    clearEffect(element);
    paintStatus(this);
    const answer = await waiting;
    if (session !== this.session) return answer;
    this.awaitsLink = false;
    // A switch, counter or field shows its own effect, though only to the eye.
    const isButton = Boolean(action && (action.value === undefined || key === "own dice"));
    if (answer.stored) this.#followStoring(answer.stored);
    if (answer.error) {
      const option = answer.option && controlKey({ do: "option", name: answer.option });
      this.refusal = { key: key || option || "", message: answer.error };
    } else if (answer.screen) {
      [this.refusal, this.notice] = [null, answer.notice ?? ""];
      if (ownsAddress(element)) showInAddress(this.setup, session.screen);
      if (isButton) this.#presses++;
      if (action) announce(element, action, before, session.screen);
    }
    // An earlier answer would put back what later taps have already changed.
    if (!session.pending) this.#paintMove(answer.screen && action, before, key === MAIN, isButton);
    if (before.seed === null && session.screen.seed !== null) receive(this);
    return answer;
  }

  /** @param {Action | undefined} action If one was done. @param {ToolScreen} before @param {boolean} isMain @param {boolean} isButton */
  #paintMove(action, before, isMain, isButton) {
    const { element, session } = this;
    const words = action && action.do !== "start" && wordsShown(element);
    this.paint();
    const message = this.refusal && element.querySelector(".ts-error");
    if (message instanceof HTMLElement) return reveal(message);
    if (!action) return;
    // A button that put something else at the top of the view has its answer there.
    const hasNewTop = session.screen.view[0]?.key !== before.view[0]?.key;
    if (isMain || (isButton && hasNewTop)) this.showTop();
    const first = element.querySelector(".ts-result p");
    if (!words) return void (first && bringIntoSight(first));
    const otherwise = isButton ? newsOf(action, before, session.screen) : "";
    // After any card that scrolls itself into sight.
    queueMicrotask(() => showEffect(element, words, isButton, otherwise));
  }

  /** @param {Promise<string>} stored */
  async #followStoring(stored) {
    const { session } = this;
    this.storing++;
    const error = await stored;
    this.storing--;
    const reminds = session.slot && session.screen.seed !== null && protectGames();
    if (reminds) this.showsReminder = true;
    if (error && session === this.session) this.refusal = { key: "", message: error };
    if (error) this.paint();
    else paintStatus(this);
    this.#rollAhead();
  }

  #rollAhead() {
    const isIdle = !this.session.pending && !this.storing && runtimeState() === "ready";
    if (isIdle && this.element.isConnected) this.session.rollAhead();
  }

  paint() {
    const { session } = this;
    if (this.#opening) return;
    if (!session.pending || this.#painted !== session) {
      this.#painted = session;
      try {
        paintPanel(this);
      } catch (error) {
        if (session.checked) throw error;
        session.drawn = null;
        paintPanel(this);
      }
    }
    // The stored screen may be another build's. One that draws can wait until Python is up.
    if (!session.checked && !session.pending && (!session.drawn || runtimeState() === "ready"))
      this.redraw();
    paintStatus(this);
    this.#rollAhead();
  }

  async redraw() {
    const { session } = this;
    const { error } = await session.send(() => ({}));
    if (session !== this.session) return;
    if (error) this.refusal = { key: "", message: error };
    this.paint();
  }
}
