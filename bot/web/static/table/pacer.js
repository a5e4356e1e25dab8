/** Shows what happened one step at a time, at a pace that can be followed. */

/** @import { Frame, Game, Step } from "../types.js" */

const USUAL_WAIT_MS = 550;
// With more steps than this waiting, the person is behind the game, and the pace quickens.
const BACKLOG = 6;

export class Pacer {
  /** @type {Step[]} */
  #queue = [];
  /** @type {Frame | undefined} */
  #newest;
  #shownAt = 0;
  #timer = 0;
  #game;
  #show;

  /** @param {Game} game @param {(step: Step, isNewest: boolean) => void} show */
  constructor(game, show) {
    this.#game = game;
    this.#show = show;
  }

  /** @param {Frame} frame */
  push(frame) {
    const before = this.#newest;
    this.#newest = frame;
    if (!before || document.hidden || frame.moves < before.moves) {
      this.#queue = [{ frame, wait: 0, from: frame.moves < 2 ? "stock" : undefined }];
    } else if (frame.moves > before.moves) {
      this.#queue.push(...(this.#game.steps ?? oneStep)(before, frame));
    } else {
      this.#queue.push({ wait: 0, ...this.#queue.pop(), frame });
    }
    this.#advance();
  }

  /** The person's own move has just been shown: let it be seen before the answer. */
  hold() {
    this.#shownAt = performance.now();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    this.stop();
    while (this.#queue.length) {
      const [step] = this.#queue;
      const due = this.#shownAt + step.wait * Math.min(1, (BACKLOG / this.#queue.length) ** 2) - performance.now();
      if (due > 0) {
        this.#timer = setTimeout(() => this.#advance(), due);
        return;
      }
      this.#queue.shift();
      if (step.wait || step.from !== undefined) this.hold();
      this.#show(step, !this.#queue.length);
    }
  }
}

/** @param {Frame} before @param {Frame} after @returns {Step[]} */
function oneStep(before, after) {
  const mover = before.seats.findIndex(({ waiting }) => waiting);
  const taker = after.seats.findIndex(({ count }, seat) => count > before.seats[seat].count);
  const isOwn = mover === after.seat;
  return [
    { frame: after, wait: isOwn ? 0 : USUAL_WAIT_MS, from: isOwn ? "stock" : mover, to: taker < 0 ? "discard" : taker },
  ];
}
