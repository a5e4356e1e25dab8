/** The middle of a Czech table: the scores, the stock, the pile and the suit to follow. */

/** @import { Board, Box, Frame } from "../../types.js" */
import { h } from "../../dom.js";
import { t, within } from "../../words.js";
import { boxAt, countLabel, pileCards, stockCards, suitLabel } from "../seeded/heaps.js";

const SCORES_HEIGHT = 44;

/** @param {Frame} frame @param {Box} area @param {number} cardWidth @returns {Board} */
export function layout(frame, area, cardWidth) {
  const { pile, stock, suit, sheet, ended } = frame.board;
  const above = sheet.length ? SCORES_HEIGHT : 0;
  const width = Math.min(cardWidth, (area.height - above) / 1.6, area.width / 4.3);
  const [middle, y] = [area.x + area.width / 2, area.y + (area.height + above) / 2];
  const [heap, top] = [
    { x: middle - width * 1.6, y },
    { x: middle + width * 0.55, y },
  ];
  const labels = [countLabel("stock", stock, { x: heap.x, y: y + width * 0.5 + 14 })];
  if (suit) labels.push(suitLabel(suit, { x: top.x + width * 0.5 + 32, y }));
  if (ended)
    labels.push({ key: `sheet ${ended}`, content: dealSheet(frame), x: middle, y: area.y + 16, look: "deal-sheet" });
  else if (sheet.length) {
    const at = { x: middle, y: area.y + SCORES_HEIGHT / 2 };
    labels.push({ key: `scores ${sheet.length}`, content: scores(frame), ...at, look: "scores" });
  }
  return {
    cards: [...stockCards(stock, heap, width * 0.72), ...pileCards(pile, top, width)],
    zones: [{ key: "stock", box: boxAt(heap, width * 0.72), label: within("move", "Draw") }],
    labels,
    places: { stock: heap, discard: heap },
  };
}

/** @param {number} number */
const shown = (number) => String(number).replace("-", "−");

/** @param {Frame} frame */
function scores({ seats, board }) {
  return h(
    "span",
    {},
    ...seats.map(({ name }, seat) => h("span", {}, h("i", {}, name), h("b", {}, shown(board.scores[seat])))),
  );
}

/** @param {Frame} frame */
function dealSheet({ seats, board: { sheet, ended } }) {
  const { points, totals } = sheet[ended - 1];
  const rows = seats.map(({ name }, seat) => {
    const added = (points[seat] < 0 ? "" : "+") + shown(points[seat]);
    return h("tr", {}, h("th", {}, name), h("td", {}, added), h("td", {}, h("b", {}, shown(totals[seat]))));
  });
  return h("table", {}, h("caption", {}, t("After deal {n}", { n: ended })), ...rows);
}
