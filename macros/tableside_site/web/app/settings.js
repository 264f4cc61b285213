// The header's settings: light or dark, and keeping the screen awake.

import { canStayAwake, setAwake, startStayingAwake, staysAwake } from "tableside/awake";
import { draw, h, iconButton, make } from "tableside/dom";
import { openSheet } from "tableside/sheet";
import { read, watch, write } from "tableside/storage";

// The page template reads this key too, before the first paint.
const THEME = "theme";
const THEMES = { light: "Light", dark: "Dark", auto: "Automatic" };

export function startSettings() {
  const button = iconButton("settings", "Settings", { onclick: openSettings });
  document.querySelector(".ts-header")?.append(make(button));
  watch((key) => key === THEME && applyTheme());
  // Back may bring a page out of the browser's memory, with the theme that it had then.
  addEventListener("pageshow", applyTheme);
  startStayingAwake();
}

const theme = () => Object.keys(THEMES).find((name) => name === read(THEME)) ?? "auto";

function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

function openSettings() {
  const { body } = openSheet("Settings");
  let refused = false;

  /** @param {string} name */
  function choose(name) {
    write(THEME, name);
    applyTheme();
    paint();
  }

  /** @param {Event} event */
  async function onchange(event) {
    refused = !(await setAwake(/** @type {HTMLInputElement} */ (event.target).checked));
    paint();
  }

  function paint() {
    const choices = Object.entries(THEMES).map(([name, words]) =>
      h(
        "button",
        { type: "button", "aria-pressed": `${name === theme()}`, onclick: () => choose(name) },
        words,
      ),
    );
    const group = h("span.segments", { role: "group", "aria-label": "Theme" }, choices);
    const box = h("input", { type: "checkbox", role: "switch", checked: staysAwake(), onchange });
    draw(
      body,
      h("div.control", {}, h("div", {}, h("span", {}, "Theme"), group)),
      canStayAwake &&
        h(
          "div.control.control--toggle",
          {},
          h("label", {}, h("span", {}, "Keep the screen awake"), box),
        ),
      refused &&
        h("p.warning", { role: "alert" }, "The browser refused for now. Battery saver may be on."),
    );
  }

  paint();
}
