// As much of Janus's protocol as a call needs. It uses no STUN or TURN server; an app on the internet must add its own.

/** @typedef {{ data: any, jsep?: RTCSessionDescriptionInit }} Answer */
/** @typedef {{ ask: (body: object, jsep?: object) => Promise<Answer>, detach: () => void }} Handle */
/** @typedef {{ attach: (onEvent?: (data: any) => void) => Promise<Handle>, close: () => void }} Janus */

/** Janus ends a session that says nothing for a minute. */
const KEEP_ALIVE_TIME = 25000;

/**
 * Opens a session.
 * @param {string} address
 * @param {() => void} onClose
 * @returns {Promise<Janus>}
 */
export async function connect(address, onClose) {
  const socket = new WebSocket(address, "janus-protocol");
  await new Promise((opened, failed) => {
    socket.onopen = opened;
    socket.onerror = () => failed(new Error(`Janus does not answer at ${address}`));
  });

  /** @type {Map<string, (reply: any) => void>} */
  const waiting = new Map();
  /** @type {Map<number, (data: any) => void>} */
  const listeners = new Map();
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    const take = waiting.get(reply.transaction);
    const listener = listeners.get(reply.sender);
    if (take && reply.janus !== "ack") take(reply);
    else if (listener && reply.janus === "hangup") listener({ hasHungUp: true });
    else if (listener && reply.plugindata) listener(reply.plugindata.data);
  };

  let count = 0;
  /** @param {object} message */
  async function send(message) {
    count += 1;
    const transaction = String(count);
    if (socket.readyState !== WebSocket.OPEN) throw new Error("the connection to Janus is closed");
    socket.send(JSON.stringify({ ...message, transaction }));
    const reply = await new Promise((take) => waiting.set(transaction, take));
    waiting.delete(transaction);
    const error = reply.error ? reply.error.reason : reply.plugindata && reply.plugindata.data.error;
    if (error) throw new Error(`Janus says: ${error}`);
    return reply;
  }

  socket.addEventListener("close", () => {
    for (const take of waiting.values()) take({ error: { reason: "the connection has closed" } });
  });

  const session = { session_id: (await send({ janus: "create" })).data.id };
  /** @param {object} message Nothing waits for its answer. */
  const tell = (message) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ ...message, ...session, transaction: "unheeded" }));
  };
  const timer = setInterval(() => tell({ janus: "keepalive" }), KEEP_ALIVE_TIME);
  socket.onclose = () => {
    clearInterval(timer);
    onClose();
  };

  return {
    close: () => socket.close(),
    async attach(onEvent = () => {}) {
      const { id } = (await send({ janus: "attach", plugin: "janus.plugin.videoroom", ...session })).data;
      listeners.set(id, onEvent);
      return {
        async ask(body, jsep) {
          const reply = await send({ janus: "message", handle_id: id, ...session, body, jsep });
          return { data: reply.plugindata.data, jsep: reply.jsep };
        },
        detach() {
          listeners.delete(id);
          tell({ janus: "detach", handle_id: id });
        },
      };
    },
  };
}
