// Runs before the element, and lets a test make streams and see what is played.
const players = [];
const contexts = [];

window.Audio = class extends Audio {
  constructor() {
    super();
    players.push(this);
  }
};

const OwnContext = AudioContext;
window.AudioContext = class extends OwnContext {
  constructor() {
    super();
    contexts.push(this);
  }
};

let microphones;

/** A stream whose tracks are named after an id. It sends a frame only when `draw` is called. */
function streamOf(id) {
  microphones = microphones || new OwnContext();
  const canvas = Object.assign(document.createElement("canvas"), { width: 160, height: 90 });
  const microphone = microphones.createMediaStreamDestination();
  const tracks = [...canvas.captureStream().getTracks(), ...microphone.stream.getTracks()];
  for (const track of tracks) track.owner = id;
  const draw = () => canvas.getContext("2d").fillRect(0, 0, 160, 90);
  return Object.assign(new MediaStream(tracks), { draw });
}

const playing = () => players.filter(({ srcObject, muted, paused }) => srcObject && !muted && !paused);

Object.assign(window, {
  streamOf,
  playing,
  heard: () => playing().map(({ srcObject }) => srcObject.getTracks()[0].owner).sort().join(" "),
  openContexts: () => contexts.filter(({ state }) => state !== "closed").length,
});
