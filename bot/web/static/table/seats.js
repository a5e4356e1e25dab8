/** The people around the table: who they are, what they hold, and how long they have. */

import { chips } from "../cards/face.js";
import { fill, h, refill } from "../dom.js";
import { avatar, icon, splitNumber } from "../ui/parts.js";
import { plural, t, within } from "../words.js";

const TICK_MS = 200;
const MOST_BACKS = 7;
const MANY_OPPONENTS = 5;
/** @type {Record<string, string>} */
const ROLE_ICONS = { attacking: "sword", defending: "shield", taking: "shield", out: "check" };

export class Seats {
  opponents = h("ul", "opponents");
  own = h("ul", "own-seat");
  /** Whether a seat opens its player's card. */
  areButtons = false;
  /** @type {HTMLElement[]} */
  #nodes = [];
  /** @type {Frame["clock"]} */
  #clock = null;
  #clockEnds = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticker = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /** @param {Frame} frame @param {string[]} [points] by seat */
  draw(frame, points = []) {
    if (this.#nodes.length !== frame.seats.length) this.#seat(frame);
    frame.seats.forEach((seat, number) => {
      const node = this.#nodes[number];
      const side = seat.team === null ? "" : `team team-${seat.team}`;
      const open = number === frame.seat ? undefined : frame.open?.[number];
      // Tab passes over the reader's own seat, which stands between their hand and its moves.
      const tabIndex = this.areButtons ? (number === frame.seat ? -1 : 0) : null;
      node.className = `seat role-${seat.role.key} ${side}`;
      node.classList.toggle("waiting", seat.waiting);
      node.classList.toggle("gone", seat.out || seat.presence !== "here");
      refill(/** @type {Element} */ (node.firstElementChild), [seat, open, points[number]], () => [
        ...contents(seat, isPartner(frame, number), tabIndex, points[number]),
        open && chips(open),
      ]);
    });
    this.#clock = frame.clock;
    this.#clockEnds = frame.clockEnds ?? 0;
    this.#tick();
  }

  /** @param {number} seat @param {string} text @param {string} [look] */
  say(seat, text, look = "") {
    const node = this.#nodes[seat];
    node?.querySelector(".bubble")?.remove();
    const bubble = h("span", { class: `bubble ${look}`, role: "status", onanimationend: () => bubble.remove() }, text);
    node?.append(bubble);
    // A bubble at the screen's edge is moved in.
    const { left, right } = bubble.getBoundingClientRect();
    bubble.style.marginLeft = `${Math.max(0, 4 - left) - Math.max(0, right + 4 - innerWidth)}px`;
  }

  /** @param {number} seat @param {DOMRect} felt @returns {Point & {width: number}} */
  centre(seat, felt) {
    const { x, y, width, height } = (this.#nodes[seat].querySelector(".avatar") ?? this.own).getBoundingClientRect();
    return { x: x + width / 2 - felt.x, y: y + height / 2 - felt.y, width };
  }

  /**
   * The backs of the cards that the others hold, fanned behind them.
   * @param {Frame} frame @param {DOMRect} felt @returns {Placement[]}
   */
  backs(frame, felt) {
    const room = felt.width / frame.seats.length;
    return frame.seats.flatMap(({ count }, seat) => {
      if (seat === frame.seat) return [];
      const { x, y, width } = this.centre(seat, felt);
      const shown = Math.min(count, MOST_BACKS);
      return Array.from({ length: shown }, (_, index) => {
        const angle = (index - (shown - 1) / 2) * (room < 70 ? 9 : 17);
        const [reach, turn] = [width * 0.47, (angle * Math.PI) / 180];
        const at = { x: x + reach * Math.sin(turn), y: y - reach * Math.cos(turn) };
        return { key: `held ${seat} ${index}`, card: null, ...at, width: width * 0.52, angle, z: 1 + index };
      });
    });
  }

  /** @param {Frame} frame */
  #seat({ seats, seat: own }) {
    this.#nodes = seats.map((_, seat) => h("li", {}, h("div", { class: "person", "data-seat": seat })));
    const first = own === null ? 0 : own + 1;
    const others = seats.map((_, step) => (first + step) % seats.length).filter((seat) => seat !== own);
    others.forEach((seat, index) => {
      const along = others.length > 2 ? (2 * index) / (others.length - 1) - 1 : 0;
      this.#nodes[seat].style.setProperty("--drop", String(along ** 2));
    });
    this.opponents.dataset.count = String(others.length);
    this.opponents.classList.toggle("many", others.length >= MANY_OPPONENTS);
    fill(this.opponents, ...others.map((seat) => this.#nodes[seat]));
    fill(this.own, own !== null && this.#nodes[own]);
  }

  #tick() {
    const clock = this.#clock;
    const left = clock ? Math.max(0, this.#clockEnds - performance.now()) / 1000 : 0;
    this.#nodes.forEach((node, seat) => {
      const timed = Boolean(clock?.seats.includes(seat));
      const urgent = timed && left <= (clock?.warning ?? 0);
      node.style.setProperty("--left", String(timed && clock ? Math.min(1, left / clock.seconds) : 1));
      node.classList.toggle("urgent", urgent);
      node.querySelector(".portrait")?.setAttribute("data-seconds", urgent ? String(Math.ceil(left)) : "");
    });
  }
}

/** @param {Frame} frame @param {number} seat */
function isPartner({ seats, seat: own }, seat) {
  return own !== null && own !== seat && seats[seat].team !== null && seats[seat].team === seats[own].team;
}

/** @param {KeyboardEvent} event */
function clickByKey(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (!event.repeat) /** @type {HTMLElement} */ (event.currentTarget).click();
}

/** @param {Seat} seat @param {boolean} partner @param {number | null} tabindex @param {string} [points] */
function contents(seat, partner, tabindex, points) {
  const { name, count, role, presence, team, rating } = seat;
  const absence = presence === "here" ? "" : presence === "away" ? within("seat", "away") : within("seat", "left");
  const side = partner ? t("your partner") : team !== null && t("team {number}", { number: team + 1 });
  const spoken = [
    name,
    seat.computer && within("seat", "computer"),
    rating && t("rating {rating}", { rating }),
    side,
    plural("{n} card", "{n} cards", count),
    role.word,
    seat.caught && t("caught cheating"),
    absence,
  ];
  const badge = ROLE_ICONS[role.key] && h("span", `role ${ROLE_ICONS[role.key]}`, icon(ROLE_ICONS[role.key]));
  const [stem, number] = splitNumber(name);
  const asButton = { role: "button", tabindex, "aria-label": name, "data-key": "portrait", onkeydown: clickByKey };
  return [
    h("span", "unseen", spoken.filter(Boolean).join(", ")),
    h(
      "span",
      { class: "portrait", ...(tabindex === null ? { "aria-hidden": "true" } : asButton) },
      avatar(seat),
      count > 0 && h("span", "held", String(count)),
      badge,
      seat.caught && h("span", "caught", "!"),
      rating && h("span", "rating", String(rating)),
      points && h("span", "points", points),
    ),
    h("b", { "aria-hidden": "true" }, h("span", {}, stem), number && ` ${number}`),
    h("small", { "aria-hidden": "true" }, absence || role.word),
  ];
}
