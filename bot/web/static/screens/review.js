/** The moves that cost most in a finished game. */

/** @import { Screen } from "../types.js" */
import { cardRow } from "../cards/face.js";
import { h } from "../dom.js";
import { icon, page, row, section } from "../ui/parts.js";
import { t } from "../words.js";

/** @typedef {{title: string, round: number, hand: string[], lines: string[]}} Finding */

/** @type {Screen} */
export async function review({ app }, { table }) {
  /** @type {{intro: string, findings: Finding[]}} */
  const { intro, findings } = await app.request("review", { table });
  const sections = findings.map(({ title, round, hand, lines }) =>
    section(
      title,
      cardRow(hand),
      ...lines.map((line) => h("p", {}, line)),
      row({
        lead: "play",
        title: t("See it in the replay"),
        end: icon("next"),
        action: () => app.go("replay", { table, round }),
      }),
    ),
  );
  return page(app, t("Review"), section("", h("p", {}, intro)), ...sections);
}
