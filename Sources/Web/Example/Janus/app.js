// Each tab that opens this page joins the same call.
// Add ?name=Ana for a name, &role=host for a role, and &pretend for a drawn camera.
import "gridcall/element";
import { pretendCamera } from "../camera.js";
import { joinCall } from "./adapter.js";

const grid = /** @type {import("gridcall/element").CallGridElement} */ (document.querySelector("call-grid"));
const options = new URLSearchParams(location.search);
const number = Math.floor(100 + 900 * Math.random());

/** @param {string} id */
const button = (id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));

/**
 * Makes a button a switch, which changes only if its action succeeds. A click waits for the one before it, so that two
 * quick clicks switch on and off again.
 * @param {string} id
 * @param {(isPressed: boolean) => unknown} act
 */
function onSwitch(id, act) {
  async function toggle() {
    const isPressed = button(id).getAttribute("aria-pressed") !== "true";
    await act(isPressed);
    button(id).setAttribute("aria-pressed", String(isPressed));
  }

  let lastClick = Promise.resolve();
  button(id).onclick = () => {
    lastClick = lastClick.then(toggle).catch(console.warn);
  };
}

async function openCamera() {
  if (options.has("pretend")) return pretendCamera(number);
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: true, video: { width: 1280, height: 720 } });
  } catch (error) {
    // There is no camera, or the user has refused it.
    return pretendCamera(number);
  }
}

async function start() {
  grid.local = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const camera = await openCamera();
  const server = `ws://${location.hostname}:${Number(location.port) + 1}`;
  const name = options.get("name") || `Guest ${number}`;
  const call = await joinCall(grid, { server, name, camera, role: options.get("role") || null });

  onSwitch("mute", (muted) => call.set({ muted }));
  onSwitch("camera", (isOff) => call.set({ camera: !isOff }));

  let stopSharing = () => {};
  onSwitch("share", async (isOn) => {
    if (!isOn) return stopSharing();
    const screen = options.has("pretend") ? pretendCamera(0) : await navigator.mediaDevices.getDisplayMedia();
    const stop = await call.share(screen);
    // The browser has a button of its own that ends a share.
    screen.getVideoTracks()[0].onended = () => button("share").click();
    stopSharing = () => {
      stop();
      for (const track of screen.getTracks()) track.stop();
    };
  });

  button("leave").onclick = () => {
    if (button("share").getAttribute("aria-pressed") === "true") stopSharing();
    call.leave();
    for (const track of camera.getTracks()) track.stop();
    document.body.textContent = "You have left. Load the page again to come back.";
  };
}

start().catch((error) => {
  document.body.textContent = error.message;
});
