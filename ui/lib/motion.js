const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Waits until what has been changed so far is painted, which lets work that matters less give way to it. */
export const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/**
 * Plays an animation towards the element's own style, unless the player wants less motion.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} [timing]
 */
export function animate(element, frames, timing = {}) {
  if (reduced.matches) return null;
  const animation = element.animate(frames, {
    duration: 180,
    easing: "ease-out",
    fill: "backwards",
    ...timing,
  });
  for (const end of ["finish", "cancel"])
    animation.addEventListener(end, () => setTimeout(release, 0, animation), { once: true });
  return animation;
}

/**
 * WebKit keeps an ended animation, and with it an element that has left the page, until it is cut loose.
 * @param {Animation} animation
 */
function release(animation) {
  animation.cancel();
  [animation.effect, animation.timeline] = [null, null];
}

/**
 * @param {Element} element
 * @param {number} [delay]
 */
export function pop(element, delay = 0) {
  const frames = [{ scale: 0.6, opacity: 0 }, { scale: 1.12, opacity: 1, offset: 0.4 }, { scale: 1 }];
  // Letters are drawn and cached anew at each size, so a smooth curve would fill that cache over a long game.
  return animate(element, frames, { delay, easing: "steps(10)" });
}

/** @param {Element} element */
export function shake(element) {
  const frames = ["0", "-0.35rem", "0.35rem", "-0.2rem", "0"].map((translate) => ({ translate }));
  return animate(element, frames, { duration: 240 });
}
