// Runs Python off the main thread. The first message is a `Start`, and each later one a request
// to `tableside.hosts.bridge`. The build joins this folder's scripts, under `BUILD`.

const IMPORT = `
import gc, random, sys, zipimport
del sys.modules["asyncio"], sys.modules["importlib.resources"]  # BEFORE_STARTING's placeholders
sys.path.insert(0, "/site.zip")
from tableside.hosts.bridge import Bridge
site = zipimport.zipimporter("/site.zip")
bridge = Bridge(lambda name: site.get_data(name).decode())

def answer():
    with open("/message", "rb") as file:
        reply = bridge(file.read().decode())
    with open("/message", "wb") as file:
        file.write(reply.encode())

gc.freeze()
gc.enable()
`;

// A restored Python would repeat the numbers of the visit that made the snapshot.
const BEGIN = "random.seed(); answer";

/** @param {Start} start */
async function run(start) {
  // Pyodide avoids a crash on iPads, which it tells from Macs by this. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: start.maxTouchPoints });
  const files = getFiles(start);
  const arrived = Promise.all(Object.values(files));
  const [snapshot] = await Promise.all([
    start.plain ? /** @type {const} */ ("unusable") : readSnapshot(start.store),
    servePyodide(files),
    arrived,
  ]);
  const memory = typeof snapshot === "string" ? undefined : snapshot;
  postMessage({ stage: memory ? "restoring" : "starting" });
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: { info: { abi_version: BUILD.abi }, packages: {} },
    ...snapshotOptions(snapshot),
  });
  pyodide.FS.writeFile("/site.zip", await files["site.zip"]);
  if (!memory) pyodide.runPython(IMPORT);
  const answer = pyodide.runPython(BEGIN);
  // Through a file, because Pyodide converts strings letter by letter, which is slow and leaves
  // megabytes of garbage for each tap.
  const bridge = (/** @type {string} */ request) => {
    const question = new TextEncoder().encode(request);
    pyodide.FS.writeFile("/message", question);
    answer();
    const reply = pyodide.FS.readFile("/message");
    const text = new TextDecoder().decode(reply);
    for (const bytes of [question, reply]) release(bytes);
    return text;
  };

  // A trial run loads a tool's code and facts. Only this page's tool is worth waiting for.
  const warm = (/** @type {string} */ tool) => {
    postMessage({ warming: tool });
    bridge(JSON.stringify({ tool, seed: "warm", action: { do: "start" } }));
    postMessage({ warming: "" });
  };
  if (!memory && start.first) warm(start.first);
  self.onmessage = ({ data }) => {
    lastTap = performance.now();
    postMessage({ id: data.id, answer: bridge(data.request) });
  };
  postMessage({ ready: memory ? "restored" : "plain" });
  lastTap = performance.now(); // One may be waiting already.

  for (const bytes of [...(await arrived), ...(memory ? [memory] : [])]) release(bytes);
  if (start.plain) await giveUpSnapshots(start.store);
  for (const tool of memory ? [] : start.tools) {
    await lull();
    warm(tool);
  }
  await lull();
  if (snapshot === "absent") await writeSnapshot(start.store, pyodide).catch(() => {});
  postMessage({ settled: true });
}

let lastTap = -Infinity;

/** Let taps go first, and stay out of a quick run of them. */
async function lull() {
  do await new Promise((resolve) => setTimeout(resolve));
  while (performance.now() - lastTap < 150);
}

self.onmessage = ({ data }) =>
  run(data).catch((error) =>
    postMessage({ failed: String(error.message ?? error), inFiles: error instanceof FileFault }),
  );

// Pyodide only logs a failure to compile, as in a browser with WebAssembly switched off.
const realWarn = console.warn;
console.warn = (...said) => {
  realWarn(...said);
  if (said[0] === "wasm instantiation failed!") postMessage({ failed: "WebAssembly did not load" });
};
