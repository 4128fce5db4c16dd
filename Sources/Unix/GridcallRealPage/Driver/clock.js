// The driver runs before the page's own scripts. Its files share what they put in gridcallDriver. This one is first.
// It gives the page the call's clock in place of the real one, and chance that is the same in every run.
if (window === top) {
  /** @typedef {{ due: number, wait: number, repeats: boolean, generation: number, run: () => void }} Timer */

  const FRAME = 16;
  /** A page has so many milliseconds of its own clock to come to rest after a change. */
  const RESTING_TIME = 1000;
  /** A timer that an event set, or that such a timer set, is looked in on exactly. Later ones are the page ticking. */
  const EXACT_GENERATIONS = 3;
  /** The next whole minute. The browser drops cookies by the real date, so the page's must not lie before that. */
  const START_DATE = Math.ceil(Date.now() / 60000) * 60000;

  const real = {
    setTimeout: setTimeout.bind(window),
    requestAnimationFrame: requestAnimationFrame.bind(window),
    now: performance.now.bind(performance),
  };

  /** @type {Map<number, Timer>} */
  const timers = new Map();
  /** @type {Set<number>} */
  const frames = new Set();
  /** The call's time, which timers are due by. */
  let now = 0;
  /** The time that the page has been given to come to rest. It passes for the page, and not for the call. */
  let rested = 0;
  let lastID = 0;
  let generation = 0;
  let lastEvent = 0;
  let seed = 12345;

  /** @param {unknown} callback @param {unknown} delay @param {boolean} repeats @param {() => unknown[]} values */
  const add = (callback, delay, repeats, values) => {
    // As in a browser, timers that set one another cannot stop time.
    const wait = Math.max(Math.floor(Number(delay)) || 0, repeats || generation > 4 ? 4 : 0);
    const run = () => typeof callback === "function" && callback(...values());
    lastID += 1;
    timers.set(lastID, { due: now + wait, wait, repeats, generation: generation + 1, run });
    return lastID;
  };

  /** @param {number} id @param {Timer} timer */
  const fire = (id, timer) => {
    generation = timer.generation;
    frames.delete(id);
    if (timer.repeats) timers.set(id, { ...timer, due: timer.due + timer.wait, generation: generation + 1 });
    else timers.delete(id);
    try {
      timer.run();
    } catch (error) {
      // A browser reports the error of a timer, and goes on.
      /** @type {any} */ (window).reportError(error);
    }
  };

  /** @param {(id: number, timer: Timer) => boolean} isWanted @returns {[number, Timer] | undefined} */
  const earliest = (isWanted) => {
    let first;
    for (const entry of timers) {
      if (isWanted(...entry) && (!first || entry[1].due < first[1].due)) first = entry;
    }
    return first;
  };

  /** @param {any} page A window: the page's own, or that of a frame in it. */
  const giveClock = (page) => {
    /** @param {boolean} repeats @returns {(callback: unknown, delay: unknown, ...values: unknown[]) => number} */
    const setter = (repeats) => (callback, delay, ...values) => add(callback, delay, repeats, () => values);
    page.setTimeout = setter(false);
    page.setInterval = setter(true);
    page.requestAnimationFrame = (/** @type {unknown} */ callback) => {
      const id = add(callback, FRAME, false, () => [now + rested]);
      frames.add(id);
      return id;
    };
    page.requestIdleCallback = (/** @type {unknown} */ callback) =>
      add(callback, 0, false, () => [{ didTimeout: false, timeRemaining: () => 50 }]);
    for (const name of ["clearTimeout", "clearInterval", "cancelAnimationFrame", "cancelIdleCallback"]) {
      page[name] = (/** @type {number} */ id) => {
        timers.delete(id);
        frames.delete(id);
      };
    }

    page.performance.now = () => now + rested;
    const RealDate = page.Date;
    RealDate.now = () => START_DATE + now + rested;
    page.Date = new Proxy(RealDate, {
      construct: (target, values, kind) => Reflect.construct(target, values.length > 0 ? values : [Date.now()], kind),
    });

    // Park and Miller's generator.
    page.Math.random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
  };

  const clock = {
    now: () => now,
    lastID: () => lastID,

    /** What the page sets from now on is its answer to an event. */
    noteEvent() {
      generation = 0;
      lastEvent = now;
    },

    /**
     * Fires the next timer that is due by a time, or else moves there. Returns whether one fired.
     * @param {number} time
     */
    step(time) {
      const next = earliest(() => true);
      const isDue = next !== undefined && next[1].due <= time;
      now = Math.max(now, isDue ? next[1].due : time);
      if (isDue) fire(...next);
      return isDue;
    },

    /** The page's time by which it must be at rest after a change that happens now. */
    restingLimit: (time = RESTING_TIME) => rested + time,

    /**
     * Lets time pass for the page alone, up to its next short timer, and fires that. Timers of over a second keep to
     * the call's time. Returns whether one fired.
     * @param {number} limit
     */
    rest(limit) {
      const next = earliest((id, { wait }) => wait <= RESTING_TIME);
      const gap = next ? Math.max(0, next[1].due - now) : Infinity;
      if (!next || rested + gap > limit) return false;
      rested += gap;
      for (const timer of timers.values()) {
        if (timer.wait <= RESTING_TIME) timer.due -= gap;
      }
      fire(...next);
      return true;
    },

    /**
     * Fires a timer that the page is waiting for, without moving the clock. Returns whether one fired.
     * @param {number} afterID Only those set since then count.
     * @param {number} time And only those that are due by then.
     */
    hurry(afterID, time) {
      const next = earliest((id) => id > afterID);
      if (!next || next[1].due > time) return false;
      fire(...next);
      return true;
    },

    /** Draws a frame at once, since a page may lay out only then. */
    drawFrame() {
      for (const id of [...frames]) {
        const timer = timers.get(id);
        if (timer) fire(id, timer);
      }
    },

    /** When to look at the page again. One that only ticks is looked at less often the longer nothing has happened. */
    wake() {
      const pause = Math.min(1000, Math.max(100, now - lastEvent));
      const times = [...timers.values()].map(({ due, generation }) =>
        (generation <= EXACT_GENERATIONS ? due : Math.max(due, now + pause)));
      return times.reduce((first, time) => Math.min(first, time), Infinity);
    },
  };

  // Each file adds what a window needs to `preparations`, and driver.js gives every window all of them.
  /** @type {any} */ (window).gridcallDriver = { real, clock, preparations: [giveClock] };
}
