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
  for (const href of Object.values(imports)) add("link", { rel: "modulepreload", href });

  // Until the modules are in, the bar's buttons are mere links to the home page, so a tap waits.
  const hold = (/** @type {Event} */ event) => {
    const button = event.target instanceof Element && event.target.closest("a[data-opens]");
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    held = button;
  };
  /** @type {HTMLElement | undefined} */
  let held;
  addEventListener("click", hold);
  import("tableside/main").finally(() => {
    removeEventListener("click", hold);
    held?.click();
  });
})();
