// One tool in play: it sends taps to Python in order, and stores each new save.

import { ask } from "tableside/runtime";
import { read, write } from "tableside/storage";

/** @typedef {{ action?: Action, link?: [string, string][] }} Wish */

/** Sends `played`, with `{ setup, screen, wish }`, after each wish that was granted. */
export const playEvents = new EventTarget();

// From outside Python, whose own randomness would repeat after a restored start.
const freshSeed = () =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join("");

export class Play {
  /** How many taps are waiting for Python. */
  pending = 0;
  /** False while the browser refuses to keep the save. */
  stored = true;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #refusals = 0;

  /** @param {ToolSetup} setup */
  constructor(setup) {
    this.setup = setup;
    this.key = `save:${setup.id}`;
    this.screen = screenIn(read(this.key)) ?? setup.blank;
  }

  /**
   * Queue a wish. It is worked out when its turn comes, so that it sees the screen by then.
   * Taps queued behind a refused one are dropped: they were made in the belief that it would hold.
   * @param {() => Wish} wished
   * @returns {Promise<Answer>}
   */
  send(wished) {
    const refusals = this.#refusals;
    this.pending++;
    const turn = this.#queue.then(async () => {
      const answer = refusals === this.#refusals ? await this.#grant(wished()) : {};
      if (answer.error) this.#refusals++;
      this.pending--;
      return answer;
    });
    this.#queue = turn;
    return turn;
  }

  /** Move a save that cannot be opened out of the way, keeping it as it is. */
  setAside() {
    write(`unreadable:${this.setup.id}:${Date.now()}`, read(this.key));
    write(this.key, null);
    this.screen = this.setup.blank;
  }

  /** @param {Wish} wish */
  async #grant(wish) {
    const answer = await ask({
      tool: this.setup.id,
      save: read(this.key),
      seed: freshSeed(),
      ...wish,
    });
    if (answer.save) {
      this.stored = write(this.key, answer.save);
      this.screen = screenIn(answer.save) ?? this.setup.blank;
      const detail = { setup: this.setup, screen: this.screen, wish };
      playEvents.dispatchEvent(new CustomEvent("played", { detail }));
    }
    return answer;
  }
}

/** @param {string | null} save @returns {ToolScreen | null} */
function screenIn(save) {
  try {
    const { screen } = JSON.parse(save ?? "");
    return [screen.view, screen.form, screen.amendable].every(Array.isArray) ? screen : null;
  } catch {
    return null;
  }
}
