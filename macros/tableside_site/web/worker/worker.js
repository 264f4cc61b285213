// Runs Python off the main thread. Each message is one request to `tableside.bridge`.

importScripts("pyodide.js");

const START = `
import sys, zipfile
sys.path.insert(0, "/site.zip")
from tableside.bridge import Bridge
Bridge(lambda name: zipfile.ZipFile("/site.zip").read(name).decode())
`;

/** @returns {Promise<(request: string) => string>} */
async function start() {
  const site = fetch("site.zip").then((response) => {
    if (!response.ok) throw new Error(`site.zip: ${response.status}`);
    return response.arrayBuffer();
  });
  const [pyodide, zip] = await Promise.all([
    loadPyodide({ indexURL: new URL("./", location.href).href }),
    site,
  ]);
  pyodide.FS.writeFile("/site.zip", new Uint8Array(zip));
  return pyodide.runPython(START);
}

start().then(
  (bridge) => {
    self.onmessage = ({ data }) => postMessage({ id: data.id, answer: bridge(data.request) });
    postMessage({ ready: true });
  },
  (error) => postMessage({ failed: String(error) }),
);
