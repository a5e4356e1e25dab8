/** Every screen by name, and where a launch leads. */

/** @import { App } from "../app.js" */
/** @import { Screen } from "../types.js" */
import { cup } from "./cup.js";
import { home } from "./home.js";
import { leaderboard } from "./leaderboard.js";
import { learn, lesson, puzzle } from "./learning.js";
import { record } from "./record.js";
import { replay } from "./replay.js";
import { review } from "./review.js";
import { rules } from "./rules.js";
import { search } from "./search.js";
import { settings } from "./settings.js";
import { table } from "./table.js";

/** @type {Record<string, Screen>} */
export const SCREENS = {
  cup,
  home,
  leaderboard,
  learn,
  lesson,
  puzzle,
  record,
  replay,
  review,
  rules,
  search,
  settings,
  table,
};

/**
 * @param {App} app
 * @param {string} start `table-ID`, `watch-ID-CODE`, or the name of a screen that needs nothing more
 */
export function firstScreen(app, start) {
  const [name, id, code] = start.split("-");
  if (name === "table" || name === "watch") return app.home("table", { table: Number(id), code });
  return app.home(Object.hasOwn(SCREENS, name) && name !== "home" ? name : undefined);
}
