/** @import { Game } from "../types.js" */
import { durak } from "./durak/index.js";

/**
 * Each game's middle of the table, by the key that the bot knows it by.
 * @type {Record<string, Game>}
 */
export const GAMES = {
  durak,
};
