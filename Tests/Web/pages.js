// Opens the pages that the program writes, which the caller has put in this folder.
import assert from "assert";
import { readFileSync } from "fs";
import { inBrowser } from "./browser.js";

const NAME = "</script><img src=x onerror=window.hacked=1>";

inBrowser(async (page) => {
  for (const name of ["review.html", "diff.html", "sweep.html"]) {
    for (const [width, scheme] of [[360, "dark"], [1280, "light"]]) {
      await page.resize(width, 800);
      await page.send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value: scheme }] });
      await page.open(name);
      const seen = await page.run(() => ({
        overflows: document.documentElement.scrollWidth > innerWidth,
        isDark: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 100,
        fetched: performance.getEntriesByType("resource").length,
        foreign: document.querySelectorAll("img, script").length,
        isDrawn: [...document.querySelectorAll("use")].every((use) => use.getBBox().width > 0),
        hasFaces: document.querySelectorAll(".screen use").length > 2,
      }));
      const isDark = scheme === "dark";
      const right = { overflows: false, isDark, fetched: 0, foreign: 0, isDrawn: true, hasFaces: true };
      assert.deepStrictEqual(seen, right, `${name} at ${width}: ${JSON.stringify(seen)}`);
    }
    if (name !== "sweep.html") assert.ok((await page.run(() => document.body.textContent)).includes(NAME), name);
  }

  assert.ok(!/https?:/.test(readFileSync("replay.html", "utf8")));
  await page.open("replay.html");
  const step = (key) => page.run((which) => {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: which }));
    const text = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
    return {
      caption: text("#caption")[0], tiles: text("figure:first-child title"), screens: text("figure").length,
      hands: document.querySelectorAll("figure rect[fill='#ffd24d']").length, last: text("li span").pop(),
    };
  }, key);
  const last = "Ben Okafor is gone, you and " + NAME + " move: Ben Okafor left";
  const start = { caption: "", tiles: ["You", NAME, "Ben Okafor"], screens: 2, hands: 0, last };
  assert.deepStrictEqual(await step("Home"), start);
  assert.deepStrictEqual(await step("End"), { ...start, caption: NAME, tiles: ["You", NAME], hands: 2 });
  assert.deepStrictEqual(await step("Home"), start);
  assert.deepStrictEqual([await page.run(() => window.hacked), page.errors], [undefined, []]);
});
