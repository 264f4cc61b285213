// Keeps the site on the device and up to date. `<html data-offline="ready">` says that all of it
// works with no signal, which stays true while an update downloads, waits or fails.

import { CACHE, install, installedList, missingFrom, prune } from "tableside/offline/copy";
import { download, latestList, Mismatch } from "tableside/offline/download";
import { dropSnapshot } from "tableside/offline/space";
import { showOffline } from "tableside/offline/status";
import { afterRuntime } from "tableside/runtime";
import { portable, root } from "tableside/site";

/** @typedef {import("tableside/offline/copy").FileList} FileList */

/** The version that this page's code came from, once one is installed. @type {string | undefined} */
let running;
let checking = false;

export async function startOffline() {
  if (portable) return markReady(location.protocol === "file:");
  // `serve` leaves the manifest out, so that its pages are never stale.
  if (!document.querySelector("link[rel=manifest]")) return;
  if (!isSecureContext) return showOffline({ state: "insecure" });
  try {
    if ((await navigator.serviceWorker.getRegistration(root))?.scope === root) await lookAtCopy();
    // Python's files come first: the player is waiting, and they are then fetched only once.
    await new Promise((resolve) => afterRuntime(() => resolve(null)));
    await activeWorker();
  } catch {
    return showOffline({ state: "refused" });
  }
  new BroadcastChannel(CACHE).onmessage = lookAtCopy;
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  await check();
}

// Not `serviceWorker.ready`, which another site further up the same origin would satisfy.
async function activeWorker() {
  const { active, waiting, installing } = await navigator.serviceWorker.register(
    `${root}tableside-worker.js`,
  );
  const worker = active ?? waiting ?? installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The worker did not start");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** @param {boolean} ready */
function markReady(ready) {
  if (ready) document.documentElement.dataset.offline = "ready";
  else delete document.documentElement.dataset.offline;
}

/** Say whether the copy is whole, and follow another tab that has switched versions. */
async function lookAtCopy() {
  const installed = await installedList();
  running ??= installed?.version;
  if (installed && installed.version !== running) location.reload();
  const whole = !!installed && !(await missingFrom(installed)).length;
  const news = whole && !document.documentElement.dataset.offline;
  markReady(whole);
  if (news) showOffline({ state: "ready" });
  return whole;
}

async function check() {
  if (checking) return;
  checking = true;
  await alone(async () => {
    const whole = await lookAtCopy();
    const latest = await latestList().catch((fault) => {
      if (!whole) throw fault; // With a whole copy, having no signal is no fault.
    });
    if (!latest) return;
    await fill(latest);
    if (running && running !== latest.version) {
      return showOffline({ state: "update", act: () => switchTo(latest) });
    }
    if (!whole) {
      await install(latest);
      navigator.storage?.persist?.().catch(() => {});
      await lookAtCopy();
    }
    showOffline({ state: "ready" });
  });
  checking = false;
}

/** @param {FileList} list */
const switchTo = (list) =>
  alone(async () => {
    await fill(list);
    await install(list);
    new BroadcastChannel(CACHE).postMessage("switched");
    location.reload();
  });

/** Bring a version onto the device, beside the installed one. @param {FileList} list */
async function fill(list) {
  const progress = (/** @type {number} */ share) => showOffline({ state: "saving", share });
  await prune(list);
  await download(list, progress).catch(async (fault) => {
    if (!isFull(fault)) throw fault;
    await dropSnapshot();
    await download(list, progress);
  });
}

/** Work while no other tab does, and tell the player of a failure. @param {() => Promise<void>} work */
async function alone(work) {
  try {
    await navigator.locks.request(CACHE, () =>
      work().catch(async (fault) => {
        if (isFull(fault)) await prune(); // Half a download must not crowd out the saves.
        throw fault;
      }),
    );
  } catch (fault) {
    const state = isFull(fault) ? "full" : fault instanceof Mismatch ? "mismatch" : "cut";
    showOffline({ state, act: check });
  }
}

/** @param {unknown} fault */
const isFull = (fault) => fault instanceof DOMException && fault.name === "QuotaExceededError";
