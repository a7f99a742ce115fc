// Quiet tones, made on the spot so that there is nothing to load.

import { painted } from "./motion.js";
import { preferences } from "./preferences.js";

const VOLUME = 0.05;
const NOTE_GAP_SECONDS = 0.085;
const NOTE_SECONDS = 0.18;
/** A running device mixes silence, which keeps the processor awake. */
const REST_AFTER_MS = 5_000;
/** A device that is slow to wake must not play all that was asked of it at once. */
const TOO_LATE_MS = 300;

/** Notes in hertz. */
const TUNES = {
  move: [330],
  merge: [494],
  deal: [392, 440],
  right: [523, 659, 784],
  wrong: [262, 233],
  record: [523, 659, 784, 1047, 1319],
};

/** @type {AudioContext | undefined} */
let device;
/** @type {Promise<AudioContext> | null} */
let awake = null;
let restTimer = 0;

const isSilent = () => preferences().muted || !("AudioContext" in window);

/** Opening the sound device stalls the page, so a game does it once it is drawn, and not in its first move. */
export function warmUpSound() {
  if (!device && !isSilent()) painted().then(wake);
}

/** @param {keyof typeof TUNES} name */
export async function play(name) {
  if (isSilent()) return;
  const askedAt = performance.now();
  const audio = await painted().then(wake);
  if (audio.state !== "running" || performance.now() - askedAt > TOO_LATE_MS) return;
  for (const [index, frequency] of TUNES[name].entries()) {
    sound(audio, frequency, audio.currentTime + index * NOTE_GAP_SECONDS);
  }
}

function wake() {
  const audio = (device ??= new AudioContext());
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    awake = null;
    audio.suspend().catch(() => {});
  }, REST_AFTER_MS);
  // A computer with no sound refuses, and stays quiet.
  return (awake ??= audio.resume().then(
    () => audio,
    () => audio,
  ));
}

/**
 * @param {AudioContext} audio
 * @param {number} frequency
 * @param {number} start
 */
function sound(audio, frequency, start) {
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_SECONDS);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTE_SECONDS);
}
