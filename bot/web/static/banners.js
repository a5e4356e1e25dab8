/** Above every screen: friends who call, the games that wait for the person elsewhere, a search that is under way, and a call. */

import { byId, h, refill } from "./dom.js";
import { followFriends, friendBanner } from "./screens/friends.js";
import { cancelSearch, followSearch } from "./screens/search.js";
import { shownFrame } from "./screens/table.js";
import { haptic } from "./telegram.js";
import { toast } from "./ui/overlays.js";
import { button } from "./ui/parts.js";
import { language, t } from "./words.js";

/** Gives what to call after each `welcome`: anything may have happened while the app was offline. @param {App} app */
export function showBanners(app) {
  /** @type {Sent.CallBanner[]} */
  let calls = [];
  /** @type {import("./screens/search.js").Search | null} */
  let lastSearch = null;
  let somebodyCame = false;
  /** The language in which the bot has worded the news. */
  let askedIn = "";
  /** The tables that the person has been at. Whoever walks away from one is not dragged back. */
  const visited = new Set();
  const tableOnScreen = () => (app.place?.name === "table" ? app.place.params.table : undefined);
  const hearSearch = followSearch(app, (search) => {
    lastSearch = search;
    draw();
  });
  const isWithPeople = () => shownFrame()?.kind !== "solo" && Boolean(shownFrame()?.can.includes("resign"));
  const friendsNews = followFriends(app, isWithPeople, draw);

  // Once the table's screen has taken the frame.
  app.connection.on("table", () => queueMicrotask(draw));
  app.onScreen = () => {
    visited.add(tableOnScreen());
    somebodyCame &&= app.place?.name !== "tables";
    if (askedIn && askedIn !== language) catchUp();
    draw();
  };

  app.connection.on("unseated", () => toast(t("You seemed to be away, so you no longer wait at the open table.")));
  app.connection.on("somebody_came", () => {
    haptic("success");
    if (app.place?.name === "tables") return app.refresh();
    somebodyCame = true;
    return draw();
  });

  app.connection.on("calls", (news) => {
    const wasDue = new Set(calls.filter(({ due }) => due).map(({ table }) => table));
    calls = news.calls;
    if (calls.some(({ table, due }) => due && !wasDue.has(table) && table !== tableOnScreen())) haptic("medium");
    const dealt = calls.find(({ table, just_dealt }) => just_dealt && !visited.has(table));
    if (!dealt || (dealt.cup && isWithPeople())) return draw();
    visited.add(dealt.table);
    const standings = dealt.cup ? [{ name: "cup", params: { cup: dealt.cup } }] : [];
    return app.follow([...standings, { name: "table", params: { table: dealt.table } }]).finally(draw);
  });

  function draw() {
    const elsewhere = app.place ? calls.filter(({ table }) => table !== tableOnScreen()) : [];
    const call = elsewhere.find(({ due }) => due) ?? elsewhere[0];
    const search = app.place && app.place.name !== "search" && lastSearch?.open ? lastSearch : null;
    const toTable = () => app.home("table", { table: call.table });
    // A banner that came or went would move the cards under the thumb.
    const news = app.place && !isWithPeople() && friendsNews();
    const shown = [call, search?.id, search?.headline, somebodyCame, news, app.place?.name, language];
    refill(byId("banners"), shown, () => [
      news && friendBanner(app, news),
      call && h("div", "banner call", button(call.text, toTable, { icon: "next" })),
      somebodyCame &&
        h(
          "div",
          "banner call",
          button(t("Somebody has come to play"), () => app.home("tables"), { icon: "next" }),
        ),
      search &&
        h(
          "div",
          "banner",
          button(`${search.icon} ${search.headline}`, () => app.home("search")),
          button(t("Cancel"), () => cancelSearch(app, search)),
        ),
    ]);
  }

  async function catchUp() {
    askedIn = language;
    app.connection.send({ type: "calls" });
    app.connection.send({ type: "friend_news" });
    hearSearch((await app.request("search_state")).search ?? null);
  }

  return catchUp;
}
