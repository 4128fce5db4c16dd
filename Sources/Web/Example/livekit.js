// Joins <call-grid> to a room of LiveKit's client 2. It has been run against a stand-in, and never against a server.
// Make the Room with adaptiveStream off, since the grid says which video to receive.

/**
 * The parts of the SDK that are used.
 * @typedef {object} Publication
 * @property {string} source
 * @property {string} kind
 * @property {boolean} isMuted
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
 * @property {boolean=} isAgent
 * @property {{ canPublish: boolean }=} permissions
 * @property {Map<string, any>} trackPublications
 *
 * @typedef {{ localParticipant: Participant, remoteParticipants: Map<string, Participant>, on: Listen }} Room
 */

const CHANGES = [
  "participantConnected", "participantDisconnected", "participantNameChanged", "trackPublished", "trackUnpublished",
  "trackSubscribed", "trackUnsubscribed", "trackMuted", "trackUnmuted", "localTrackPublished", "localTrackUnpublished",
  "participantAttributesChanged", "participantPermissionsChanged",
];

/**
 * What someone has published. A track that an app publishes itself has the source "unknown", unless it says otherwise.
 * @param {Participant} person
 * @returns {Record<"camera" | "microphone" | "screen" | "screenSound", Publication | undefined>}
 */
function publicationsOf({ trackPublications }) {
  /** @param {string} source @param {string} kind */
  const find = (source, kind) =>
    [...trackPublications.values()].find((one) => one.source === source && one.kind === kind);
  return {
    camera: find("camera", "video") || find("unknown", "video"),
    microphone: find("microphone", "audio") || find("unknown", "audio"),
    screen: find("screen_share", "video"),
    screenSound: find("screen_share_audio", "audio"),
  };
}

/** @param {Publication=} publication */
const isOn = (publication) => publication !== undefined && !publication.isMuted;

/**
 * Call it once the room has connected.
 * @param {Room} room
 * @param {import("gridcall/element").CallGridElement} grid
 */
export function showRoom(room, grid) {
  /** @type {string[]} */
  let shown = [];

  /** @param {(Publication | undefined)[]} publications */
  function streamOf(publications) {
    const tracks = publications.flatMap((publication) => (publication && publication.track) || []);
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
    const { camera, microphone, screen, screenSound } = publicationsOf(person);
    // An agent or a viewer is heard, and has a tile only if it sends a picture.
    const isViewer = person.permissions !== undefined && !person.permissions.canPublish;
    const tile = camera !== undefined || !(person.isAgent || isViewer);
    grid.apply([
      // Your server puts the role into the token's attributes, where no participant can change it without a grant.
      { type: "joined", id, name: person.name, tile, role: (person.attributes || {}).role || null },
      { type: "camera", id, on: isOn(camera) },
      { type: "muted", id, on: !isOn(microphone) },
      { type: "share", id, on: isOn(screen) },
    ]);
    grid.attach(id, streamOf([camera, microphone]));
    if (isOn(screen)) grid.attach(`${id}/share`, streamOf([screen, screenSound]));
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
      const { camera, screen } = publicationsOf(person);
      for (const { id, video } of [{ id: identity, video: camera }, { id: `${identity}/share`, video: screen }]) {
        const want = grid.wants.find((other) => other.id === id);
        if (video) video.setEnabled(Boolean(want));
        if (video && want) video.setVideoDimensions({ width: want.width, height: want.height });
      }
    }
  }

  function begin() {
    if (grid.local !== room.localParticipant.identity) grid.local = room.localParticipant.identity;
    grid.apply({ type: "connected", on: true });
    showEveryone();
  }

  for (const name of CHANGES) room.on(name, showEveryone);
  room.on("reconnecting", () => grid.apply({ type: "connected", on: false }));
  // A room that has given up may be connected anew, perhaps under another identity.
  for (const name of ["reconnected", "connected"]) room.on(name, begin);
  // No participantDisconnected comes with this one.
  room.on("disconnected", () => {
    for (const id of shown.splice(0)) grid.apply({ type: "left", id });
    grid.close();
  });
  grid.addEventListener("wants", followWants);
  begin();
}
