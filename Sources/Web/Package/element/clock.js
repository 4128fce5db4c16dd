/**
 * The call's time, in seconds. It runs with performance.now(), but is never behind a time that the app has given. So an
 * app may date its events by another clock, such as Date.now(), and the element's own events still follow them.
 */
export class Clock {
  constructor() { this.lead = 0; }

  now() { return performance.now() / 1000 + this.lead; }

  /** @param {number} time */
  catchUpWith(time) { this.lead += Math.max(0, time - this.now()); }
}
