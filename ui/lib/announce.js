/**
 * Tells a screen reader what has just changed on a board.
 * @param {string} text
 */
export function announce(text) {
  // A new node each time, so that the same words twice are spoken twice.
  document.getElementById("announcer")?.replaceChildren(text);
}
