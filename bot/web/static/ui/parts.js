/** The small pieces that every screen is made of. */

import { h, svg } from "../dom.js";
import { t } from "../words.js";
import { drawing } from "./looks.js";

const ICONS = new URL("icons.svg", import.meta.url).pathname;
const HUES = [4, 26, 262, 292, 192, 216, 332];

/** @param {string} name an id in icons.svg */
export function icon(name) {
  const drawing = svg("use", { href: `${ICONS}#${name}` });
  return svg("svg", { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, drawing);
}

/**
 * Until a slow action has finished, a second tap does nothing.
 * @param {() => unknown} action
 */
function once(action) {
  return async (/** @type {Event} */ event) => {
    const target = /** @type {HTMLElement} */ (event.currentTarget);
    if (target.hasAttribute("aria-busy")) return;
    target.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      target.removeAttribute("aria-busy");
    }
  };
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{tone?: string, icon?: string}} [look] tones: primary, gold, danger, plain
 */
export function button(label, action, { tone = "plain", icon: name } = {}) {
  const properties = { class: `button ${tone}`, "data-key": label, onclick: once(action) };
  return h("button", properties, name && icon(name), h("span", {}, label));
}

/** @param {string} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  const properties = { class: "round", "aria-label": label, title: label, "data-key": name, onclick: once(action) };
  return h("button", properties, icon(name));
}

/** @param {App} app */
export const backButton = (app) => iconButton("back", t("Back"), () => app.back());

/** Small print. @param {string} text */
export const note = (text) => h("p", "note", text);

/**
 * A photo, once `showPhotos` has one for `photo`; under it the drawn `face`; and under that the initial.
 * @param {{name: string, computer?: boolean, face?: string, photo?: string}} who
 */
export function avatar({ name, computer, face, photo }) {
  const letters = [...name];
  const hue = HUES[letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % HUES.length];
  const [, number] = splitNumber(name);
  const initial = (letters.find((letter) => /[\p{L}\p{N}]/u.test(letter)) ?? letters[0] ?? "").toUpperCase();
  const likeness = face && h("span", "likeness");
  if (likeness) likeness.style.backgroundImage = `var(--photo-${photo}, none), ${drawing(`faces/${face}`)}`;
  const marks = computer ? [icon("robot"), likeness, number && h("i", {}, number)] : [initial, likeness];
  const node = h("span", { class: computer && number ? "avatar numbered" : "avatar", "aria-hidden": "true" }, ...marks);
  node.style.setProperty("--hue", String(hue));
  return node;
}

/**
 * Computers of one kind differ only by the number that ends their name, which a narrow seat would cut off.
 * @param {string} name @returns {[string, string]}
 */
export function splitNumber(name) {
  return / \d$/.test(name) ? [name.slice(0, -2), name.slice(-1)] : [name, ""];
}

/**
 * A line of a list; with an `action`, a button.
 * @param {{lead?: Child, title: string, detail?: Child, end?: Child, action?: () => unknown, look?: string}} content
 */
export function row({ lead, title, detail, end, action, look = "" }) {
  const text = h("span", "row-text", h("b", {}, title), detail && h("small", {}, detail));
  const parts = [typeof lead === "string" ? icon(lead) : lead, text, end && h("span", "row-end", end)];
  if (!action) return h("div", `row ${look}`, ...parts);
  return h("button", { class: `row ${look}`, "data-key": title, onclick: once(action) }, ...parts);
}

/**
 * A person's line in a ranking.
 * @param {{place: number, name: string, own: boolean, score: string | false, detail: Child, medal?: boolean, face?: string}} line
 */
export function rankedRow({ place, name, own, score, detail, medal = true, face }) {
  const lead = h(
    "span",
    "ranked",
    h("span", medal ? `place place-${place}` : "place", `${place}`),
    avatar({ name, face }),
  );
  return row({ lead, title: name, detail, end: score !== false && h("b", "score", score), look: own ? "own" : "" });
}

/** @param {string} title may be empty @param {Child[]} children */
export function section(title, ...children) {
  return h("section", "section", title && h("h2", {}, title), h("div", "panel", ...children));
}

/**
 * A few choices side by side.
 * @template Value
 * @param {string} label
 * @param {{value: Value, label: string}[]} choices
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function segments(label, choices, chosen, choose) {
  const buttons = choices.map((one) => {
    const state = { "aria-pressed": String(one.value === chosen), "data-key": `${label} ${one.label}` };
    return h("button", { ...state, onclick: () => choose(one.value) }, one.label);
  });
  return h("div", { class: "segments", role: "group", "aria-label": label }, ...buttons);
}

/** @param {string} title @param {boolean} on @param {(on: boolean) => unknown} set @param {string} [detail] */
export function toggle(title, on, set, detail) {
  const node = row({ title, detail, end: h("span", "switch"), action: () => set(!on) });
  node.setAttribute("role", "switch");
  node.setAttribute("aria-checked", String(on));
  return node;
}

/**
 * A scrolling screen under a title.
 * @param {App} app
 * @param {string} title
 * @param {Child[]} children
 */
export function page(app, title, ...children) {
  return h("div", "page", h("header", "bar", backButton(app), h("h1", {}, title)), ...children);
}
