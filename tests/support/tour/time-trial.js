// The screens of 2048 against the clock.

import { skipClockTo } from "../clock.js";
import { playRounds } from "../twenty48.js";

export async function visitTimeTrial({ window, press, shoot }) {
  await window.show("modes", { game: "twenty48", mode: "timed2048" });
  await shoot("time-trial-options", ".mode-detail");
  await press("start");
  await window.find(".countdown");
  await playRounds(window, 12);
  await shoot("time-trial", ".countdown");
  await skipClockTo(window, "timed2048", 178_000);
  await shoot("time-trial-paused", ".notice");
  await press("resume");
  await shoot("time-trial-over", ".notice .button + .button");
  await window.show("scores", { table: "timed2048.3" });
  await shoot("time-trial-scores", ".ranks");
  await press("tab-home", ".bar");
}
