/** Date.now() is rounded down, so an event that it dates may seem up to so many seconds older than it is. */
const ROUNDING = 0.002;

/**
 * The call's time, in seconds. It runs with performance.now(), but is never behind a time that the app has given. So an
 * app may date its events by another clock, such as Date.now(), and the element's own events still follow them.
 */
export class Clock {
  constructor() {
    this.lead = 0;
    /** When the last event without a time of its own came. */
    this.lastUndated = 0;
  }

  /**
   * The time of an event that has just come.
   * @param {number=} given
   */
  date(given) {
    if (given === undefined) {
      this.lastUndated = this.now();
      return this.lastUndated;
    }
    return given < this.lastUndated && given > this.lastUndated - ROUNDING ? this.lastUndated : given;
  }

  now() { return performance.now() / 1000 + this.lead; }

  /** @param {number} time */
  catchUpWith(time) { this.lead += Math.max(0, time - this.now()); }
}
