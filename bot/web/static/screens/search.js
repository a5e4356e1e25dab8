/** Quick match: the waiting screen, and what a search does to any other screen. */

import { h, refill } from "../dom.js";
import { haptic } from "../telegram.js";
import { sheet, toast } from "../ui/overlays.js";
import { button, icon, note, page, row, section } from "../ui/parts.js";
import { plural, t } from "../words.js";
import { askToWrite } from "../writing.js";

/**
 * @typedef {object} Search
 * @property {number} id
 * @property {string} state
 * @property {boolean} open
 * @property {boolean} returned to the queue, after a void game
 * @property {number | null} table once it is dealt
 * @property {string} pool
 * @property {string} icon
 * @property {string} headline
 * @property {string[]} lines
 * @property {string} rules
 * @property {boolean} offers_computer
 * @property {boolean} offers_call
 * @property {number} open_tables
 * @property {boolean} may_search_again
 * @property {{key: string, name: string, searching: number}[]} pools
 */

// The bot tells only of the person's own search, so the others are counted by asking.
const RECOUNT_MS = 2000;
/** @type {ReturnType<typeof sheet> | undefined} */
let question;

/**
 * A game may be found while the person looks at something else. Gives a way to tell of a search that was asked about.
 * @param {App} app @param {(search: Search | null) => void} listener
 */
export function followSearch(app, listener) {
  /** @type {Search | null} */
  let last = null;
  /** @param {Search | null} search */
  const hear = (search) => {
    last = search;
    listener(search);
    if (search) askIfDue(app, search);
    else question?.close();
  };
  app.connection.on("search", (/** @type {{search: Search}} */ { search }) => {
    const isNew = search.id !== last?.id;
    hear(search);
    // The person did not cause these, and may be looking elsewhere.
    if (isNew && search.returned) toast(`${search.headline} ${search.lines[0]}`);
    else if (!search.open && !search.table && search.state !== "cancelled") toast(search.headline);
  });
  return hear;
}

/** @param {App} app @param {boolean} wanted */
export function askForCall(app, wanted) {
  if (wanted) askToWrite(app);
  return app.request("call_me", { wanted });
}

/** @param {App} app @param {{id: number}} search */
export function cancelSearch(app, { id }) {
  return app.request("cancel_search", { search: id });
}

/** @param {App} app @param {Search} search */
function askIfDue(app, { id, state, headline, lines }) {
  if (state !== "asked") return question?.close();
  if (question?.isOpen()) return;
  haptic("success");
  question = sheet(
    headline,
    note(lines.join("\n")),
    button(t("I'm here, deal"), () => app.request("confirm_search", { search: id }), { tone: "gold" }),
    button(t("Cancel the search"), () => cancelSearch(app, { id })),
  );
}

/** @param {App} app @param {string} [pool] */
export async function startSearch(app, pool) {
  askToWrite(app);
  const running = await app.request("search_state");
  if (running.table) return app.home("table", { table: running.table });
  const { search, table } = await app.request("search", { pool });
  if (table) return app.home("table", { table });
  if (!search?.table) await app.home("search");
}

/** @type {AppScreen} */
export async function search({ app, signal }) {
  const node = h("div", "search");
  /** @param {Search | null} shown */
  const draw = (shown) => refill(node, shown, () => (shown ? parts(app, shown) : [again(app)]));
  const first = await app.request("search_state");
  /** @type {Search | null} */
  let last = first.search;
  draw(last);
  /** @param {{search: Search | null, table?: number | null}} news */
  const show = ({ search, table }) => {
    if (table) return app.home("table", { table });
    if (search) askIfDue(app, search);
    last = search;
    return draw(last);
  };
  const recount = async () => {
    if (last?.open && app.connection.state === "online") {
      const news = await app.request("search_state");
      // A `search` frame that came meanwhile says how it ended.
      if (!signal.aborted && last?.open) await show(news);
    }
  };
  app.connection.on("search", show, signal);
  const timer = setInterval(recount, RECOUNT_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return page(app, t("Quick match"), node);
}

/** @param {App} app @param {string} [pool] */
function again(app, pool) {
  return button(t("Find an opponent"), () => startSearch(app, pool), { tone: "gold", icon: "search" });
}

/** @param {App} app @param {Search} search */
function parts(app, search) {
  const status = h(
    "section",
    { class: "search-status", "data-state": search.state, role: "status" },
    icon("search"),
    h("h2", {}, search.headline),
    note([search.open && search.rules, ...search.lines].filter(Boolean).join("\n")),
  );
  const solo = async () => app.go("table", { table: (await app.request("solo", { pool: search.pool })).table });
  const callMe = async () => toast((await askForCall(app, true)).promise);
  const meanwhile = search.open ? t("Play the computer meanwhile") : t("Play the computer");
  const pools = search.pools.map(({ key, name, searching }) =>
    row({
      title: name,
      // The person's own pool is counted above.
      detail:
        key !== search.pool &&
        searching > 0 &&
        plural("{n} person is searching", "{n} people are searching", searching),
      end: key === search.pool && icon("check"),
      action: () => app.request("search", { pool: key }),
    }),
  );
  return [
    status,
    pools.length > 0 && section("", ...pools),
    search.may_search_again && again(app, search.pool),
    search.offers_computer && button(meanwhile, solo, { tone: "primary", icon: "robot" }),
    search.offers_call && button(t("Call me when somebody comes"), callMe),
    search.open_tables > 0 &&
      button(`${t("Open tables")} · ${search.open_tables}`, () => app.go("tables"), { icon: "globe" }),
    search.open && button(t("Cancel the search"), () => cancelSearch(app, search)),
  ];
}
