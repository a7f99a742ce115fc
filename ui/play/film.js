/** Long enough for a child to see what moved. */
const FRAME_MS = 750;
/** The first position of a demonstration stays while its words are begun. */
const OPENING_MS = 1_600;

/**
 * Shows positions one after another. A new film cuts the last one short.
 * @template Frame
 * @param {(frame: Frame, isLast: boolean) => void} draw
 * @param {AbortSignal} signal
 */
export function projector(draw, signal) {
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  /** @type {(frames: Frame[], isOpening?: boolean) => void} */
  return function play([frame, ...rest], isOpening = false) {
    clearTimeout(timer);
    draw(frame, rest.length === 0);
    if (rest.length > 0) timer = setTimeout(() => play(rest), isOpening ? OPENING_MS : FRAME_MS);
  };
}
