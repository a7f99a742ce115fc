// A pupil's line to the room. It dials again for as long as it is down.

/** @import { Transport } from "../api.js" */

const REDIAL_MS = 1_000;
/** A line that has died in silence, as after sleep, shows only by not answering. */
const PATIENCE_MS = 10_000;

/**
 * A request that the line loses is never sent twice. It fails as `cancelled`, and the page looks again once it is up.
 * @param {(isUp: boolean) => void} changed
 * @returns {Transport}
 */
export function dial(changed) {
  /** @type {WebSocket} */
  let socket;
  /** @type {Map<number, { resolve: (reply: unknown) => void, reject: (error: unknown) => void }>} */
  const waiting = new Map();
  /** @type {(event: Rust.SessionEvent) => void} */
  let hear = () => {};
  let lastId = 0;

  function connect() {
    const own = (socket = new WebSocket(`ws://${location.host}/socket`));
    setTimeout(() => own === socket && own.readyState === WebSocket.CONNECTING && hangUp(), PATIENCE_MS);
    socket.onopen = () => changed(true);
    socket.onclose = hangUp;
    // A long line comes in parts.
    let line = "";
    socket.onmessage = ({ data }) => {
      line += data;
      if (!line.endsWith("\n")) return;
      const { id, reply, error, event } = JSON.parse(line);
      line = "";
      if (event) return hear(event);
      if (error) waiting.get(id)?.reject(error);
      else waiting.get(id)?.resolve(reply);
      waiting.delete(id);
    };
  }

  function hangUp() {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    for (const { reject } of waiting.values()) reject({ code: "cancelled" });
    waiting.clear();
    changed(false);
    // Spread out, so that a class does not come back in one instant.
    setTimeout(connect, REDIAL_MS * (0.5 + Math.random()));
  }

  connect();
  return {
    listen: async (listener) => (hear = listener),
    async send(request) {
      if ("log_error" in request) return console.error(request.log_error);
      if (socket.readyState !== WebSocket.OPEN) throw { code: "cancelled" };
      const id = ++lastId;
      socket.send(JSON.stringify({ id, request }));
      setTimeout(() => waiting.has(id) && hangUp(), PATIENCE_MS);
      return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
    },
  };
}
