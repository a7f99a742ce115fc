// The one place that knows how requests reach Rust. `client.js` has a function for each.

import { Channel, invoke } from "./vendor/tauri/core.js";

/**
 * @typedef {object} Transport
 * @property {(request: object) => Promise<any>} send
 * @property {(hear: (event: Rust.SessionEvent) => void) => Promise<unknown>} listen
 */

/** @type {Transport} The window's own. A pupil's page has a socket in its place. */
let transport = {
  send: (request) => invoke("request", { request }),
  listen: (hear) => invoke("listen", { events: new Channel(hear) }),
};
const events = new EventTarget();
/** @type {Promise<unknown> | undefined} */
let listening;

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/**
 * A refusal rejects with an `AppError`.
 * @type {<Reply>(request: object) => Promise<Reply>}
 */
export const send = (request) => transport.send(request);

/**
 * Hears one type of event until `signal` aborts.
 * @template {Rust.SessionEvent["type"]} Type
 * @param {Type} type
 * @param {(event: Extract<Rust.SessionEvent, { type: Type }>) => unknown} hear
 * @param {AbortSignal} signal
 */
export function listen(type, hear, signal) {
  events.addEventListener(type, (event) => hear(/** @type {CustomEvent} */ (event).detail), { signal });
  return (listening ??= transport.listen((detail) =>
    events.dispatchEvent(new CustomEvent(detail.type, { detail })),
  ));
}
