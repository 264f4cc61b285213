// Panels that rise over the page without losing it, and short messages.

import { draw, h, iconButton, make } from "tableside/dom";
import { tr } from "tableside/language";
import { addSheetStep, openDialogs } from "tableside/steps";

/** @typedef {{ dialog: HTMLDialogElement, head: HTMLElement, body: HTMLElement, close(): void }} Sheet */

/**
 * @param {string} title
 * @param {string} [kind] Adds the class `ts-sheet--<kind>`.
 * @param {Sheet} [previous] It is hidden until Back returns to it, and closes with this one.
 * @returns {Sheet} It is removed when it closes.
 */
export function openSheet(title, kind = "plain", previous = undefined) {
  const close = () => {
    dialog.close();
    previous?.close();
  };
  const head = make(h("div.sheet__head"));
  // Apart, so that drawing another head replaces these.
  draw(
    head,
    previous && iconButton("back", tr("Back"), { onclick: () => dialog.close() }),
    h("h2", {}, title),
    iconButton("close", tr("Close"), { onclick: close }),
  );
  const body = make(h("div", { class: "ts-sheet__body md-typeset", tabindex: "0" }));
  const dialog = /** @type {HTMLDialogElement} */ (
    make(h(`dialog.sheet.accented.sheet--${kind}`, { "aria-label": title }))
  );
  dialog.append(head, body);
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.classList.toggle("ts-sheet--next", Boolean(previous));
  if (previous) previous.dialog.after(dialog);
  else document.body.append(dialog);
  dialog.showModal();
  addSheetStep();
  const takeFocus = () => body.focus({ preventScroll: true });
  takeFocus();
  // What had the focus may be deleted, and a screen reader would lose its place.
  const regain = () => document.activeElement === document.body && takeFocus();
  new MutationObserver(regain).observe(body, { childList: true, subtree: true });
  return { dialog, head, body, close };
}

export function closeSheets() {
  for (const dialog of openDialogs().reverse()) dialog.close();
}

/** @param {string} question @param {string} yes @param {string} no The words on the buttons. @returns {Promise<boolean>} */
export function confirmed(question, yes, no = tr("Cancel")) {
  const sheet = openSheet(tr("Are you sure?"));
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ agreed) => () => {
      resolve(agreed);
      sheet.close();
    };
    sheet.dialog.addEventListener("close", () => resolve(false));
    const buttons = [
      h("button.button", { type: "button", onclick: answer(false) }, no),
      h("button.button.button--main", { type: "button", onclick: answer(true) }, yes),
    ];
    draw(sheet.body, h("p", {}, question), h("div.row", {}, buttons));
  });
}

/** Gives "" if it is closed. @param {string} title @param {string} name The one offered. @param {string} verb @returns {Promise<string>} */
export function askForName(title, name, verb) {
  const sheet = openSheet(title);
  return new Promise((resolve) => {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      resolve(input.value.trim() || name);
      sheet.close();
    };
    sheet.dialog.addEventListener("close", () => resolve(""));
    const field = h("input.input", { value: name, maxlength: 80, autocomplete: "off" });
    const button = h("button.button.button--main", {}, verb);
    draw(
      sheet.body,
      h("form.own-dice", { onsubmit }, h("label", {}, tr("Its name"), field), button),
    );
    const input = /** @type {HTMLInputElement} */ (sheet.body.querySelector("input"));
    input.focus();
    input.select();
  });
}

/** Show a few words for a moment. @param {string} message */
export function toast(message) {
  document.querySelector(".ts-toast")?.remove();
  const element = make(h("p.toast", { role: "status" }));
  (openDialogs().at(-1) ?? document.body).append(element);
  // Screen readers speak a status only when its text changes after it appears.
  requestAnimationFrame(() => element.append(message));
  setTimeout(() => element.remove(), 3000);
}
