// Keeps a copy of Python's memory on the device, from which later visits start several times
// faster. It is disposable: any trouble here means a plain start. IndexedDB holds it, because
// plain HTTP has no Cache API. All our use of Pyodide's private snapshot interface is here.

/** @typedef {{ build: string, sum?: number, memory?: Blob }} Kept No memory: restoring failed. */

/**
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} act
 * @returns {Promise<T>}
 */
function inStore(name, mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("kept", mode);
        const request = act(transaction.objectStore("kept"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** @param {string} name @param {Kept} kept */
const keep = (name, kept) =>
  inStore(name, "readwrite", (store) => store.put(kept, "snapshot")).catch(() => {});

/**
 * This build's memory, if it is here and whole: a damaged one would hang Python.
 * @param {string} name
 * @returns {Promise<Bytes | "absent" | "unusable">}
 */
async function readSnapshot(name) {
  try {
    /** @type {Kept | undefined} */
    const kept = await inStore(name, "readonly", (store) => store.get("snapshot"));
    if (kept?.build !== BUILD.id) return "absent";
    if (!kept.memory) return "unusable";
    const memory = new Uint8Array(await kept.memory.arrayBuffer());
    return checksum(memory) === kept.sum ? memory : "absent";
  } catch {
    return "absent";
  }
}

/** What to add to `loadPyodide`'s options. @param {Bytes | "absent" | "unusable"} snapshot */
const snapshotOptions = (snapshot) =>
  typeof snapshot === "string"
    ? { _makeSnapshot: snapshot === "absent" }
    : { _loadSnapshot: snapshot };

/** Have later visits start plainly, until the site changes. @param {string} name */
const giveUpSnapshots = (name) => keep(name, { build: BUILD.id });

/** @param {string} name @param {Pyodide} pyodide */
async function writeSnapshot(name, pyodide) {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  const memory = pyodide.makeMemorySnapshot();
  const kept = { build: BUILD.id, sum: checksum(memory), memory: new Blob([memory]) };
  release(memory);
  // Saves and the offline copy matter more.
  if (quota - usage > 3 * kept.memory.size) await keep(name, kept);
}

/** @param {Bytes} bytes */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  return sum;
}
