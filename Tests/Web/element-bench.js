/* global grid, isAtRest, join */
// Prints the time that <call-grid> takes over an event among 49 people, with the browser's styles and layout.
import { inBrowser } from "./browser.js";

inBrowser(async (page) => {
  await page.resize(1440, 900);
  await page.open("Pages/grid.html");
  await page.run(() => join(Array.from({ length: 48 }, (_, index) => `p${index}`)));
  await page.until(() => isAtRest());
  const kinds = {
    "someone mutes": [{ type: "muted", id: "p9", on: true }, { type: "muted", id: "p9", on: false }],
    "someone leaves or joins": [{ type: "left", id: "p9" }, { type: "joined", id: "p9" }],
    "a share moves every tile": [{ type: "share", id: "p3", on: true }, { type: "share", id: "p3", on: false }],
  };
  for (const [name, events] of Object.entries(kinds)) {
    const [script, whole] = await page.run(async (pair) => {
      const runs = pair.map((event) => ({ event, script: [], whole: [] }));
      for (let count = 0; count < 100; count++) {
        const run = runs[count % 2];
        await new Promise((done) => setTimeout(done, 40));
        const start = performance.now();
        grid.apply(run.event);
        await null;
        run.script.push(performance.now() - start);
        grid.getBoundingClientRect();
        grid.shadowRoot.querySelector("[data-tile]").getBoundingClientRect();
        run.whole.push(performance.now() - start);
      }
      // An event and its undoing cost different amounts, and one median of both would hide the slower.
      const median = (times) => times.sort((one, other) => one - other)[times.length / 2];
      return ["script", "whole"].map((part) => Math.max(...runs.map((run) => median(run[part]))));
    }, events);
    console.log(`<call-grid> of 49, ${name}\t${script}\tms\t\n  with the browser's layout\t${whole}\tms\t`);
  }
});
