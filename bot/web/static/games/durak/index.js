/** @import { Frame, Game } from "../../types.js" */
import { spokenName, suitOf } from "../../cards/names.js";
import { t } from "../../words.js";
import { layout } from "./layout.js";
import { offers } from "./offers.js";
import { predict, steps } from "./steps.js";

/** @param {Frame} frame */
function describe({ board }) {
  const pairs = board.pairs.map((/** @type {string[]} */ [attack, defence]) =>
    defence
      ? t("{attack}, beaten by {defence}", { attack: spokenName(attack), defence: spokenName(defence) })
      : spokenName(attack),
  );
  const stock = t("Cards in the stock: {count}. The turned card: {card}.", {
    count: board.stock,
    card: spokenName(board.turned),
  });
  return `${pairs.length ? t("On the table: {cards}.", { cards: pairs.join("; ") }) : t("The table is empty.")} ${stock}`;
}

/** @type {Game} */
export const durak = {
  layout,
  offers,
  predict,
  steps,
  describe,
  isTrump: ({ board }, card) => suitOf(card) === board.trump,
};
