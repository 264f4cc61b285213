// What the build says about the site, and the one way to load more of its data.

export const { root, assets } = window.tableside;
export const { games, directoryUrls } = window.tablesideBuild;

/** Keeps saves apart from those of other sites on the same origin. */
export const storageName =
  window.tablesideBuild.storageName ?? `tableside:${new URL(root).pathname}`;

/** Whether the site was built to open from a folder. */
export const portable = !!window.tablesideBuild.portable;

/** @param {string} id An entry's, or a game's. */
export const gameOf = (id) => games.find((game) => game.id === id.split("/")[0]);

/** The game of the page that is open. */
export const currentGame = () => gameOf(document.getElementById("ts-page")?.dataset.game ?? "");

const tools = new Map(games.flatMap((game) => game.tools.map((tool) => [tool.id, tool])));

/** @param {string} id */
export const toolOf = (id) => tools.get(id);

/** Each entry's page, for the games that have been asked about. @type {Map<Game, Map<string, string>>} */
const homes = new Map();

/** The address of an entry, table or tool. @param {string} id */
export function addressOf(id) {
  const [game, name] = [gameOf(id), id.split("/")[1]];
  if (game && !homes.has(game)) {
    const pages = Object.entries(game.pages);
    homes.set(game, new Map(pages.flatMap(([page, names]) => names.map((one) => [one, page]))));
  }
  const page = game && homes.get(game)?.get(name);
  return (
    root + (toolOf(id)?.url ?? (page === undefined ? "" : `${page}#${encodeURIComponent(name)}`))
  );
}

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();
/** @type {Map<string, string>} */
const arrived = new Map();
window.tableside.loaded = (/** @type {string} */ name, /** @type {string} */ json) =>
  arrived.set(name, json);

/**
 * Load what the build wrote with `data_file`. A failure is not remembered.
 * @param {string} name
 * @returns {Promise<unknown>}
 */
export function loadData(name) {
  const promise =
    loading.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${assets}data/${encodeURIComponent(name)}.js`;
      script.onload = script.onerror = () => {
        const json = arrived.get(name);
        script.remove();
        if (json && arrived.delete(name)) return resolve(JSON.parse(json));
        loading.delete(name);
        reject(new Error(`${name} did not load`));
      };
      document.head.append(script);
    });
  loading.set(name, promise);
  return promise;
}
