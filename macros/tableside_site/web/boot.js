// A classic script, so that it also runs from file://. `modules.js` follows it with all our modules:
// one request is quicker than a hundred. The build puts `tablesideBuild` above this.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const assets = new URL("./", script.src).href;
  window.tableside = { root: new URL("../../", assets).href, assets, loaded() {}, mapModules };

  /** @param {Record<string, string>} modules Each one's code, by its bare name. */
  function mapModules(modules) {
    const imports = Object.entries(modules).map(([name, code]) => [
      name,
      `data:text/javascript;charset=utf-8,${encodeURIComponent(`${code}\n//# sourceURL=${name}.js`)}`,
    ]);
    const textContent = JSON.stringify({ imports: Object.fromEntries(imports) });
    const map = Object.assign(document.createElement("script"), { type: "importmap", textContent });
    document.head.append(map);
  }
  const mapped = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // Running the modules would hold up the first paint. A hidden tab paints no frames.
  const painted = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });

  // Until the modules are in, the bar's buttons are mere links to the home page, so a tap waits.
  // So does the / key.
  const hold = (/** @type {Event} */ event) => {
    const button =
      event instanceof KeyboardEvent
        ? event.key === "/" && document.querySelector("a[data-opens=search]")
        : event.target instanceof Element && event.target.closest("a[data-opens]");
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    held = button;
  };
  /** @type {HTMLElement | undefined} */
  let held;
  for (const type of ["click", "keydown"]) addEventListener(type, hold);
  Promise.all([mapped, painted])
    .then(() => import("tableside/main"))
    .finally(() => {
      for (const type of ["click", "keydown"]) removeEventListener(type, hold);
      held?.click();
    });
})();
