// Quiet tones, made on the spot so that there is nothing to load.

import { preferences } from "./preferences.js";

const VOLUME = 0.05;
const NOTE_GAP_SECONDS = 0.085;
const NOTE_SECONDS = 0.18;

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
let audio;

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (preferences().muted || !("AudioContext" in window)) return;
  // After the frame, because opening the sound device can take a moment.
  setTimeout(() => {
    audio ??= new AudioContext();
    if (audio.state === "suspended") audio.resume().catch(() => {});
    if (audio.state !== "running") return;
    for (const [index, frequency] of TUNES[name].entries()) {
      sound(audio, frequency, audio.currentTime + index * NOTE_GAP_SECONDS);
    }
  });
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
