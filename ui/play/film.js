/** Long enough for a child to see what moved. */
const FRAME_MS = 900;

/**
 * Shows positions one after another. A new film cuts the last one short.
 * @template Frame
 * @param {(frame: Frame, isLast: boolean) => void} draw
 * @param {AbortSignal} signal
 */
export function projector(draw, signal) {
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  /** @type {(frames: Frame[]) => void} */
  return function play([frame, ...rest]) {
    clearTimeout(timer);
    draw(frame, rest.length === 0);
    if (rest.length > 0) timer = setTimeout(() => play(rest), FRAME_MS);
  };
}
