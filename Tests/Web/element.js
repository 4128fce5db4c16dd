/* global grid, parts, tile, shown, isAtRest, join, pretendCamera, sendOverLoopback */
// Uses <call-grid> in Chromium as a person would. The argument names one of the tests.
import assert from "assert";
import { inBrowser } from "./browser.js";
import { guests, press, start } from "./user.js";

const SHIFT = 8;

/** Presses on the middle of one element, and lets go on that of another. */
async function drag(page, from, to = from) {
  await page.until(() => isAtRest());
  const [begin, end] = await page.run((...selectors) => selectors.map((selector) => {
    const { x, y, width, height } = parts(selector)[0].getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }), from, to);
  const steps = [["mouseMoved", begin], ["mousePressed", begin], ["mouseMoved", end], ["mouseReleased", end]];
  for (const [index, [type, place]] of steps.entries()) {
    await page.send("Input.dispatchMouseEvent", { type, ...place, button: index > 0 ? "left" : "none", clickCount: 1 });
  }
}

const TESTS = {
  async example(page) {
    await page.open("index.html");
    const playing = () => document.querySelector("call-grid").shadowRoot.querySelectorAll("[data-playing]").length;
    await page.until(`() => (${playing})() === 5`);
    await page.run(() => document.querySelector("#join").click());
    await page.until(`() => (${playing})() === 6`);
  },

  async keys(page) {
    await start(page, 19, 390, 844);
    const focused = () => page.run(() => grid.shadowRoot.activeElement.getAttribute("aria-label"));
    await page.run(() => grid.apply([
      { type: "joined", id: "p1", name: "<b>Ana</b>" }, { type: "muted", id: "p1", on: true },
    ]));
    for (const key of ["Tab", "ArrowRight"]) await press(page, key);
    assert.strictEqual(await focused(), "<b>Ana</b>, muted");
    assert.strictEqual(await page.run(() => parts("b").length), 0);

    await press(page, "ArrowRight", SHIFT);
    assert.match(await page.run(() => shown()), /^you p2 p1 p3/);
    assert.strictEqual(await focused(), "<b>Ana</b>, muted");
    await press(page, "Enter");
    assert.strictEqual(await page.run(() => tile("p1").dataset.role), "stage");
    await press(page, "Enter");
    await press(page, "PageDown");
    assert.strictEqual(await page.run(() => shown()), "p15 p16 p17 p18 p19");
    assert.strictEqual(await focused(), "p15");
    assert.strictEqual(await page.run(() => parts("[role=status]")[0].textContent), "Page 2 of 2");
  },

  async roles(page) {
    await start(page, 3);
    const label = (id) => page.run((which) => tile(which).getAttribute("aria-label"), id);
    await page.run(() => {
      grid.design = { ...grid.design, roles: [{ name: "teacher", stage: true }] };
      grid.labels = { role: (name) => name.toUpperCase() };
      grid.apply([{ type: "role", id: "p2", role: "teacher" }, { type: "share", id: "p1", on: true }]);
    });
    assert.strictEqual(await page.run(() => parts("[part~=role-teacher][part~=stage]")[0].dataset.tile), "p2");
    assert.strictEqual(await label("p2"), "p2, TEACHER");

    await page.run(() => tile("p2").focus());
    for (const key of ["Enter", "Enter", "v"]) await press(page, key);
    assert.strictEqual(await page.run(() => tile("p2").dataset.role), "stage");
    assert.strictEqual(await label("p2"), "p2, TEACHER, You stopped this video");
    assert.ok(await page.run(() => !grid.wants.some(({ id }) => id === "p2")));
    await drag(page, "[data-tile=p2]");
    await drag(page, "[data-tile=p2] [part=stop]");
    assert.strictEqual(await label("p2"), "p2, TEACHER");

    await drag(page, "[data-tile='p1/share']");
    await drag(page, "[data-tile='p1/share'] [part=put-away]");
    assert.strictEqual(await page.run(() => tile("p1/share").dataset.role), "strip");

    await drag(page, "[data-tile=p3]");
    await drag(page, "[data-tile=p3] [part=full-screen]");
    await page.until(() => tile("p3").matches(":fullscreen"));
    await page.until(() => grid.wants.length === 1 && grid.wants[0].id === "p3");
  },

  async pointer(page) {
    await start(page, 9);
    const order = (await page.run(() => shown())).split(" ");
    await drag(page, `[data-tile=${order[1]}]`, `[data-tile=${order[6]}]`);
    order.splice(6, 0, ...order.splice(1, 1));
    assert.strictEqual(await page.run(() => shown()), order.join(" "));

    await start(page, 19, 390, 844);
    await page.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    await drag(page, "[part~=next]");
    assert.match(await page.run(() => shown()), /^p15/);
    await drag(page, "[data-tile=p16]");
    await drag(page, "[data-tile=p16] [part=pin]");
    assert.strictEqual(await page.run(() => tile("p16").getAttribute("aria-pressed")), "true");
  },

  async screen(page) {
    await start(page, 2);
    await page.run(() => grid.addEventListener("wants", ({ detail }) => (window.wanted = detail)));
    const [{ width }] = await page.run(() => grid.wants);
    await page.resize(901, 600, 2);
    await page.until((least) => window.wanted && window.wanted[0].width >= least, (4 / 3) * width - 4);

    await page.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 400 } });
    await page.until(() => grid.tiles.every(({ y }) => y >= 400));
    await page.until((most) => window.wanted[0].width < most, width);

    await page.send("Emulation.setEmulatedMedia", { features: [{ name: "prefers-reduced-motion", value: "reduce" }] });
    await page.run(() => join(["p3"]));
    assert(await page.run(() => isAtRest()));
  },

  async reconnect(page) {
    await start(page, 6);
    const frames = () => page.run(() => grid.tiles.map(({ id, x, y, pinned, muted }) => [id, x, y, pinned, muted]));
    await page.run(() => grid.apply([
      { type: "share", id: "p2", on: true }, { type: "pinned", id: "p2/share", on: true },
      { type: "pinned", id: "p5", on: true }, { type: "moved", id: "p6", seat: 1 },
    ]));
    const before = await frames();
    await page.run((ids) => {
      grid.apply([{ type: "muted", id: "p3", on: true }, { type: "share", id: "p2", on: false }]);
      for (const id of ids) grid.apply({ type: "left", id });
      grid.apply({ type: "connected", on: false });
    }, guests(6));
    assert.strictEqual(await page.run(() => shown()), "you");
    await page.run(() => grid.apply([{ type: "connected", on: true }, { type: "joined", id: "p4" }]));
    assert.strictEqual(await page.run(() => grid.tiles.length), 2);
    for (const id of guests(6).reverse()) await page.run((one) => join([one]), id);
    await page.run(() => grid.apply({ type: "share", id: "p2", on: true }));
    assert.deepStrictEqual(await frames(), before);
  },

  async call(page) {
    // Only a page that may use the microphone is offered the loopback address.
    await page.send("Browser.grantPermissions", { permissions: ["audioCapture"] });
    await start(page, 3);
    await page.run(async () => {
      grid.design = { ...grid.design, pageSize: 3 };
      const audio = new AudioContext();
      const buffer = await audio.decodeAudioData(await (await fetch("../speech.wav")).arrayBuffer());
      for (const number of [1, 2, 3]) {
        const [stream, microphone] = [pretendCamera(number), audio.createMediaStreamDestination()];
        const voice = new AudioBufferSourceNode(audio, { buffer, loop: true });
        voice.connect(microphone);
        if (number === 3) window.speak = () => voice.start();
        stream.addTrack(microphone.stream.getAudioTracks()[0]);
        grid.attach(`p${number}`, await sendOverLoopback(stream));
      }
    });
    await page.until(() => parts("[data-playing]:not([hidden])").length === 2);
    await page.until(() => grid.tiles.some(({ id, picture }) => id === "p2" && picture.height > 1.7 * picture.width));
    assert.strictEqual(await page.run(() => shown()), "you p1 p2");

    await page.run(() => {
      window.restarts = 0;
      for (const video of parts("video")) video.onpause = video.onloadstart = () => window.restarts++;
      window.speak();
    });
    await page.until(() => !tile("p3").hidden && tile("p3").part.contains("speaking"));
    await page.run(() => grid.apply({ type: "moved", id: "p3", seat: 0 }));
    await page.until(() => isAtRest() && shown().startsWith("p3"));
    assert.strictEqual(await page.run(() => window.restarts), 0);
  },
};

inBrowser(async (page) => {
  await TESTS[process.argv[2]](page);
  assert.deepStrictEqual(page.errors, []);
});
