/** @import { AppError } from "../bindings.js" */

import * as api from "../api.js";
import { t } from "./words.js";

const RETRYABLE = ["disk_full", "storage_locked", "storage_read_only", "storage_damaged", "storage_failed"];

/**
 * Whatever was thrown, as a code. Anything but Rust's own refusal is logged.
 * @param {unknown} thrown
 * @returns {AppError}
 */
export function asAppError(thrown) {
  if (typeof thrown === "object" && thrown !== null && "code" in thrown && !(thrown instanceof Error)) {
    return /** @type {AppError} */ (thrown);
  }
  api.logError(thrown instanceof Error ? `${thrown}\n${thrown.stack}` : String(thrown));
  return { code: "unexpected" };
}

/** @param {AppError} error */
export function explain(error) {
  return "bad" in error
    ? t(`error-${error.code}-${error.bad.cause}`, error.bad)
    : t(`error-${error.code}`, error);
}

/** @param {AppError} error */
export const isStorageFailure = (error) => RETRYABLE.includes(error.code);
