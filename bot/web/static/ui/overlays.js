/** What appears over a screen: a passing line, a sheet, a question. */

/** @import { Child } from "../dom.js" */
import { byId, h } from "../dom.js";
import { t } from "../words.js";
import { button, icon, iconButton, row } from "./parts.js";

const READING_MS = { least: 2200, perLetter: 45 };
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const node = byId("toast");
  // An open sheet covers the whole page, and hides it from a screen reader.
  (topSheet() ?? document.body).append(node);
  node.textContent = text.replaceAll("\n\n", "\n");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, READING_MS.least + READING_MS.perLetter * text.length);
}

export function hideToast() {
  byId("toast").textContent = "";
}

export function topSheet() {
  return /** @type {HTMLDialogElement | undefined} */ ([...document.querySelectorAll("dialog[open]")].at(-1));
}

/** @param {string} title @param {Child[]} children */
export function sheet(title, ...children) {
  const close = iconButton("close", t("Close"), () => dialog.close());
  const body = h(
    "div",
    { class: "sheet", tabindex: -1, autofocus: true },
    h("header", "bar", h("h1", {}, title), close),
    ...children,
  );
  const dialog = h("dialog", { "aria-label": title }, body);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.onclose = () => {
    if (dialog.contains(byId("toast"))) document.body.append(byId("toast"));
    dialog.remove();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} question @param {string} detail @param {string} yes @param {() => unknown} action */
export function confirm(question, detail, yes, action) {
  const agree = () => {
    dialog.close();
    return action();
  };
  const buttons = [button(t("Cancel"), () => dialog.close()), button(yes, agree, { tone: "danger" })];
  const dialog = sheet(question, h("p", "note", detail), h("div", "buttons", ...buttons));
}

/**
 * @template Value
 * @param {string} title
 * @param {{value: Value, label: string, about?: string}[]} choices
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function pick(title, choices, chosen, choose) {
  const rows = choices.map(({ value, label, about }) => {
    const action = () => {
      dialog.close();
      return choose(value);
    };
    const node = row({ title: label, detail: about, end: value === chosen && icon("check"), action });
    node.setAttribute("aria-pressed", String(value === chosen));
    return node;
  });
  const dialog = sheet(title, h("div", "panel", ...rows));
}
