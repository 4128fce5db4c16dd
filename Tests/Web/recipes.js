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
      const person = (identity) => {
        const [video, audio] = ["video", "audio"].map((kind) =>
          emitter({ mediaStreamTrack: streamOf(identity).getTracks().find((track) => track.kind === kind) }));
        const camera = { track: video, setEnabled: (isOn) => (camera.isOn = isOn), setVideoDimensions() {} };
        const publications = { camera, microphone: { track: audio } };
        return {
          identity, camera, isCameraEnabled: true, isMicrophoneEnabled: true, isScreenShareEnabled: false,
          getTrackPublication: (source) => publications[source],
        };
      };
      window.room = emitter({ localParticipant: person("me"), remoteParticipants: new Map() });
      (await import("../livekit.js")).showRoom(window.room, grid);
      window.people = ["ana", "ben", "cy"].map(person);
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

    await page.run(() => window.room.emit("disconnected"));
    await page.until(() => heard() === "" && shown() === "me");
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
