// Gets the runtime's files. Pyodide waits for ever on one that is missing or cut short, so each
// is fetched and measured here, and Pyodide is only ever handed whole ones.

class FileFault extends Error {}

/** @param {Start} start @returns {Record<string, Promise<Bytes>>} */
function getFiles({ carried, again }) {
  const get = async (/** @type {string} */ name) => {
    try {
      const bytes = carried ? decode(carried[name]) : await download(name, again);
      if (bytes.length !== BUILD.files[name].size) throw new Error("it came incomplete");
      return name.endsWith(".bin") ? await inflate(bytes) : bytes;
    } catch (error) {
      throw new FileFault(`${name}: ${error instanceof Error ? error.message : error}`);
    }
  };
  const names = Object.keys(BUILD.files);
  return Object.fromEntries(names.map((name) => [name.replace(".bin", ".zip"), get(name)]));
}

/** @param {Bytes} bytes */
async function inflate(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const realFetch = fetch.bind(self);

/** @param {string} name @param {boolean} again Whether the browser's copy is in doubt. */
async function download(name, again) {
  const { size, hash } = BUILD.files[name];
  const response = await realFetch(`${name}?v=${hash}`, { cache: again ? "reload" : "default" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const bytes = new Uint8Array(size);
  let [length, told] = [0, performance.now()];
  for (;;) {
    const { value } = await reader.read();
    if (!value) return bytes.subarray(0, length);
    if (length + value.length > size) throw new Error("the site has changed; reload the page");
    bytes.set(value, length);
    length += value.length;
    if (performance.now() - told > 1000) {
      told = performance.now();
      postMessage({ stage: "downloading" });
    }
  }
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Make Pyodide's own requests read these. @param {Record<string, Promise<Bytes>>} files */
async function servePyodide(files) {
  self.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    // Its compiler insists on this type, which not every server sends.
    return new Response(await files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  for (const name of ["pyodide.js", "pyodide.asm.js"]) {
    const script = URL.createObjectURL(new Blob([await files[name]], { type: "text/javascript" }));
    importScripts(script);
    URL.revokeObjectURL(script);
  }
}

// Messages to a closed port are dropped. A closed port would not even take them from us.
const discarded = new MessageChannel();
discarded.port2.close();

/**
 * Give back the memory now, whoever still points at it. After `buffer.transfer(0)` Chromium would
 * keep it until a full garbage collection, which the worker seldom has.
 * @param {Bytes} bytes
 */
const release = (bytes) => discarded.port1.postMessage(null, [bytes.buffer]);
