/** A card is its notation: `7S`, `10H`, `RJ`. */

import { later, t, within } from "../words.js";

export const SUITS = ["S", "H", "C", "D"];
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/** @type {Record<string, string>} */
const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
/** @type {Record<string, string>} */
const SPOKEN_CARDS = {
  S: later("{rank} of spades"),
  H: later("{rank} of hearts"),
  D: later("{rank} of diamonds"),
  C: later("{rank} of clubs"),
};

/** @param {string} card */
export const isJoker = (card) => card === "RJ" || card === "BJ";
/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const suitOf = (card) => card.slice(-1);
/** @param {string} card */
export const isRed = (card) => /^R|[HD]$/.test(card);
/**
 * The variation selector keeps a phone from drawing the suit as an emoji.
 * @param {string} suit
 */
export const suitSymbol = (suit) => `${SYMBOLS[suit]}\ufe0e`;

/** @param {string} rank */
export function rankName(rank) {
  const letters = [
    within("card rank", "J"),
    within("card rank", "Q"),
    within("card rank", "K"),
    within("card rank", "A"),
  ];
  return letters["JQKA".indexOf(rank)] ?? rank;
}

/** @param {string} card */
export function cardName(card) {
  return isJoker(card) ? spokenName(card) : rankName(rankOf(card)) + suitSymbol(suitOf(card));
}

/** @param {string} card */
export function spokenName(card) {
  if (isJoker(card)) return isRed(card) ? t("red joker") : t("black joker");
  const courts = [
    within("spoken card", "jack"),
    within("spoken card", "queen"),
    within("spoken card", "king"),
    within("spoken card", "ace"),
  ];
  return t(SPOKEN_CARDS[suitOf(card)], { rank: courts["JQKA".indexOf(rankOf(card))] ?? rankOf(card) });
}
