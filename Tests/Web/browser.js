// Serves the current folder on loopback, and drives Chromium over its DevTools pipe.
import { spawn } from "child_process";
import { readFileSync } from "fs";
import { createServer } from "http";

const TYPES = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };
const FLAGS = [
  "--headless", "--no-sandbox", "--disable-gpu", "--user-data-dir=profile", "--remote-debugging-pipe", "--mute-audio",
  "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
  "--autoplay-policy=no-user-gesture-required", "--allow-loopback-in-peer-connection",
  "--disable-features=WebRtcHideLocalIpsWithMdns", "--disable-background-timer-throttling",
];

export const pause = (time) => new Promise((done) => setTimeout(done, time));

/** Resolves to the server's address. A page's `?policy=` becomes its content security policy. */
export function serve(onReport) {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/report") return request.on("data", (text) => onReport(String(text)));
    const name = pathname.replace("/.build/web/", "/node_modules/gridcall/").slice(1);
    response.setHeader("Content-Type", TYPES[name.split(".").pop()] || TYPES.html);
    if (searchParams.has("policy")) response.setHeader("Content-Security-Policy", searchParams.get("policy"));
    try {
      response.end(readFileSync(name));
    } catch (error) {
      response.writeHead(404).end();
    }
  });
  return new Promise((done) => server.listen(0, "127.0.0.1", () => done(`http://127.0.0.1:${server.address().port}/`)));
}

class Page {
  constructor(browser, root) {
    Object.assign(this, { browser, root, waiting: new Map(), errors: [] });
    let unread = "";
    browser.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages.map((json) => JSON.parse(json))) {
        if (message.method === "Runtime.exceptionThrown") this.errors.push(JSON.stringify(message.params));
        if (this.waiting.has(message.id)) this.waiting.get(message.id)(message);
      }
    });
  }

  /** Opens a window of its own. Its errors are gathered with this page's. */
  async openAnother() {
    const page = Object.assign(Object.create(this), { sessionId: undefined });
    const { targetId } = await page.send("Target.createTarget", { url: "about:blank", newWindow: true });
    Object.assign(page, await page.send("Target.attachToTarget", { targetId, flatten: true }));
    await page.send("Runtime.enable");
    return page;
  }

  async send(method, params = {}) {
    const id = this.waiting.size + 1;
    this.browser.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
    const { result, error } = await new Promise((done) => this.waiting.set(id, done));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  /** Runs a function in the page, with values that JSON can carry. */
  async run(work, ...values) {
    const expression = `(${work})(...${JSON.stringify(values)})`;
    const answer = await this.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
    return answer.result.value;
  }

  /** Waits until a function gives something in the page. */
  async until(work, ...values) {
    for (let tries = 0; tries < 600; tries++) {
      const result = await this.run(work, ...values);
      if (result) return result;
      await pause(50);
    }
    throw new Error(`never so: ${work} ${this.errors}`);
  }

  resize(width, height, deviceScaleFactor = 1) {
    return this.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
  }

  async open(path) {
    await this.send("Page.navigate", { url: this.root + path });
    await this.until(() => document.readyState === "complete");
  }
}

/**
 * Ends a browser that was started `detached`, with all its helpers, and waits until they are gone. Helpers outlive the
 * browser's first process, and would go on writing to a profile that the caller is removing.
 */
export async function endBrowser(browser) {
  const signal = (name) => {
    try {
      return process.kill(-browser.pid, name);
    } catch (error) {
      return false;
    }
  };
  signal("SIGKILL");
  // Where nothing collects ended orphans, as in some containers, they stay in the group for good.
  for (let tries = 0; tries < 200 && signal(0); tries++) await pause(10);
}

/** Runs a test on a page, and prints "ok" or its failure. */
export async function inBrowser(test) {
  const browser = spawn("chromium", [...FLAGS, "--no-startup-window"], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    detached: true,
    // A browser that is killed leaves its temporary files, so they go where the caller removes them.
    env: { ...process.env, TMPDIR: process.cwd() },
  });
  try {
    await test(await new Page(browser, await serve()).openAnother());
    console.log("ok");
  } catch (error) {
    console.log(error);
  }
  for (const pipe of browser.stdio.slice(3)) pipe.destroy();
  await endBrowser(browser);
  process.exit(0);
}
