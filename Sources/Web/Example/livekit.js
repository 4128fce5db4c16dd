// Joins <call-grid> to a room of LiveKit's client 2. It has been run against a stand-in, and never against a server.
// Make the Room with adaptiveStream off, since the grid says which video to receive.

/**
 * The parts of the SDK that are used.
 * @typedef {object} Publication
 * @property {string} source
 * @property {Track=} track
 * @property {(isEnabled: boolean) => void} setEnabled
 * @property {(size: { width: number, height: number }) => void} setVideoDimensions
 *
 * @typedef {{ mediaStreamTrack: MediaStreamTrack, on: Listen, off: Listen }} Track
 * @typedef {(name: any, listener: (...values: any[]) => void) => unknown} Listen
 *
 * @typedef {object} Participant
 * @property {string} identity
 * @property {string=} name
 * @property {Record<string, string>=} attributes
 * @property {boolean} isCameraEnabled
 * @property {boolean} isMicrophoneEnabled
 * @property {boolean} isScreenShareEnabled
 * @property {(source: any) => any} getTrackPublication
 *
 * @typedef {{ localParticipant: Participant, remoteParticipants: Map<string, Participant>, on: Listen }} Room
 */

const CHANGES = [
  "participantConnected", "participantDisconnected", "participantNameChanged", "trackPublished", "trackUnpublished",
  "trackSubscribed", "trackUnsubscribed", "trackMuted", "trackUnmuted", "localTrackPublished", "localTrackUnpublished",
  "participantAttributesChanged",
];

/**
 * Call it once the room has connected.
 * @param {Room} room
 * @param {import("gridcall/element").CallGridElement} grid
 */
export function showRoom(room, grid) {
  /** @type {string[]} */
  let shown = [];

  /** @param {Participant} person @param {string[]} sources */
  function streamOf(person, sources) {
    /** @type {Track[]} */
    const tracks = sources.flatMap((source) => (person.getTrackPublication(source) || {}).track || []);
    // Another camera or a blurred background replaces what the track holds, and only the track says so.
    for (const track of tracks) {
      for (const name of ["restarted", "trackProcessorUpdate"]) {
        track.off(name, showEveryone);
        track.on(name, showEveryone);
      }
    }
    return new MediaStream(tracks.map(({ mediaStreamTrack }) => mediaStreamTrack));
  }

  /** @param {Participant} person */
  function show(person) {
    const id = person.identity;
    grid.apply([
      // Your server puts the role into the token's attributes, where no participant can change it without a grant.
      { type: "joined", id, name: person.name, role: (person.attributes || {}).role || null },
      { type: "camera", id, on: person.isCameraEnabled },
      { type: "muted", id, on: !person.isMicrophoneEnabled },
      { type: "share", id, on: person.isScreenShareEnabled },
    ]);
    grid.attach(id, streamOf(person, ["camera", "microphone"]));
    if (!person.isScreenShareEnabled) return;
    grid.attach(`${id}/share`, streamOf(person, ["screen_share", "screen_share_audio"]));
  }

  // The room's own list decides who is here. After a resume, LiveKit replays old events about people who have gone.
  function showEveryone() {
    for (const id of shown.filter((id) => !room.remoteParticipants.has(id))) grid.apply({ type: "left", id });
    shown = [...room.remoteParticipants.keys()];
    [room.localParticipant, ...room.remoteParticipants.values()].forEach(show);
    followWants();
  }

  function followWants() {
    for (const [identity, person] of room.remoteParticipants) {
      for (const [source, id] of [["camera", identity], ["screen_share", `${identity}/share`]]) {
        /** @type {Publication | undefined} */
        const video = person.getTrackPublication(source);
        const want = grid.wants.find((other) => other.id === id);
        if (video) video.setEnabled(Boolean(want));
        if (video && want) video.setVideoDimensions({ width: want.width, height: want.height });
      }
    }
  }

  for (const name of CHANGES) room.on(name, showEveryone);
  room.on("reconnecting", () => grid.apply({ type: "connected", on: false }));
  room.on("reconnected", () => {
    grid.apply({ type: "connected", on: true });
    showEveryone();
  });
  // No participantDisconnected comes with this one.
  room.on("disconnected", () => {
    for (const id of shown.splice(0)) grid.apply({ type: "left", id });
    grid.close();
  });
  grid.addEventListener("wants", followWants);
  grid.local = room.localParticipant.identity;
  showEveryone();
}
