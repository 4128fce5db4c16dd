/* global grid, parts, isAtRest, join */
// What the tests of <call-grid> do as a user.
import assert from "assert";
import { inBrowser, pause } from "./browser.js";

export const guests = (count) => Array.from({ length: count }, (_, index) => `p${index + 1}`);

/** Opens the element with so many guests. */
export async function start(page, count, width = 900, height = 600) {
  await page.resize(width, height);
  await page.open("Pages/grid.html");
  await page.run((ids) => join(ids), guests(count));
  // With seats that follow the order of arrival, a test can tell who must be where.
  if (count > 9) await page.run(() => void (grid.design = { ...grid.design, seats: "in-order" }));
  await page.until(() => isAtRest());
}

export async function press(page, key, modifiers = 0) {
  const windowsVirtualKeyCode = key === "Tab" ? 9 : 0;
  for (const type of ["keyDown", "keyUp"]) {
    await page.send("Input.dispatchKeyEvent", { type, key, modifiers, windowsVirtualKeyCode });
  }
}

/** The middle of a part, once it has stopped gliding. */
export async function middleOf(page, selector) {
  await page.until(() => isAtRest());
  return page.run((wanted) => {
    const { x, y, width, height } = parts(wanted)[0].getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, selector);
}

/** Puts fingers down, waits so many milliseconds, and moves each to its end. A path is [from, to]. */
export async function touch(page, paths, wait = 0) {
  const at = (share) => paths.map(([from, to = from], id) =>
    ({ id, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
  const send = (type, touchPoints) => page.send("Input.dispatchTouchEvent", { type, touchPoints });
  // The steps are sent at once, so that a busy machine cannot make a long press of them.
  const steps = [send("touchStart", at(0))];
  if (wait > 0) await Promise.all([...steps, pause(wait)]);
  if (paths[0].length > 1) steps.push(...[0.25, 0.5, 0.75, 1].map((share) => send("touchMove", at(share))));
  await Promise.all([...steps, send("touchEnd", [])]);
}

/** Runs tests one after another in one browser: all of them, or those that the arguments name. */
export function runAll(tests) {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(tests);
  return inBrowser(async (page) => {
    for (const name of names) {
      console.error(name);
      await tests[name](page);
      assert.deepStrictEqual(page.errors, []);
    }
  });
}
