/** A cup's time, for its organiser: the picker, the zone, and Every week. */

import { h } from "../dom.js";
import { closing, pick, sheet } from "../ui/overlays.js";
import { button, icon, note, row, toggle } from "../ui/parts.js";
import { t } from "../words.js";

/**
 * The three moments are as a `datetime-local` input writes them, by the zone's clocks.
 * @typedef {{when: string, weekly: boolean, usual: string, zone: string | null, city: string, value: string,
 *   min: string, max: string, delays: {minutes: number, label: string}[]}} Timing
 * @typedef {(action: string, details?: object) => Promise<any>} Ask
 */

/** @param {Timing} timing @param {Ask} ask */
export function timeRows(timing, ask) {
  const detail = timing.when || t("When the organiser starts it");
  const setWeekly = (/** @type {boolean} */ on) => ask("weekly", { on });
  return [
    row({ lead: "clock", title: t("Time"), detail, end: icon("next"), action: () => pickTime(timing, ask) }),
    timing.when && timing.zone && toggle(t("Every week"), timing.weekly, setWeekly, timing.usual),
  ];
}

/** @param {Timing} timing @param {Ask} ask */
function pickTime(timing, ask) {
  const { zone, city, value, min, max } = timing;
  const label = t("A day and a time");
  const input = h("input", { type: "datetime-local", class: "moment", value, min, max, "aria-label": label });
  // The sheet stays over a refusal, so that the time can be put right.
  const set = (/** @type {string} */ time) => ask("time", { time }).then(() => dialog.close());
  const delays = timing.delays.map(({ minutes, label }) => button(label, () => set(`in ${minutes} minutes`)));
  const askZone = closing(() => pickZone(zone, ask));
  const title = zone ? t("Time zone") : label;
  const dialog = sheet(
    t("When does the cup start?"),
    h("div", "delays", ...delays),
    zone && input,
    h("div", "panel", row({ lead: "globe", title, detail: city, end: icon("next"), action: askZone })),
    zone && button(t("Set the time"), () => set(input.value), { tone: "gold" }),
    note(t("It starts by itself, and those who have signed up get a reminder.")),
  );
}

/** @param {string | null} chosen @param {Ask} ask */
export async function pickZone(chosen, ask) {
  const { zones } = await ask("zones", { own: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "" });
  pick(t("Which time zone is this group in?"), zones, chosen, async (zone) => {
    const { timing } = await ask("zone", { zone });
    if (timing && !chosen) pickTime(timing, ask);
  });
}
