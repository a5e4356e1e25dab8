/** A dealt table: the felt, and all that goes with a real game around it. */

/** @import { Frame, ScreenContext } from "../types.js" */
import { Refusal } from "../connection.js";
import { fill, h, refill } from "../dom.js";
import { GAMES } from "../games/index.js";
import { toast } from "../ui/overlays.js";
import { button, iconButton } from "../ui/parts.js";
import { t } from "../words.js";
import { showCounter, showMenu, showPhrases } from "./menus.js";
import { Play } from "./play.js";
import { Result } from "./result.js";

export class GameScreen {
  #title = h("h1");
  #notice = h("div", "notice");
  #frame;
  #app;
  #play;
  #result;
  #heardUntil;

  /** @param {ScreenContext} context @param {Frame} frame */
  constructor({ app, signal }, frame) {
    const { table } = frame;
    this.#app = app;
    this.#frame = frame;
    this.#heardUntil = Math.max(0, ...frame.talk.map(({ at }) => at));
    this.#result = new Result(app, Boolean(frame.summary));
    this.#play = new Play(
      GAMES[frame.game],
      {
        move: ({ version }, move) => app.request("move", { table, version, move }),
        whyNot: async (_, card, move) => (await app.request("why_not", { table, card, move })).why,
        onShown: (shown) => this.#result.draw(shown),
      },
      signal,
    );
    const { felt } = this.#play;
    const menu = iconButton("menu", t("Menu"), () => showMenu(app, this.#frame));
    fill(
      felt.bar,
      iconButton("back", t("Back"), () => app.back()),
      this.#title,
      menu,
    );
    felt.node.append(this.#notice, this.#result.node);
    this.node = felt.node;
  }

  /** @param {Frame} frame */
  push(frame) {
    this.#frame = frame;
    this.#title.textContent = frame.title;
    this.#play.push(frame);
    refill(this.#play.felt.tools, frame.can, () => this.#tools(frame.can));
    refill(this.#notice, frame.can, () => this.#notices(frame));
    for (const { seat, text, at } of frame.talk) {
      if (at > this.#heardUntil) this.#play.felt.seats.say(seat, text);
      this.#heardUntil = Math.max(at, this.#heardUntil);
    }
  }

  /** @param {string[]} can */
  #tools(can) {
    const [app, { table }] = [this.#app, this.#frame];
    return [
      can.includes("counter") && iconButton("counter", t("Counter"), () => showCounter(app, this.#frame)),
      can.includes("hint") && iconButton("hint", t("Hint"), () => this.#hint()),
      can.includes("say") && iconButton("talk", t("Say something"), () => showPhrases(app, table)),
    ];
  }

  /** @param {Frame} frame */
  #notices({ can, table }) {
    /** @param {string} type @param {string} text @param {string} label */
    const offer = (type, text, label) =>
      can.includes(type)
        ? [h("p", {}, text), button(label, () => this.#app.request(type, { table }), { tone: "gold" })]
        : [];
    return [
      ...offer("come_back", t("A computer is playing for you."), t("I'm back")),
      ...offer("claim", t("Your opponents have left."), t("Claim the win")),
    ];
  }

  async #hint() {
    const { table, moves } = this.#frame;
    const { move, text } = await this.#app.request("hint", { table });
    if (moves !== this.#frame.moves) throw new Refusal(t("The table has changed since. Have another look."));
    this.#play.felt.advise(move);
    toast(text);
  }
}
