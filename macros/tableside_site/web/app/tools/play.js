// One save in play: it sends taps to Python in order, and stores each new save.

import { ask } from "tableside/runtime";
import { read, tellWatchers, unstoredKeys } from "tableside/storage";
import { gameKey, makeCurrent, previousGame, randomWord, storeGame } from "tableside/tools/games";
import { resultKey, screenIn, store } from "tableside/tools/saves";

/**
 * With neither an action nor a link, Python only checks the save and draws it afresh.
 * @typedef {{ action?: Action, supplied?: Action, link?: [string, string][] }} Wish
 */

/** Sends `played`, with `{ setup, screen, wish }`, after each action or link that was granted. */
export const playEvents = new EventTarget();

const OVERTAKEN = "Another tab changed this game first, so that tap was not used.";

export class Play {
  /** How many taps are waiting for Python. */
  pending = 0;
  /** The save that `screen` shows. Taps are made on this one and no other. @type {string | null} */
  save = null;
  /** Null while there is a save and Python has yet to draw it. @type {ToolScreen | null} */
  drawn = null;
  /** Whether this build's Python has seen the save. */
  checked = false;
  /** Why the save cannot be opened. */
  fault = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #setbacks = 0;

  /** @param {ToolSetup} setup @param {string} [slot] Which of a companion's games. */
  constructor(setup, slot) {
    this.setup = setup;
    this.slot = slot;
    this.key = slot ? gameKey(setup.id, slot) : resultKey(setup.id);
    this.load();
  }

  get screen() {
    return this.drawn ?? this.setup.blank;
  }

  /** False while the latest move is only in memory. */
  get stored() {
    return !unstoredKeys().includes(this.key);
  }

  /** Take up what is in storage now, and drop the taps that were made on anything else. */
  load() {
    this.save = read(this.key);
    this.drawn = this.save === null ? this.setup.blank : screenIn(this.save);
    [this.checked, this.fault] = [this.save === null, ""];
    this.#setbacks++;
  }

  /** Whether storage holds progress that this one has not seen. A fresh roll is not progress. */
  isBehind() {
    const latest = read(this.key);
    if (latest === this.save) return false;
    return Boolean(this.slot) || (latest !== null && screenIn(latest)?.under_way !== false);
  }

  /**
   * Queue a wish. It is worked out when its turn comes, so that it sees the screen by then.
   * Taps queued behind a refused one are dropped: they were made in the belief that it would hold.
   * @param {() => Wish | null} wished Null withdraws it.
   * @returns {Promise<Answer>}
   */
  send(wished) {
    const setbacks = this.#setbacks;
    this.pending++;
    const turn = this.#queue.then(async () => {
      const wish = setbacks === this.#setbacks && wished();
      const answer = wish ? await this.#grant(wish) : {};
      if (answer.error) this.#setbacks++;
      this.pending--;
      return answer;
    });
    this.#queue = turn;
    return turn;
  }

  /** @param {Wish} wish @returns {Promise<Answer>} */
  async #grant(wish) {
    const { save, setup } = this;
    const isMove = Boolean(wish.action ?? wish.link);
    const begins = this.slot && !this.screen.seed && (wish.link || wish.action?.do === "start");
    const previous = begins ? previousGame(setup.id) : undefined;
    const answer = await ask({ tool: setup.id, save, previous, seed: randomWord(), ...wish });
    // Nothing is awaited between this look and the write.
    if (this.isBehind()) this.load();
    if (this.save !== save) return isMove ? { error: OVERTAKEN } : {};
    this.checked = true;
    if (answer.bad_save || (answer.error && !isMove && !this.drawn)) {
      [this.fault, this.drawn] = [answer.error ?? "", null];
    }
    if (!answer.save) return answer;
    this.drawn = screenIn(answer.save);
    // A redraw is not written over a roll that another tab has made since.
    if (isMove || (answer.save !== save && read(this.key) === save))
      this.#keep(answer.save, isMove);
    if (isMove) {
      const detail = { setup, screen: this.screen, wish };
      playEvents.dispatchEvent(new CustomEvent("played", { detail }));
    }
    return answer;
  }

  /** @param {string} save @param {boolean} isMove */
  #keep(save, isMove) {
    this.save = save;
    if (this.slot) {
      storeGame(this.setup.id, this.slot, save, this.screen, isMove);
      if (isMove) makeCurrent(this.setup.id, this.slot);
    } else store(this.key, save);
    tellWatchers(this.key);
  }
}
