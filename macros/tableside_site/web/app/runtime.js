// The one Python worker. `<html data-runtime>` is starting, ready or failed.

import { assets } from "tableside/site";

// A faulty download makes Pyodide wait for ever, so silence has to count as failure.
const PATIENCE = 60_000;

/** Sends `change` when `runtimeState` does. */
export const runtimeEvents = new EventTarget();

export const runtimeState = () => document.documentElement.dataset.runtime;

/** @type {Map<number, { request: string, resolve(answer: Answer): void }>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let nextId = 0;

/** Start Python, unless it is up or on its way. After a failure, this tries again. */
export function startRuntime() {
  if (worker) return;
  const fail = () => {
    clearTimeout(timer);
    worker?.terminate();
    worker = undefined;
    setState("failed");
  };
  const timer = setTimeout(fail, PATIENCE);
  worker = new Worker(`${assets}runtime/worker.js`);
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if (data.failed) return fail();
    if (data.ready) {
      clearTimeout(timer);
      for (const [id, { request }] of waiting) worker?.postMessage({ id, request });
      return setState("ready");
    }
    waiting.get(data.id)?.resolve(JSON.parse(data.answer));
    waiting.delete(data.id);
  };
  setState("starting");
}

/**
 * Put a request to `tableside.bridge`. It waits for Python, through failures and retries.
 * @param {object} question
 * @returns {Promise<Answer>}
 */
export function ask(question) {
  const [id, request] = [nextId++, JSON.stringify(question)];
  if (runtimeState() === "ready") worker?.postMessage({ id, request });
  else if (!runtimeState()) startRuntime();
  return new Promise((resolve) => waiting.set(id, { request, resolve }));
}

/** @param {string} state */
function setState(state) {
  document.documentElement.dataset.runtime = state;
  runtimeEvents.dispatchEvent(new Event("change"));
}
