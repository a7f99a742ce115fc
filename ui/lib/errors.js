import * as client from "../client.js";
import { dotted, sentences, t } from "./words.js";

const RETRYABLE = ["disk_full", "storage_locked", "storage_read_only", "storage_damaged", "storage_failed"];
/** Mistakes of the program. */
const FAULTS = ["unexpected", "malformed", "unsupported"];
/** What was asked for no longer matters, as when a key is pressed twice or the player has moved on. */
const MOOT = ["cancelled", "stale", "illegal_action"];

/**
 * Whatever was thrown, as a code. Anything but Rust's own refusal is logged.
 * @param {unknown} thrown
 * @returns {Rust.AppError}
 */
export function asAppError(thrown) {
  if (typeof thrown === "object" && thrown !== null && "code" in thrown && !(thrown instanceof Error)) {
    if (thrown.code === "malformed" || thrown.code === "unsupported")
      client.logError(`a request was ${thrown.code}`);
    return /** @type {Rust.AppError} */ (thrown);
  }
  client.logError(thrown instanceof Error ? `${thrown}\n${thrown.stack}` : String(thrown));
  return { code: "unexpected" };
}

/** @param {Rust.AppError} error */
export function explain(error) {
  if (!("bad" in error)) return t(`error-${error.code}`, error);
  const cause = t(`error-${error.code}-${error.bad.cause}`, error.bad);
  return error.code === "bad_record" ? sentences(placeInRecord(error.bad), cause) : cause;
}

/** @param {Rust.InarowReadError} bad */
function placeInRecord({ format, game, line, number, word }) {
  const places = Object.entries({ game, line, number, word }).map(
    ([name, value]) => value && t(`record-at-${name}`, { value: `${value}` }),
  );
  return format && t("record-place", { place: dotted(t(`format-${format}`), ...places) });
}

/** @param {Rust.AppError} error */
export const isStorageFailure = (error) => RETRYABLE.includes(error.code);

/** @param {Rust.AppError} error */
export const isFault = (error) => FAULTS.includes(error.code);

/**
 * For `catch`. Any other refusal is thrown on, and so reaches the player.
 * @param {unknown} thrown
 */
export function nullIfMoot(thrown) {
  const error = asAppError(thrown);
  if (MOOT.includes(error.code)) return null;
  throw error;
}
