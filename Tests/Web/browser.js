// Serves this folder to Chromium, and drives the example page in a frame: it prints what the page shows at each step.
import { spawn } from "child_process";
import { readFileSync } from "fs";
import { createServer } from "http";

const driver = `<!doctype html><iframe src="index.html" style="width: 700px; height: 500px"></iframe>
<script type="module">
  const frame = document.querySelector("iframe");
  const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
  const isSettled = () => all("video").length > 0 && all("video").every((video) => video.videoWidth > 0)
    && frame.contentDocument.getAnimations().length === 0;
  async function look() {
    do await new Promise((done) => setTimeout(done, 100)); while (!isSettled());
    const boxes = all(".tile:not([hidden])").map((tile) => tile.getBoundingClientRect());
    const fits = boxes.every((box) => box.right < frame.clientWidth + 0.01 && box.bottom < frame.clientHeight - 63.99);
    return all("video").length + " videos" + (fits ? "" : " off the screen") + all("#more")[0].textContent;
  }
  const steps = [await look()];
  for (const button of ["#join", "#join", "#leave"]) all(button)[0].click();
  steps.push(await look());
  Object.assign(frame.style, { width: "220px", height: "300px" });
  steps.push(await look());
  fetch("/report", { method: "POST", body: steps.join(", ") });
</script>`;
const types = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };

const server = createServer((request, response) => {
  if (request.url === "/report") return request.on("data", (text) => finish(String(text)));
  const name = request.url.replace("/.build/web/", "/node_modules/gridcall/").slice(1);
  response.setHeader("Content-Type", types[name.split(".").pop()] || types.html);
  try {
    response.end(name ? readFileSync(name) : driver);
  } catch (error) {
    response.writeHead(404).end();
  }
});

let browser;
function finish(text) {
  console.log(text);
  browser.on("exit", () => process.exit(0)).kill();
}

server.listen(0, "127.0.0.1", () => {
  const flags = ["--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=profile", "--remote-debugging-pipe"];
  const quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"];
  browser = spawn("chromium", [...flags, ...quiet, `http://127.0.0.1:${server.address().port}/`], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  setTimeout(() => finish("no report from the page"), 120000);
});
