// Sends and receives one feed of Janus's video room. A feed is a camera with its microphone, or a share.

/** @typedef {import("./protocol.js").Janus} Janus */
/** @typedef {{ name: string, muted: boolean, camera: boolean, role?: string | null }} About */
/** @typedef {About & { heights: number[] }} Description With the height of each simulcast layer, the least first. */

const ROOM = "call";
/**
 * The simulcast layers that a browser sends for a picture of at least so many pixels. Given more, it drops the largest.
 */
const SIMULCASTS = [
  { pixels: 960 * 540, layers: [{ rid: "l", divisor: 4 }, { rid: "m", divisor: 2 }, { rid: "h", divisor: 1 }] },
  { pixels: 480 * 270, layers: [{ rid: "l", divisor: 2 }, { rid: "h", divisor: 1 }] },
];
/** A layer that has this share of the wanted height looks as sharp as a larger one. */
const SHARP_ENOUGH = 0.9;

/** @param {() => void} onFailure */
function open(onFailure) {
  const connection = new RTCPeerConnection({ iceServers: [] });
  connection.onconnectionstatechange = () => connection.connectionState === "failed" && onFailure();
  return connection;
}

/**
 * Publishes a stream. What is said about it travels as the feed's display name.
 * @param {Janus} janus
 * @param {string} id
 * @param {MediaStream} stream
 * @param {About} about
 * @param {(data: any) => void=} onEvent
 * Hears of the room's other feeds, and with `hasHungUp` that this one's media is lost.
 */
export async function publish(janus, id, stream, about, onEvent = () => {}) {
  const [video] = stream.getVideoTracks();
  const { width = 0, height = 0 } = video ? video.getSettings() : {};
  const { layers = [{ rid: undefined, divisor: 1 }] } = SIMULCASTS.find(({ pixels }) => width * height >= pixels) || {};
  /** @param {About} news */
  const displayOf = (news) => JSON.stringify({ ...news, heights: layers.map(({ divisor }) => height / divisor) });

  const handle = await janus.attach(onEvent);
  onEvent((await handle.ask({ request: "join", ptype: "publisher", room: ROOM, id, display: displayOf(about) })).data);

  const connection = open(() => onEvent({ hasHungUp: true }));
  for (const track of stream.getTracks()) {
    const encodings = layers.map(({ rid, divisor }) => ({ rid, scaleResolutionDownBy: divisor }));
    connection.addTransceiver(track, { direction: "sendonly", sendEncodings: track === video ? encodings : [{}] });
  }
  const offer = await connection.createOffer();
  await connection.setLocalDescription(offer);
  const { jsep } = await handle.ask({ request: "publish" }, { type: "offer", sdp: offer.sdp, rid_order: "lmh" });
  if (jsep) await connection.setRemoteDescription(jsep);

  return {
    /** @param {About} news */
    describe: (news) => handle.ask({ request: "configure", display: displayOf(news) }),
    end() {
      connection.close();
      handle.detach();
    },
  };
}

/**
 * Receives a feed's sound, and as much of its video as is asked for.
 * @param {Janus} janus
 * @param {string} id
 * @param {() => void} onFailure Hears that its media is lost.
 */
export async function subscribe(janus, id, onFailure) {
  const handle = await janus.attach();
  const streams = [{ feed: id }];
  const { data, jsep } = await handle.ask({ request: "join", ptype: "subscriber", room: ROOM, streams });
  const video = data.streams.find((/** @type {{ type: string }} */ { type }) => type === "video");

  const connection = open(onFailure);
  if (jsep) await connection.setRemoteDescription(jsep);
  const answer = await connection.createAnswer();
  await connection.setLocalDescription(answer);
  await handle.ask({ request: "start" }, answer);

  let asked = "";
  return {
    stream: new MediaStream(connection.getReceivers().map(({ track }) => track)),
    /**
     * Asks for the least layer that is sharp enough.
     * @param {number} wantedHeight 0 pauses the video.
     * @param {number[]} heights Those of the layers.
     */
    receive(wantedHeight, heights) {
      const least = heights.findIndex((height) => height >= SHARP_ENOUGH * wantedHeight);
      const layer = { send: wantedHeight > 0, substream: least < 0 ? heights.length - 1 : least };
      if (!video || JSON.stringify(layer) === asked) return;
      asked = JSON.stringify(layer);
      // It fails only if the feed has just ended.
      handle.ask({ request: "configure", streams: [{ mid: video.mid, ...layer }] }).catch(() => {});
    },
    end() {
      connection.close();
      handle.detach();
    },
  };
}
