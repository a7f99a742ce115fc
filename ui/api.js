// The one place that knows how requests reach Rust. `client.js` has a function for each.

import { Channel, invoke } from "./vendor/tauri/core.js";

const events = new EventTarget();
/** @type {Promise<unknown> | undefined} */
let listening;

/**
 * A refusal rejects with an `AppError`.
 * @type {<Reply>(request: object) => Promise<Reply>}
 */
export const send = (request) => invoke("request", { request });

/**
 * Hears one type of event until `signal` aborts.
 * @template {Rust.SessionEvent["type"]} Type
 * @param {Type} type
 * @param {(event: Extract<Rust.SessionEvent, { type: Type }>) => unknown} hear
 * @param {AbortSignal} signal
 */
export function listen(type, hear, signal) {
  events.addEventListener(type, (event) => hear(/** @type {CustomEvent} */ (event).detail), { signal });
  /** @param {Rust.SessionEvent} detail */
  const pass = (detail) => events.dispatchEvent(new CustomEvent(detail.type, { detail }));
  return (listening ??= invoke("listen", { events: new Channel(pass) }));
}
