/* global grid, received */
// Holds a call through a real Janus. .ci/check-call runs it with the project's root and the name of a test.
import assert from "assert";
import { execSync, spawn } from "child_process";
import { once } from "events";
import { readFileSync, writeFileSync } from "fs";
import { inBrowser, pause } from "./browser.js";

const [root, test, picturePath] = process.argv.slice(2);
const NAMES = ["Ana Lima", "Ben Okafor", "Chen Wei", "Dara Walsh", "Elif Yilmaz", "Femi Ade", "Greta Berg", "Hana Ito"];

/** Runs before the page's own scripts, so that the test can count the bytes of every connection. */
function watchConnections() {
  const connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      if (configuration.iceServers.length > 0) throw new Error("a STUN server is named");
      super(configuration);
      connections.push(this);
    }
  };
  const sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...values) {
      super(...values);
      sockets.push(this);
    }
  };
  window.loseSocket = () => sockets[sockets.length - 1].close();
  window.loseMedia = () => connections.filter((one) => one.getSenders().some(({ track }) => track)).pop().close();
  window.received = async () => {
    const totals = { audio: 0, video: 0, heights: [] };
    for (const connection of connections.filter(({ connectionState }) => connectionState === "connected")) {
      for (const report of (await connection.getStats()).values()) {
        if (report.type !== "inbound-rtp") continue;
        totals[report.kind] += report.bytesReceived + report.headerBytesReceived;
        if (report.frameHeight) totals.heights.push(report.frameHeight);
      }
    }
    return totals;
  };
  Object.defineProperty(window, "grid", { get: () => document.querySelector("call-grid") });
}

/** Publishes people who only send. Each has a moving, grainy picture, and the first can speak. */
async function addGuests(names, speech, framesPerSecond, [width, height]) {
  const { connect } = await import("/Janus/protocol.js");
  const { publish } = await import("/Janus/feeds.js");
  const janus = await connect(`ws://127.0.0.1:${Number(location.port) + 1}`, () => {});
  const audio = new AudioContext();
  const buffer = await audio.decodeAudioData(Uint8Array.from(atob(speech), (byte) => byte.charCodeAt(0)).buffer);

  const grain = new OffscreenCanvas(480, 300);
  const dots = grain.getContext("2d").createImageData(480, 300);
  dots.data.forEach((_, index) => (dots.data[index] = index % 4 === 3 ? 22 * Math.random() : 255));
  grain.getContext("2d").putImageData(dots, 0, 0);

  for (const [number, name] of names.entries()) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    setInterval(() => {
      const x = 640 + 30 * Math.sin(performance.now() / 700 + number);
      pen.fillStyle = `hsl(${137 * number} 35% 32%)`;
      pen.fillRect(0, 0, 1280, 720);
      pen.fillStyle = `hsl(${137 * number} 45% 72%)`;
      pen.beginPath();
      pen.arc(x, 310, 140, 0, 7);
      pen.ellipse(x, 720, 290, 240, 0, 0, 7);
      pen.fill();
      pen.drawImage(grain, -100 * Math.random(), -100 * Math.random(), 1440, 900);
    }, 1000 / framesPerSecond);

    const microphone = audio.createMediaStreamDestination();
    const voice = new AudioBufferSourceNode(audio, { buffer, loop: true });
    voice.connect(microphone);
    if (number === 0) window.speak = () => voice.start();
    const stream = new MediaStream([...canvas.captureStream().getTracks(), ...microphone.stream.getTracks()]);
    stream.getVideoTracks()[0].contentHint = "detail";
    await publish(janus, `guest${number}`, stream, { name, muted: false, camera: true });
  }
}

async function open(first, path) {
  const page = await first.openAnother();
  await page.send("Page.enable");
  await page.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${watchConnections})()` });
  await page.open(path);
  return page;
}

async function openGuests(first, names, framesPerSecond, size = [1280, 720]) {
  const page = await open(first, "");
  await page.run(addGuests, names, readFileSync("speech.wav", "base64"), framesPerSecond, size);
  return page;
}

/** The kbit/s that a page receives over some seconds. */
async function traffic(page, seconds) {
  const before = await page.run(() => received());
  await pause(1000 * seconds);
  const after = await page.run(() => received());
  const rate = (kind) => Math.round((8 * (after[kind] - before[kind])) / seconds / 1000);
  return { video: rate("video"), audio: rate("audio"), heights: after.heights };
}

/** What listens in this namespace, which holds nothing but the test's own processes. */
const listeners = () => execSync("ss --no-header --listening --tcp --processes", { encoding: "utf8" });

const playing = (count) => grid.shadowRoot.querySelectorAll("[data-playing]:not([hidden])").length === count;
const hasPart = (parts) => Boolean(grid.shadowRoot.querySelector(parts.map((part) => `[part~=${part}]`).join("")));

const TESTS = {
  async example(first) {
    const ana = await open(first, "Janus/?name=Ana&pretend");
    const ben = await open(first, "Janus/?name=Ben&pretend");
    const click = (id) => ana.run((name) => document.getElementById(name).click(), id);
    await ana.until(playing, 2);
    await ben.until(playing, 2);
    assert.strictEqual(await ben.run(() => grid.design.gap), 7);

    await click("mute");
    await ben.until(() => grid.shadowRoot.querySelector("[aria-label='Ana, muted']") !== null);
    await click("camera");
    await ben.until(hasPart, ["camera-off"]);
    await click("camera");
    await ben.until(playing, 2);

    // The second click comes before Janus has answered the first, and must undo it all the same.
    const presses = await ana.run(() => new Promise((done) => {
      const button = document.getElementById("mute");
      const seen = [];
      new MutationObserver(() => {
        seen.push(button.getAttribute("aria-pressed"));
        if (seen.length === 2) done(seen);
      }).observe(button, { attributeFilter: ["aria-pressed"] });
      button.click();
      button.click();
    }));
    assert.deepStrictEqual(presses, ["false", "true"]);

    await click("share");
    await ben.until(() => grid.shadowRoot.querySelector("[part~=stage][part~=share][data-playing]") !== null);
    await ana.until(() => grid.shadowRoot.querySelector("[data-own-share]:not([data-playing])") !== null);
    await click("share");
    await ben.until(() => grid.tiles.length === 2);

    // Whichever is lost, Ana is told, Ben keeps no frozen tile, and she comes back as she has chosen meanwhile.
    for (const [loss, label] of [["loseSocket", "Ana"], ["loseMedia", "Ana, muted"]]) {
      await ana.run((name) => window[name](), loss);
      await ana.until(() => !grid.shadowRoot.querySelector("[part=notice]").hidden);
      await click("mute");
      await ben.until((text) => grid.shadowRoot.querySelector(`[aria-label='${text}'][data-playing]`) !== null, label);
      await ana.until(playing, 2);
      assert.strictEqual(await ana.run(() => document.getElementById("mute").ariaPressed), String(label !== "Ana"));
    }
    await click("leave");
    await ben.until(() => grid.tiles.length === 1);

    // Someone whose video is paused is still heard, and comes into view with a fresh picture.
    await ben.run(() => void (grid.design = { layout: "grid", pageSize: 1, selfStage: true }));
    const guests = await openGuests(first, NAMES.slice(0, 1), 5, [640, 480]);
    await ben.until(async () => (await received()).audio > 0);
    await pause(1000);
    assert.strictEqual((await traffic(ben, 2)).video, 0);
    await ben.run(() => void (grid.design = { ...grid.design, selfStage: false }));
    await guests.run(() => window.speak());
    await ben.until(() => grid.speaker === "guest0");
    await ben.until(() => grid.shadowRoot.querySelector("[data-tile=guest0][data-playing]:not([hidden])") !== null);
    // An ordinary camera arrives at its full size.
    await ben.until(() => grid.shadowRoot.querySelector("[data-tile=guest0] video").videoHeight === 480);
  },

  async traffic(first) {
    const guests = await openGuests(first, NAMES, 3);
    const phone = await open(first, "");
    await phone.resize(393, 852, 3);
    await phone.open("Janus/?name=You&pretend");
    await phone.until(playing, 9);
    await guests.run(() => window.speak());

    // An app that ignores `wants` receives the top layer of everyone.
    await phone.run(() => {
      const wants = grid.wants.map(({ id }) => ({ id, width: 1280, height: 720 }));
      Object.defineProperty(grid, "wants", { value: wants, configurable: true });
      grid.dispatchEvent(new Event("wants"));
    });
    // The server takes up to two minutes to raise every stream to that layer.
    for (let waited = 0; waited < 120 && Math.min(...(await traffic(phone, 5)).heights) < 720;) waited += 5;
    console.log("without wants", JSON.stringify(await traffic(phone, 20)));

    await phone.run(() => {
      delete grid.wants;
      grid.dispatchEvent(new Event("wants"));
    });
    await pause(8000);
    console.log("with wants", JSON.stringify(await traffic(phone, 20)));
    const picture = { format: "jpeg", quality: 80, clip: { x: 0, y: 0, width: 393, height: 852, scale: 0.5 } };
    if (picturePath) writeFileSync(picturePath, (await phone.send("Page.captureScreenshot", picture)).data, "base64");
  },
};

inBrowser(async (first) => {
  // The debug build exports the design, which spares the test a release build.
  const program = `${root}/.build/debug/gridcall`;
  writeFileSync("app.call", `${execSync(`"${program}" help design standard`)}set gap=7\n`);
  const words = ["-s", "-C", root, "--old-file=build", `BINARY=${program}`, `DESIGN=${process.cwd()}/app.call`, "call"];
  // The server gets a group of its own, which Ctrl-C would reach as a whole.
  const server = spawn("make", words, { detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "close");
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), ended]);
    first.root = /http:\/\/[^/]+\//.exec(String(line))[0];
    await TESTS[test](first);
    assert.deepStrictEqual(first.errors, []);

    // A Janus that is stopped stands for one that hangs, and Ctrl-C must end that too.
    const [, janus] = /"janus",pid=(\d+)/.exec(listeners());
    process.kill(Number(janus), "SIGSTOP");
  } finally {
    process.kill(-server.pid, "SIGINT");
    await ended;
  }
  assert.strictEqual(listeners().includes(":808"), false);
});
