// A companion's list of games: switch, begin, rename, export, import and delete.

import { draw, h, icon, iconButton } from "tableside/dom";
import { runtimeEvents } from "tableside/runtime";
import { confirmed, openSheet, toast } from "tableside/sheet";
import { read, watch } from "tableside/storage";
import {
  about,
  currentSlot,
  deleteGame,
  gameKey,
  gamesOf,
  LONGEST_NAME,
  randomWord,
  renameGame,
} from "tableside/tools/games";
import { runtimeStatus } from "tableside/tools/status";
import { exportSave, importSave } from "tableside/tools/transfer";

/** @typedef {import("tableside/tools/panel").Panel} Panel */
/** @typedef {import("tableside/tools/games").SavedGame} SavedGame */

/** The open game's name, which leads to the others. @param {Panel} panel */
export function gamesBar(panel) {
  const { slot = "", save } = panel.play;
  const name = save === null ? "Not started yet" : about(panel.setup.id, slot).name;
  const onclick = () => new GamesSheet(panel);
  return h(
    "div.games-bar",
    {},
    h(
      "button.button.games-bar__name",
      { type: "button", "data-testid": "games", "aria-haspopup": "dialog", onclick },
      h("span", {}, name),
      h("small", {}, "Saved games"),
      icon("forward"),
    ),
    (panel.play.screen.seed !== null || panel.play.fault) &&
      h("button.button", { type: "button", onclick: () => panel.newGame() }, "New game"),
  );
}

class GamesSheet {
  sheet = openSheet("Saved games");
  renaming = "";
  importing = false;
  error = "";

  /** @param {Panel} panel */
  constructor(panel) {
    this.panel = panel;
    this.tool = panel.setup.id;
    const paint = () => this.paint();
    const stop = watch(paint);
    runtimeEvents.addEventListener("change", paint);
    this.sheet.dialog.addEventListener("close", () => {
      stop();
      runtimeEvents.removeEventListener("change", paint);
    });
    this.paint();
  }

  paint() {
    const games = gamesOf(this.tool);
    const onchange = (/** @type {Event} */ event) =>
      this.import(/** @type {HTMLInputElement} */ (event.target));
    draw(
      this.sheet.body,
      games.map((game) => (game.slot === this.renaming ? this.nameForm(game) : this.line(game))),
      h(
        "p.small",
        {},
        games.length ? "Games are kept in this browser only. " : "No games yet. ",
        "An exported file is a backup, and opens on any device.",
      ),
      runtimeStatus(this.importing, true),
      this.error && h("p.error", { role: "alert" }, this.error),
      h(
        "div.row",
        {},
        h("label.button.file", {}, "Import a file", h("input", { type: "file", onchange })),
        h(
          "button.button.button--main",
          { type: "button", onclick: () => this.open(randomWord()) },
          "New game",
        ),
      ),
    );
  }

  /** @param {SavedGame} game */
  line({ slot, name, played }) {
    const isOpen = slot === this.panel.play.slot;
    const when = new Date(played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const rename = () => {
      this.renaming = slot;
      this.paint();
      this.sheet.body.querySelector("form")?.querySelector("input")?.select();
    };
    const refused = isOpen && Boolean(this.panel.play.fault);
    const exportIt = () => exportSave(read(gameKey(this.tool, slot)) ?? "", name, refused);
    return h(
      "div.saved",
      { key: slot, "aria-current": isOpen && "true" },
      h(
        "button.saved__name",
        { type: "button", onclick: () => this.open(slot) },
        h("b", {}, name),
        played > 0 && h("small", {}, when),
      ),
      iconButton("edit", `Rename: ${name}`, { onclick: rename }),
      iconButton("export", `Export: ${name}`, { onclick: exportIt }),
      iconButton("delete", `Delete: ${name}`, { onclick: () => this.delete(slot, name) }),
    );
  }

  /** @param {SavedGame} game */
  nameForm({ slot, name }) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const typed = this.sheet.body.querySelector("form")?.querySelector("input")?.value.trim();
      this.renaming = "";
      renameGame(this.tool, slot, typed || name);
      this.paint();
      this.sheet.body.focus({ preventScroll: true });
    };
    const input = h("input.input", { value: name, maxlength: LONGEST_NAME, autocomplete: "off" });
    return h(
      "form.own-dice",
      { key: slot, onsubmit },
      h("label", {}, "Name", input),
      h("button.button.button--main", {}, "Rename"),
    );
  }

  /** @param {string} slot */
  open(slot) {
    this.sheet.close();
    this.panel.switchTo(slot);
  }

  /** @param {string} slot @param {string} name */
  async delete(slot, name) {
    const question = `Delete “${name}”? Undo cannot bring it back; an exported file can.`;
    if (!(await confirmed(question, "Delete"))) return;
    deleteGame(this.tool, slot);
    if (slot === this.panel.play.slot) this.panel.switchTo(currentSlot(this.tool) ?? randomWord());
    this.paint();
  }

  /** @param {HTMLInputElement} input */
  async import(input) {
    const file = input.files?.[0];
    if (!file) return;
    [this.importing, this.error] = [true, ""];
    this.paint();
    const { slot, error } = await importSave(this.panel.setup, file);
    [this.importing, input.value] = [false, ""];
    if (slot) {
      this.open(slot);
      return toast("Imported as a new game");
    }
    this.error = `${file.name}: ${error} Nothing was changed.`;
    this.paint();
  }
}
