// A classic script, so that it also runs from file://. It maps our modules' bare names, then
// starts them. The build puts `tablesideBuild` above it.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const assets = new URL("./", script.src).href;
  window.tableside = { root: new URL("../../", assets).href, assets, loaded() {} };

  const imports = Object.fromEntries(
    window.tablesideBuild.modules.map((file) => [
      `tableside/${file.replace(/\.js$/, "")}`,
      window.tablesideCarried?.[file] ?? `${assets}app/${file}`,
    ]),
  );
  const add = (/** @type {string} */ tag, /** @type {object} */ properties) =>
    document.head.append(Object.assign(document.createElement(tag), properties));
  add("script", { type: "importmap", textContent: JSON.stringify({ imports }) });
  const loadModules = () => {
    for (const href of Object.values(imports)) add("link", { rel: "modulepreload", href });
    return import("tableside/main");
  };
  // Asking for so many files would hold up the first paint. A hidden tab paints no frames.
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
  painted.then(loadModules).finally(() => {
    for (const type of ["click", "keydown"]) removeEventListener(type, hold);
    held?.click();
  });
})();
