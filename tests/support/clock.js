// Moves a match's clock on, so that no test waits for minutes.

/** Leaves the open match, and comes back to it paused, with this much of its timer used. */
export async function skipClockTo(window, mode, usedMs) {
  await window.show("settings");
  await window.call("leaveMatch");
  window.sql(`UPDATE matches SET clock_ms = ${usedMs} WHERE kind = '${mode}' AND state = 'live'`);
  await window.show("play", { mode });
}
