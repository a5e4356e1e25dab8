/** Durak's legal moves as the table offers them. */

/** @import { Frame, Offer } from "../../types.js" */
import { cardName } from "../../cards/names.js";
import { t, within } from "../../words.js";

/** @param {Frame} frame @returns {Offer[]} */
export function offers(frame) {
  return frame.legal.map((move) => ({ move, cards: [], ...offer(frame, move) }));
}

/** @param {Frame} frame @param {string} move @returns {Partial<Offer> & {label: string}} */
function offer({ board }, move) {
  const [action, ...cards] = move.split(" ");
  if (move === "attack stock") return { label: t("Lead blind"), zone: "stock", tone: "plain" };
  if (action === "take") return { label: within("move", "Take"), tone: "danger" };
  if (action === "pass") return { label: board.taking ? within("move", "Pass") : within("move", "Done") };
  if (action === "beat")
    return { cards: [cards[1]], label: t("Beat {card}", { card: cardName(cards[0]) }), zone: cards[0] };
  if (action === "transfer") return { cards, label: within("move", "Transfer"), zone: action };
  if (action === "show") return { cards, label: within("move", "Show"), zone: action };
  return { cards, label: cards.map(cardName).join(" ") };
}
