// Opens the example in the browser that the arguments start, and prints "ok" if it plays, pages and follows a leave.
import { spawn } from "child_process";
import { readFileSync, writeFileSync } from "fs";
import { endBrowser, serve } from "./browser.js";

async function test() {
  const grid = document.querySelector("call-grid");
  const count = (selector) => grid.shadowRoot.querySelectorAll(`${selector}:not([hidden])`).length;
  async function until(condition) {
    for (let tries = 0; !condition(); tries++) {
      if (tries > 300) throw new Error(`never so: ${condition}`);
      await new Promise((done) => setTimeout(done, 100));
    }
  }

  await until(() => count("[data-playing]") === 5);
  await until(() => grid.tiles.every(({ id, width }) =>
    Math.abs(grid.shadowRoot.querySelector(`[data-tile="${id}"]`).offsetWidth - width) <= 1));

  // WebKitGTK sends only the first two frames of a canvas, and its tiles must then say that they have stalled.
  const picture = () => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d").drawImage(grid.shadowRoot.querySelector("video"), 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  };
  await new Promise((done) => setTimeout(done, 2000));
  const before = picture();
  await new Promise((done) => setTimeout(done, 3000));
  const stalledCount = picture() === before ? 5 : 0;
  await until(() => count("[part~=stalled]") === stalledCount);

  grid.design = { layout: "grid", pageSize: 3 };
  await until(() => count("[data-tile]") === 3 && grid.wants.length === 2);
  grid.shadowRoot.querySelector("[part~=next]").click();
  await until(() => grid.page === 1 && count("[data-tile]") === 2);
  document.getElementById("leave").click();
  await until(() => count("[data-tile]") === 1);
  return "ok";
}

writeFileSync("other.html", `${readFileSync("index.html", "utf8")}<script type="module">
(${test})().catch(String).then((body) => fetch("/report", { method: "POST", body }));
</script>`);

let browser;
serve(async (report) => {
  console.log(report);
  await endBrowser(browser);
  process.exit(report === "ok" ? 0 : 1);
}).then((root) => {
  const [program, ...flags] = process.argv.slice(2);
  const env = { ...process.env, HOME: process.cwd(), TMPDIR: process.cwd() };
  browser = spawn(program, [...flags, `${root}other.html`], { stdio: "ignore", detached: true, env });
  setTimeout(() => fetch(`${root}report`, { method: "POST", body: "the page never answered" }), 120000);
});
