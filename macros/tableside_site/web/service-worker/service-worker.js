// Answers requests from the installed copy of the site. The page downloads that copy and chooses
// the version (`app/offline/copy.js`), so this script is the same for every build.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `tableside:${new URL(ROOT).pathname}`;
const ON_THIS_COMPUTER = /^(localhost|.*\.localhost|127\..*|\[::1\])$/.test(location.hostname);

/** @type {{ files: Record<string, { hash: string, plain?: boolean }> } | undefined} */
let installed;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  event.respondWith(answer(request));
});

/** @param {Request} request */
async function answer(request) {
  const opensPage = request.mode === "navigate";
  if (opensPage && ON_THIS_COMPUTER && (await isReplaced())) {
    await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
  }
  // A new version starts with a page load, so that is when to look for one.
  if (opensPage || !installed) installed = await (await kept(`${ROOT}?installed`))?.json();

  const url = new URL(request.url);
  const path = decoded(url.href.slice(ROOT.length).split(/[?#]/)[0]);
  const name = path.replace(/(^|\/)$/, "$1index.html");
  const files = installed?.files ?? {};
  if (!Object.hasOwn(files, name)) {
    if (opensPage && Object.hasOwn(files, `${name}/index.html`)) {
      url.pathname += "/";
      return Response.redirect(url);
    }
    return opensPage && installed ? fetch(request).catch(noSuchPage) : fetch(request);
  }

  const { hash, plain } = files[name];
  const wanted = opensPage ? undefined : /^\?v=([\da-f]{16})$/.exec(url.search)?.[1];
  const address = `${ROOT}${name.split("/").map(encodeURIComponent).join("/")}?v=${hash}`;
  const copy = wanted && wanted !== hash ? undefined : await kept(address);
  if (!copy) return fetch(request);
  // A page without our scripts could never offer an update, so it is kept only as a fallback.
  return plain ? fetch(request).catch(() => copy) : copy;
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

// A port on the author's computer is used for one thing after another. When it now holds
// `tableside serve` or another project, the installed copy must not hide that.
async function isReplaced() {
  const settings = { method: "HEAD", signal: AbortSignal.timeout(1000) };
  const list = fetch(`${ROOT}assets/tableside/offline.json`, { ...settings, cache: "no-store" });
  return (await list.catch(() => null))?.status === 404;
}

/** @param {string} path */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function noSuchPage() {
  const home = ROOT.replaceAll("&", "&amp;");
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>No such page</title><body style="font:18px system-ui"><h1>No such page</h1>
<p>There is no signal, and no such page on this device. <a href="${home}">Go to the home page</a>.`;
  return new Response(html, { status: 404, headers: { "Content-Type": "text/html" } });
}
