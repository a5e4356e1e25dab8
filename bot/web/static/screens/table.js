/** One table, from its lobby to its result. */

/** @import { Frame, Screen, ScreenContext } from "../types.js" */
import { fill, h } from "../dom.js";
import { GAMES } from "../games/index.js";
import { GameScreen } from "../table/game.js";
import { lobby } from "../table/lobby.js";
import { paintBars } from "../theme.js";
import { closeSheets, toast } from "../ui/overlays.js";
import { page } from "../ui/parts.js";
import { t } from "../words.js";

/** Counts the table screens, so that one that is left does not close the table that its successor has opened. */
let opened = 0;

/** @type {Screen} */
export async function table(context, { table: id, code }) {
  const { app, signal } = context;
  const node = h("div", "table");
  const show = drawer(context, node);
  const open = { table: id, code };
  app.connection.on("table", (frame) => frame.table === id && show(frame), signal);
  const own = ++opened;
  signal.addEventListener("abort", () => own === opened && app.connection.send({ type: "close" }));
  await app.request("open", open);
  app.connection.on("welcome", () => app.connection.send({ type: "open", ...open }), signal);
  app.connection.on("refused", (frame) => frame.table === id && app.home().then(() => toast(frame.why)), signal);
  return node;
}

/** @param {ScreenContext} context @param {HTMLElement} node */
function drawer(context, node) {
  /** @type {GameScreen | undefined} */
  let game;
  return (/** @type {Frame} */ frame) => {
    if (frame.lobby) return fill(node, lobby(context.app, frame));
    if (!GAMES[frame.game])
      return fill(node, page(context.app, frame.title, h("p", "note", t("This game is played in the chat."))));
    if (!frame.board) return fill(node, page(context.app, frame.title, h("p", "note", t("This table is closed."))));
    if (!game) {
      game = new GameScreen(context, frame);
      closeSheets();
      fill(node, game.node);
      paintBars();
    }
    game.push(frame);
  };
}
