/* global grid, shown, streamOf, heard, React, ReactDOM, CallScreen, emitter */
// Runs the recipes: for React under its own builds of 18 and 19, and for the SDKs against stand-ins that send events in
// the order that the SDKs' sources and typings give.
import assert from "assert";
import { execFileSync } from "child_process";
import { mkdirSync, writeFileSync } from "fs";
import { runAll, start } from "./user.js";

async function startWithEmitter(page) {
  await start(page, 0);
  await page.run(() => {
    grid.design = { layout: "grid", pageSize: 2 };
    window.emitter = (fields) => {
      const listeners = [];
      return Object.assign(fields, {
        on: (name, listener) => listeners.push({ name, listener }),
        off: (name, listener) => listeners.forEach((entry) => {
          if (entry.name === name && entry.listener === listener) entry.name = "";
        }),
        emit(name, ...values) {
          for (const { listener } of listeners.filter((entry) => entry.name === name)) listener(...values);
        },
      });
    };
  });
}

async function underReact(page, version) {
  mkdirSync("shim", { recursive: true });
  writeFileSync("shim/react.cjs", "module.exports = window.React;");
  writeFileSync("shim/tsconfig.json", '{"compilerOptions": {"baseUrl": ".", "paths": {"react": ["./react.cjs"]}}}');
  execFileSync("esbuild", [
    "CallScreen.tsx", "--bundle", "--global-name=CallScreen", "--tsconfig=shim/tsconfig.json", "--outfile=screen.js",
    "--log-level=error",
  ]);
  const scripts = [`react/react@${version}.min.js`, `react/react-dom@${version}.min.js`, "Pages/media.js", "screen.js"];
  const tags = scripts.map((path) => `<script src="${path}"></script>`);
  writeFileSync("screen.html", `<!doctype html><meta charset="utf-8"><body>${tags.join("")}`);
  await page.open("screen.html");

  await page.run(() => {
    window.root = ReactDOM.createRoot(document.body.appendChild(document.createElement("div")));
    const connect = (element) => {
      window.grid = element;
      element.apply([{ type: "joined", id: "ana" }, { type: "hand", id: "ana", on: true }]);
      for (const id of ["me", "ana"]) element.attach(id, streamOf(id));
      return () => {};
    };
    const props = { local: "me", design: { layout: "grid", gap: 7 }, connect };
    window.root.render(React.createElement(React.StrictMode, null, React.createElement(CallScreen.CallScreen, props)));
  });
  await page.until(() => window.grid && heard() === "ana" && grid.textContent.includes("Hands up: 1"));
  assert.deepStrictEqual(await page.run(() => [React.version, grid.local, grid.design.gap]), [version, "me", 7]);
  await page.run(() => window.root.unmount());
  await page.until(() => heard() === "");
}

runAll({
  react18: (page) => underReact(page, "18.3.1"),
  react19: (page) => underReact(page, "19.2.4"),

  async liveKit(page) {
    await startWithEmitter(page);
    await page.run(async () => {
      window.person = (identity, sources = ["camera", "microphone"]) => {
        const [camera, microphone] = ["video", "audio"].map((kind, index) => ({
          kind, source: sources[index], isMuted: false,
          track: emitter({ mediaStreamTrack: streamOf(identity).getTracks().find((track) => track.kind === kind) }),
          setEnabled: (isOn) => (camera.isOn = isOn),
          setVideoDimensions: ({ height }) => (camera.height = height),
        }));
        const published = [camera, microphone].filter(({ source }) => source);
        return { identity, camera, trackPublications: new Map(published.map((one) => [one.kind, one])) };
      };
      const { person } = window;
      window.room = emitter({ localParticipant: person("me"), remoteParticipants: new Map() });
      window.people = ["ana", "ben", "cy"].map((identity) => person(identity));
      (await import("../livekit.js")).showRoom(window.room, grid);
      for (const guest of window.people) {
        window.room.remoteParticipants.set(guest.identity, guest);
        window.room.emit("participantConnected", guest);
        window.room.emit("trackSubscribed", guest.camera.track, guest.camera, guest);
      }
    });
    await page.until(() => heard() === "ana ben cy" && shown() === "me ana");
    assert.deepStrictEqual(await page.run(() => window.people.map(({ camera }) => camera.isOn)), [true, false, false]);

    await page.run(() => {
      const [ana, ben] = window.people;
      [ana.camera.track.mediaStreamTrack] = streamOf("blurred").getVideoTracks();
      ana.camera.track.emit("trackProcessorUpdate");
      ana.attributes = { role: "host" };
      window.room.emit("participantAttributesChanged");
      window.room.emit("reconnecting");
      window.room.remoteParticipants.delete("ben");
      window.room.emit("participantDisconnected", ben);
      window.room.emit("reconnected");
      window.room.emit("trackMuted", ben.camera, ben);
    });
    await page.until(() => heard() === "ana cy");
    const track = () => grid.shadowRoot.querySelector("[data-tile=ana] video").srcObject.getVideoTracks()[0].owner;
    assert.strictEqual(await page.run(track), "blurred");
    assert.strictEqual(await page.run(() => grid.tiles.find(({ id }) => id === "ana").ownerRole), "host");

    await page.run(() => ["reconnecting", "disconnected"].forEach((name) => window.room.emit(name)));
    await page.until(() => heard() === "" && shown() === "me");

    await page.run(() => {
      grid.design = { layout: "grid" };
      const people = [
        window.person("custom", ["unknown", "unknown"]),
        { ...window.person("agent", [null, "microphone"]), isAgent: true },
        { ...window.person("viewer", []), permissions: { canPublish: false } },
      ];
      window.room.remoteParticipants = new Map(people.map((one) => [one.identity, one]));
      window.room.emit("connected");
    });
    await page.until(() => heard() === "agent custom" && shown() === "me custom");
    await page.until(() => grid.shadowRoot.querySelector("[data-tile=custom] video").srcObject.active);
    assert.ok(await page.run(() => grid.shadowRoot.querySelector("[part=notice]").hidden));

    // The server gives the lowest layer that is at least 90% as high as is asked. LiveKit's own adaptiveStream asks for
    // a tile's size, twice over on a screen with more than two pixels to a point.
    const layer = (height) => [180, 360].find((own) => own >= Math.floor(0.9 * height)) || 720;
    const calls = [[393, 852, 3, 9], [393, 852, 3, 13], [1440, 800, 2, 9], [1440, 800, 2, 16]];
    for (const [width, height, ratio, count] of calls) {
      await page.resize(width, height, ratio);
      await page.run(async (others) => {
        grid.design = (await import("../node_modules/gridcall/index.js")).standard;
        const people = Array.from({ length: others }, (_, index) => window.person(`p${others}-${innerWidth}-${index}`));
        for (const { camera } of people) camera.track = undefined;
        window.room.remoteParticipants = new Map(people.map((one) => [one.identity, one]));
        window.room.emit("participantConnected");
      }, count - 1);
      const tile = await page.run(() => grid.tiles[0].height);
      // A larger size that was wanted while the others joined is held for two seconds.
      await page.until((most) => grid.wants.every((want) => want.height <= most), 401);
      const theirs = layer(tile * (ratio > 2 ? 2 : 1));
      const asked = await page.run(() => [...window.room.remoteParticipants.values()].map((one) => one.camera.height));
      assert.ok(asked.every((own) => layer(own) <= theirs), `${width} ${count}: ${asked} for ${tile}`);
    }
  },

  async openTok(page) {
    await startWithEmitter(page);
    await page.run(async () => {
      window.subscribers = {};
      window.session = emitter({
        subscribe(stream, target, options) {
          const subscriber = emitter({ hasVideo: options.subscribeToVideo, setPreferredResolution() {} });
          subscriber.subscribeToVideo = (isOn) => (subscriber.hasVideo = isOn);
          const element = Object.assign(document.createElement("video"), { srcObject: streamOf(stream.streamId) });
          setTimeout(() => subscriber.emit("videoElementCreated", { element }));
          window.subscribers[stream.streamId] = subscriber;
          return subscriber;
        },
      });
      (await import("../opentok.js")).showSession(window.session, grid);
      window.tell = (event, streamId) => {
        const [connectionId, videoType = "camera"] = streamId.split("-");
        const connection = { connectionId, data: connectionId === "ana" ? "team=7&role=host" : null };
        const stream = { streamId, connection, videoType, name: "", hasVideo: true, hasAudio: true };
        window.session.emit(event, { stream });
      };
      for (const id of ["ana", "ben"]) window.tell("streamCreated", id);
    });
    await page.until(() => heard() === "ana ben" && window.subscribers.ana.hasVideo);
    assert.strictEqual(await page.run(() => window.subscribers.ben.hasVideo), false);
    assert.deepStrictEqual(await page.run(() => grid.tiles.map(({ ownerRole }) => ownerRole)), [null, "host"]);

    await page.run(() => window.tell("streamCreated", "cy-screen"));
    await page.until(() => shown().startsWith("cy/share"));
    await page.run(() => {
      window.tell("streamCreated", "ana-screen");
      window.tell("streamDestroyed", "ana");
    });
    await page.until(() => heard() === "ana-screen ben cy-screen" && shown().startsWith("ana/share"));
    await page.run(() => window.tell("streamDestroyed", "ana-screen"));
    await page.until(() => heard() === "ben cy-screen");
  },
});
