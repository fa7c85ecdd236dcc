// How much one end of a channel may ask of the other. docs/maintaining/phones.md gives the reasons.

/** Every browser carries a message of this size whole. */
export const MOST_FRAME_BYTES = 16_000;
/** A little more than the application takes, so that the refusal comes from it, in words. */
export const MOST_REQUEST_BYTES = 210_000;
export const MOST_REPLY_BYTES = 4_000_000;
export const MOST_UNSENT_BYTES = 4_000_000;
export const MOST_OPEN_REQUESTS = 12;
export const MOST_PHONES_A_SEAT = 8;
export const MOST_UNPROVEN = 16;
export const MOST_CANDIDATES = 100;

/** A token bucket: so much may be taken at once, and it fills again at a steady rate. */
export class Allowance {
  #most;
  #perSecond;
  #left;
  #countedAt = performance.now();

  /**
   * @param {number} most
   * @param {number} perSecond
   */
  constructor(most, perSecond) {
    this.#most = most;
    this.#left = most;
    this.#perSecond = perSecond;
  }

  /** Take so much if it is there, and tell whether it was. */
  take(amount = 1) {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#countedAt) / 1000) * this.#perSecond);
    this.#countedAt = now;
    if (this.#left < amount) return false;
    this.#left -= amount;
    return true;
  }
}

export const offersOfTable = () => new Allowance(30, 2);
export const requestsOfSeat = () => new Allowance(60, 10);
export const framesOfPhone = () => new Allowance(600, 100);
export const bytesOfPhone = () => new Allowance(1_000_000, 100_000);
