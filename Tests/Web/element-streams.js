/* global grid, parts, tile, shown, join, streamOf, heard, playing, openContexts, pretendCamera */
// What <call-grid> plays, shows and wants, through its whole life.
import assert from "assert";
import { pause } from "./browser.js";
import { runAll, start } from "./user.js";

const isHeard = (page, ids) => page.until((wanted) => heard() === wanted, ids);
const hasPart = (page, id, part, wanted = true) =>
  page.until((...values) => tile(values[0]).part.contains(values[1]) === values[2], id, part, wanted);

function shuffled(items, seed) {
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647);
  return items.map((item) => [random(), item]).sort((one, other) => one[0] - other[0]).map(([, item]) => item);
}

runAll({
  async streamsNamesAndSoundFollowTheSeatingInAnyOrder(page) {
    const events = [
      { type: "joined", id: "ana", name: "Old" }, { type: "joined", id: "room" }, { type: "joined", id: "room/bob" },
      { type: "joined", id: "bot", tile: false }, { type: "joined", id: "cy" }, { type: "share", id: "cy", on: true },
      { type: "share", id: "ana", on: true }, { type: "left", id: "ana" }, { type: "joined", id: "ana", name: "Ana" },
      { type: "left", id: "room" }, { type: "share", id: "cy", on: false }, { type: "share", id: "cy", on: true },
      { type: "joined", id: "dee" }, { type: "left", id: "dee" },
    ].map((event, index) => ({ event, time: (index + 1) / 100 }));
    const streams = ["ana", "ana/share", "room", "room/bob", "bot", "cy", "cy/share", "dee"].map((id) => ({ id }));

    for (let seed = 1; seed <= 12; seed++) {
      await start(page, 0);
      await page.run(async (steps) => {
        for (const { event, time, id } of steps) {
          if (event) grid.apply(event, time);
          else grid.attach(id, streamOf(id));
          await null;
        }
      }, shuffled([...events, ...streams], 7919 * seed));
      await isHeard(page, "ana bot cy cy/share room/bob");
      const videos = await page.run(() => parts("video").filter(({ srcObject }) => srcObject)
        .map(({ srcObject }) => srcObject.getTracks()[0].owner).sort().join(" "));
      assert.strictEqual(videos, "ana bot cy cy/share room/bob", `seed ${seed}`);
      assert.strictEqual(await page.run(() => tile("ana").getAttribute("aria-label")), "Ana");
    }
  },

  async settingLocalLateStopsYourOwnSound(page) {
    await start(page, 2);
    await page.run(() => {
      for (const id of ["p1", "p2"]) grid.attach(id, streamOf(id));
      grid.apply({ type: "hand", id: "p2", on: true });
    });
    await isHeard(page, "p1 p2");
    await page.run(() => grid.setAttribute("local", "p1"));
    await isHeard(page, "p2");
    assert.deepStrictEqual(await page.run(() => [grid.local, shown(), grid.hands]), ["p1", "p2 p1", ["p2"]]);

    await page.run(() => void (grid.local = "new"));
    await page.until(() => shown() === "p2 new" && heard() === "p2" && tile("new").querySelector("video").srcObject);
    await page.run(() => grid.apply({ type: "connected", on: false }));
    await isHeard(page, "");
    await page.run(() => grid.apply({ type: "connected", on: true }));
    await isHeard(page, "p2");
  },

  async yourStateAndYourStreamsFollowYourNewID(page) {
    await start(page, 1);
    await page.run(() => {
      grid.apply(["muted", "hand", "share"].map((type) => ({ type, id: "you", on: true })));
      grid.apply([{ type: "pinned", id: "you/share", on: true }, { type: "joined", id: "you/twin" }]);
      grid.attach("you/share", streamOf("you/share"));
      grid.local = "me";
    });
    await page.until(() => tile("me/share").querySelector("video").srcObject !== null);
    assert.strictEqual(await page.run(() => tile("me").ariaLabel), "You, muted, hand raised");
    const tiles = await page.run(() => grid.tiles.map(({ id, pinned }) => (pinned ? `${id}*` : id)).sort());
    assert.deepStrictEqual(tiles, ["me", "me/share*", "p1", "you/twin"]);
  },

  async eventsMayBeDatedByAnotherClock(page) {
    await start(page, 0);
    await page.run(() => {
      grid.apply(["a", "b"].map((id) => ({ type: "joined", id })), Date.now() / 1000);
      grid.apply({ type: "level", id: "a", level: 0.6 }, Date.now() / 1000);
    });
    await page.until(() => grid.speaker === "a");
    await page.run(() => grid.apply({ type: "left", id: "b" }));
    await page.until(() => grid.tiles.length === 2);

    const lostCount = await page.run(() => Array.from({ length: 200 }).filter(() => {
      grid.apply({ type: "hand", id: "a", on: true });
      grid.apply({ type: "hand", id: "a", on: false }, Date.now() / 1000);
      return grid.hands.length > 0;
    }).length);
    assert.strictEqual(lostCount, 0);

    await page.run(() => grid.close());
    await hasPart(page, "a", "speaking", false);
  },

  async aMissingLabelKeepsOursAndAWrongOneIsRefused(page) {
    await start(page, 0);
    await page.run(() => {
      grid.labels = { you: undefined, muted: "muet" };
      grid.apply({ type: "muted", id: "you", on: true });
    });
    await page.until(() => tile("you").ariaLabel === "You, muet");
    await assert.rejects(page.run(() => void (grid.labels = { joined: "x" })), /labels\.joined must be a function/);
  },

  async everyPropertyWorksBeforeTheUpgradeAndABadOneIsReported(page) {
    await start(page, 0);
    await page.run(() => {
      window.early = document.implementation.createHTMLDocument().createElement("call-grid");
      Object.assign(window.early, { local: "me", labels: { you: "Moi" }, design: { layout: "gird" }, sinkId: 7 });
      window.faults = [];
      window.early.addEventListener("error", ({ message }) => window.faults.push(message));
      document.body.append(window.early);
    });
    await page.until(() => window.early.tiles.length === 1 && window.faults.length === 2);
    assert.match(String(await page.run(() => window.faults)), /sinkId must be.*design\.layout must be/);
    assert.strictEqual(await page.run(() => window.early.shadowRoot.querySelector("[data-tile=me]").ariaLabel), "Moi");
  },

  async aRemovedOrHiddenElementWantsNothingAndHoldsNothing(page) {
    await start(page, 2);
    await page.run(() => grid.attach("p1", streamOf("p1")));
    for (let mount = 0; mount < 3; mount++) {
      await page.until(() => heard() === "p1" && openContexts() === 1 && grid.wants.length === 2);
      await page.run(() => grid.remove());
      await page.until(() => heard() === "" && openContexts() === 0 && grid.wants.length === 0);
      await page.run(() => document.body.append(grid));
    }

    const setVisibility = (value) => {
      Object.defineProperty(document, "visibilityState", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await page.run(setVisibility, "hidden");
    await page.until(() => heard() === "p1" && grid.wants.length === 0);

    // In a window of its own it is seen, though the tab is hidden.
    await page.run(() => {
      const frame = document.body.appendChild(document.createElement("iframe"));
      frame.contentDocument.body.append(grid);
    });
    await page.until(() => heard() === "p1" && grid.wants.length > 0 && grid.tiles[0].width <= 300);
    assert.strictEqual(await page.run(() => getComputedStyle(parts("[data-tile]")[0]).position), "absolute");

    await page.run(() => grid.close());
    await page.until(() => heard() === "" && openContexts() === 0 && parts("video").every((video) => !video.srcObject));
  },

  async soundReturnsAndTakesItsVolumeAndLoudspeaker(page) {
    await start(page, 1);
    await page.run(() => {
      grid.setVolume("p1", 0.25);
      grid.attach("p1", streamOf("p1"));
    });
    await isHeard(page, "p1");
    await page.run(() => playing()[0].pause());
    await isHeard(page, "p1");
    assert.strictEqual(await page.run(() => playing()[0].volume), 0.25);

    await page.run(() => grid.apply({ type: "left", id: "p1" }));
    await isHeard(page, "");
    await page.run(() => {
      join(["p1"]);
      grid.attach("p1", streamOf("p1"));
    });
    await isHeard(page, "p1");
    assert.strictEqual(await page.run(() => playing()[0].volume), 0.25);

    const fault = await page.run(() => new Promise((done) => {
      grid.addEventListener("error", ({ message }) => done(message));
      grid.sinkId = "no such loudspeaker";
    }));
    assert.match(fault, /cannot play through the sinkId "no such loudspeaker"/);
  },

  async aPictureWaitsStallsAndEnds(page) {
    await start(page, 2);
    await page.run(() => {
      grid.apply({ type: "share", id: "p2", on: true });
      window.streams = ["p1", "p2/share"].map((id) => streamOf(id));
      grid.attach("p1", window.streams[0]);
      grid.attach("p2/share", window.streams[1]);
    });
    await hasPart(page, "p1", "waiting");
    await page.run(() => window.streams.forEach((stream) => stream.draw()));
    await hasPart(page, "p1", "waiting", false);
    await hasPart(page, "p1", "stalled");
    await pause(600);
    await hasPart(page, "p2/share", "stalled", false);
    await page.run(() => window.streams[0].draw());
    await hasPart(page, "p1", "stalled", false);

    await page.run(() => grid.apply({ type: "camera", id: "p1", on: false }));
    assert.strictEqual(await page.run(() => tile("p1").querySelector("video").videoWidth), 0);
    await page.run(() => window.streams[1].getVideoTracks()[0].stop());
    await page.until(() => !tile("p2/share").hasAttribute("data-playing"));
  },

  async onlyAFrontCameraIsMirrored(page) {
    await start(page, 0);
    for (const [facingMode, scale] of [["user", "-1 1"], ["environment", "none"]]) {
      await page.run((mode) => {
        const stream = pretendCamera(0);
        stream.getVideoTracks()[0].getSettings = () => ({ facingMode: mode });
        grid.attach("you", stream);
      }, facingMode);
      await page.until((wanted) => getComputedStyle(parts("[data-playing] video")[0] || grid).scale === wanted, scale);
    }
  },

  async aSubjectIsWholeInTheVideo(page) {
    await start(page, 3, 390, 844);
    await page.run(() => grid.apply({ type: "subject", id: "p1", box: { x: 0.75, y: 0.2, width: 0.25, height: 0.5 } }));
    assert.strictEqual(await page.run(() => tile("p1").querySelector("video").style.objectPosition), "100% 50%");
  },

  async changeFiresForTheStateAndNotForNothing(page) {
    await start(page, 1);
    const changes = await page.run(async () => {
      const seen = [];
      grid.addEventListener("change", () => seen.push([grid.speaker, grid.hands, grid.tiles.length]));
      await grid.apply({ type: "dominant", id: "p1" });
      await join(["p1"]);
      await grid.apply({ type: "hand", id: "p1", on: true });
      await join(["p2"]);
      return seen;
    });
    assert.deepStrictEqual(changes, [["p1", [], 2], ["p1", ["p1"], 2], ["p1", ["p1"], 3]]);
  },
});
