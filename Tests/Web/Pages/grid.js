// <call-grid> alone, with what the tests use to look at it.
import "../node_modules/gridcall/element.js";
import { pretendCamera } from "../camera.js";

const grid = document.querySelector("call-grid");
const parts = (selector) => [...grid.shadowRoot.querySelectorAll(selector)];

/** Sends a stream through a real connection, and resolves to what arrives. */
async function sendOverLoopback(stream) {
  const [sender, receiver] = [new RTCPeerConnection(), new RTCPeerConnection()];
  for (const [from, to] of [[sender, receiver], [receiver, sender]]) {
    from.onicecandidate = ({ candidate }) => {
      if (candidate && candidate.address === "127.0.0.1") to.addIceCandidate(candidate);
    };
  }
  for (const track of stream.getTracks()) sender.addTrack(track, stream);
  await sender.setLocalDescription();
  await receiver.setRemoteDescription(sender.localDescription);
  await receiver.setLocalDescription();
  await sender.setRemoteDescription(receiver.localDescription);
  window.connections.push(sender, receiver);
  return new MediaStream(receiver.getReceivers().map(({ track }) => track));
}

Object.assign(window, {
  grid, parts, pretendCamera, sendOverLoopback, connections: [],
  tile: (id) => parts("[data-tile]").find((element) => element.dataset.tile === id),
  shown: () => parts("[data-tile]:not([hidden])").map((element) => element.dataset.tile).join(" "),
  isAtRest: () => grid.tiles.length > 0 && grid.shadowRoot.getAnimations().length === 0,
  join: (ids) => grid.apply(ids.map((id) => ({ type: "joined", id }))),
});
