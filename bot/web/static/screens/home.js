/** The first screen: a game in one tap, the person's tables, and the way to all the rest. */

/** @import { App } from "../app.js" */
/** @import { Field, Screen } from "../types.js" */
import { cardFace } from "../cards/face.js";
import { h } from "../dom.js";
import { chosenOf, offerChoices } from "../ui/fields.js";
import { button, icon, iconButton, row, section } from "../ui/parts.js";
import { later, t } from "../words.js";
import { startSearch } from "./search.js";

/**
 * The ways to play, under the solo game.
 * @type {{icon: string, title: string, detail: string, open: (app: App) => unknown}[]}
 */
const WAYS = [
  {
    icon: "bolt",
    title: later("Quick match"),
    detail: later("A rated game with somebody of your level"),
    open: (app) => startSearch(app),
  },
  {
    icon: "people",
    title: later("Play with friends"),
    detail: later("Open a table and send the link"),
    open: (app) => sitDown(app, "new"),
  },
  {
    icon: "hint",
    title: later("Daily puzzle"),
    detail: later("An ending with open cards"),
    open: (app) => app.go("puzzle"),
  },
  {
    icon: "book",
    title: later("Learn to play"),
    detail: later("Lessons, from the first card on"),
    open: (app) => app.go("learn"),
  },
];
const TILES = [
  { icon: "cup", title: later("Leaderboard"), screen: "leaderboard" },
  { icon: "chart", title: later("My record"), screen: "record" },
  { icon: "book", title: later("Rules"), screen: "rules" },
];

/** @type {Screen} */
export async function home({ app, signal }) {
  for (const news of ["welcome", "tables", "cup"]) app.connection.on(news, () => app.refresh(), signal);
  const { tables, cups, solo } = await app.request("home");
  const ways = WAYS.map((way) =>
    row({ lead: way.icon, title: t(way.title), detail: t(way.detail), end: icon("next"), action: () => way.open(app) }),
  );
  const tiles = TILES.map((tile) => button(t(tile.title), () => app.go(tile.screen), { icon: tile.icon }));
  return h(
    "div",
    "page home",
    hero(app, solo),
    tables.length > 0 && section(t("Your tables"), ...tables.map((/** @type {any} */ one) => tableRow(app, one))),
    cups.length > 0 && section(t("Your cups"), ...cups.map((/** @type {any} */ one) => cupRow(app, one))),
    section("", ...ways),
    h("nav", "tiles", ...tiles),
  );
}

/** @param {App} app @param {string} request */
async function sitDown(app, request) {
  const { table } = await app.request(request);
  await app.go("table", { table });
}

/** @param {App} app @param {Field[]} solo */
function hero(app, solo) {
  /** @param {string} key @param {unknown} value */
  const choose = (key, value) => app.request("prefer", { key, value }).then(() => app.refresh());
  const choices = solo.map((field) => {
    const properties = { "data-key": field.key, onclick: () => offerChoices(field, choose) };
    return h("button", properties, h("small", {}, field.label), h("b", {}, chosenOf(field)?.label ?? ""));
  });
  return h(
    "section",
    "hero",
    h(
      "header",
      "bar",
      h("h1", {}, t("Durak")),
      iconButton("sliders", t("Settings"), () => app.go("settings")),
    ),
    h(
      "div",
      { class: "spread", "aria-hidden": "true" },
      ...["6D", "JC", "QH", "KS", "AH"].map((card) => h("span", {}, cardFace(card))),
    ),
    h("div", "choices", ...choices),
    button(t("Play the computer"), () => sitDown(app, "solo"), { tone: "gold", icon: "play" }),
  );
}

/** @param {App} app @param {{table: number, title: string, others: string, state: string, due: boolean}} one */
function tableRow(app, { table, title, others, state, due }) {
  const end = state && h("span", due ? "tag due" : "tag", state);
  const node = row({ lead: "cards", title, detail: others, end, action: () => app.go("table", { table }) });
  node.dataset.key = `table ${table}`;
  return node;
}

/** @param {App} app @param {{cup: number, title: string, stage: string}} one */
function cupRow(app, { cup, title, stage }) {
  return row({ lead: "cup", title, detail: stage, end: icon("next"), action: () => app.go("cup", { cup }) });
}
