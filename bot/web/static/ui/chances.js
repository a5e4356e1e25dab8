/** A review's graph: the chance not to be the fool, move by move. */

import { clamp, svg } from "../dom.js";
import { t } from "../words.js";

/** @typedef {{round: number, step: number, percent: number, is_mistake: boolean}} Chance */
/** @typedef {{title: string, about: string, axis: string, ticks: [number, string][], points: Chance[]}} Graph */

const [WIDTH, HEIGHT] = [300, 162];
const [LEFT, TOP, RIGHT, BOTTOM] = [44, 14, 286, 126];
// A finger is wider than a move, so a tap this near to a mistake is meant for it.
const REACH = 12;

/** @param {Graph} graph @param {(chance: Chance) => void} open */
export function chanceGraph({ title, axis, ticks, points }, open) {
  /** @param {number} index */
  const x = (index) => LEFT + ((RIGHT - LEFT) * index) / (points.length - 1);
  /** @param {number} percent */
  const y = (percent) => BOTTOM - ((BOTTOM - TOP) * percent) / 100;
  const line = points.map(({ percent }, index) => [x(index), y(percent)]);
  const cursor = svg("circle", { class: "cursor", r: 5 });
  let at = 0;

  /** @param {number} index */
  function pointAt(index) {
    at = clamp(0, index, points.length - 1);
    const { round, percent } = points[at];
    cursor.setAttribute("transform", `translate(${line[at]})`);
    node.setAttribute("aria-valuenow", String(at));
    node.setAttribute("aria-valuetext", `${t("Bout {n}", { n: round + 1 })}: ${percent}%`);
  }

  /** @param {MouseEvent} event */
  function follow({ clientX, clientY }) {
    const box = node.getBoundingClientRect();
    const [across, down] = [clientX - box.left, clientY - box.top].map((offset) => (offset * WIDTH) / box.width);
    const under = Math.round(((across - LEFT) / (RIGHT - LEFT)) * (points.length - 1));
    const near = line.findIndex(
      ([a, b], index) => points[index].is_mistake && Math.hypot(a - across, b - down) < REACH,
    );
    pointAt(near < 0 ? under : near);
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    follow(event);
    open(points[at]);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown({ key }) {
    if (key === "Enter") open(points[at]);
    else pointAt(at + Number(key === "ArrowRight") - Number(key === "ArrowLeft"));
  }

  const node = svg(
    "svg",
    {
      class: "chart chances",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "slider",
      tabindex: 0,
      "aria-label": title,
      "aria-valuemin": 0,
      "aria-valuemax": points.length - 1,
      onpointermove: follow,
      onclick,
      onkeydown,
    },
    ...[0, 50, 100].flatMap((percent) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(percent), y2: y(percent) }),
      svg("text", { class: "level", x: LEFT - 7, y: y(percent) + 4 }, `${percent}%`),
    ]),
    ...ticks.map(([index, text]) => svg("text", { x: x(index), y: BOTTOM + 16 }, text)),
    svg("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 7 }, axis),
    svg("polygon", { points: [[LEFT, BOTTOM], ...line, [RIGHT, BOTTOM]].join(" ") }),
    svg("polyline", { points: line.join(" ") }),
    ...line.map(([cx, cy], index) => points[index].is_mistake && svg("circle", { cx, cy, r: 4.5 })),
    cursor,
  );
  pointAt(0);
  return node;
}
