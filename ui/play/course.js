// The ways into a course, and on through it.

import * as client from "../client.js";
import { asAppError } from "../lib/errors.js";
import { navigate } from "../lib/navigation.js";
import { t } from "../lib/words.js";
import { mayAbandon } from "./match.js";

/** @param {string} game */
export const courseOf = async (game) =>
  /** @type {Rust.CourseView} */ ((await client.courses()).find((course) => course.game === game));

/** @param {Rust.StopView} stop */
export const stopName = ({ about }) =>
  about.type === "lesson" ? t(`idea-${about.id}`) : t("levels-range", about);

/** @type {(setup: { settings: unknown }, live: { settings: unknown } | null) => boolean} */
export const isInProgress = ({ settings }, live) =>
  JSON.stringify(live?.settings) === JSON.stringify(settings);

/**
 * Starts a lesson or a level, or goes on with it if it is the one in progress.
 * @param {Rust.MatchSetup} setup
 * @param {import("./types.js").PlayDetails} [details]
 */
export async function begin({ mode, settings }, details) {
  const home = await client.home().catch(asAppError);
  const live = "modes" in home ? home.modes[mode].live : null;
  if (isInProgress({ settings }, live)) await navigate("play", { ...details, mode });
  else if (await mayAbandon(live)) await navigate("play", { ...details, mode, settings });
}
