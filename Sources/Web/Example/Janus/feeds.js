// Sends and receives one feed of Janus's video room. A feed is a camera with its microphone, or a share.

/** @typedef {import("./protocol.js").Janus} Janus */
/** @typedef {{ name: string, muted: boolean, camera: boolean, height: number, role?: string | null }} About */

const ROOM = "call";
/** The simulcast layers, each as what the full size is divided by. */
const LAYERS = [{ rid: "l", divisor: 4 }, { rid: "m", divisor: 2 }, { rid: "h", divisor: 1 }];
/** A layer that has this share of the wanted height looks as sharp as a larger one. */
const SHARP_ENOUGH = 0.9;

/**
 * Publishes a stream. What is said about it travels as the feed's display name.
 * @param {Janus} janus
 * @param {string} id
 * @param {MediaStream} stream
 * @param {About} about
 * @param {(data: any) => void=} onEvent Hears of the room's other feeds.
 */
export async function publish(janus, id, stream, about, onEvent = () => {}) {
  const handle = await janus.attach(onEvent);
  const display = JSON.stringify(about);
  onEvent((await handle.ask({ request: "join", ptype: "publisher", room: ROOM, id, display })).data);

  const connection = new RTCPeerConnection({ iceServers: [] });
  for (const track of stream.getTracks()) {
    const layers = LAYERS.map(({ rid, divisor }) => ({ rid, scaleResolutionDownBy: divisor }));
    connection.addTransceiver(track, { direction: "sendonly", sendEncodings: track.kind === "video" ? layers : [{}] });
  }
  const offer = await connection.createOffer();
  await connection.setLocalDescription(offer);
  const { jsep } = await handle.ask({ request: "publish" }, { type: "offer", sdp: offer.sdp, rid_order: "lmh" });
  if (jsep) await connection.setRemoteDescription(jsep);

  return {
    /** @param {About} news */
    describe: (news) => handle.ask({ request: "configure", display: JSON.stringify(news) }),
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
 */
export async function subscribe(janus, id) {
  const handle = await janus.attach();
  const streams = [{ feed: id }];
  const { data, jsep } = await handle.ask({ request: "join", ptype: "subscriber", room: ROOM, streams });
  const video = data.streams.find((/** @type {{ type: string }} */ { type }) => type === "video");

  const connection = new RTCPeerConnection({ iceServers: [] });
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
     * @param {number} fullHeight
     */
    receive(wantedHeight, fullHeight) {
      const least = LAYERS.findIndex(({ divisor }) => fullHeight / divisor >= SHARP_ENOUGH * wantedHeight);
      const layer = { send: wantedHeight > 0, substream: least < 0 ? LAYERS.length - 1 : least };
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
