// Sounds, made as they are played, so that there is nothing to fetch. And a buzz, where a phone has one.

/** @typedef {"deal" | "flip" | "chips" | "shuffle" | "your_turn" | "win" | "refuse" | "tap"} Sound */

/** @type {Partial<Record<Sound, number[]>>} */
const BUZZES_MS = { your_turn: [70, 60, 70], win: [30, 40, 30, 40, 90], refuse: [40] };

/** @type {AudioContext | null} */
let audio = null;
let volume = 0.7;

/** @param {number} share from 0 to 1 */
export function setVolume(share) {
  volume = share;
}

/** A browser lets a page make sounds only from a tap onwards, and iOS takes that back when it locks. */
export function allowSound() {
  audio = audio || new AudioContext();
  if (audio.state !== "running") audio.resume();
}

/** @param {Sound} name */
export function play(name) {
  if (!audio) return;
  const buzz = BUZZES_MS[name];
  if (buzz && "vibrate" in navigator) navigator.vibrate(buzz);
  if (volume && audio.state === "running") RECIPES[name](audio);
}

/** @type {Record<Sound, (audio: AudioContext) => void>} */
const RECIPES = {
  deal(audio) {
    rustle(audio, 0, 0.11, 1800, 0.5);
    tone(audio, 0.06, 0.05, 150, 0.2);
  },
  flip(audio) {
    rustle(audio, 0, 0.05, 3600, 0.3);
    rustle(audio, 0.04, 0.03, 2400, 0.4);
  },
  chips: (audio) => [2700, 3100, 2500].forEach((hz, n) => tone(audio, n * 0.05, 0.035, hz, 0.22)),
  shuffle(audio) {
    for (let card = 0; card < 24; card++) rustle(audio, 0.55 * (card / 24) ** 0.8, 0.03, 3000, 0.25);
    rustle(audio, 0.6, 0.25, 1200, 0.4);
  },
  your_turn: (audio) => [659, 880].forEach((hz, n) => tone(audio, n * 0.12, 0.6, hz, 0.28)),
  win: (audio) => [523, 659, 784, 1047, 1319].forEach((hz, n) => tone(audio, n * 0.09, 0.8, hz, 0.2)),
  refuse: (audio) => [220, 175].forEach((hz, n) => tone(audio, n * 0.1, 0.18, hz, 0.35)),
  tap: (audio) => tone(audio, 0, 0.035, 900, 0.15),
};

/**
 * @param {AudioContext} audio
 * @param {number} afterS
 * @param {number} lengthS
 * @param {number} pitchHz
 * @param {number} level
 */
function tone(audio, afterS, lengthS, pitchHz, level) {
  const source = audio.createOscillator();
  source.type = "triangle";
  source.frequency.value = pitchHz;
  strike(source, source, afterS, lengthS, level);
}

/**
 * Card on card or on cloth: a band of noise.
 * @param {AudioContext} audio
 * @param {number} afterS
 * @param {number} lengthS
 * @param {number} pitchHz
 * @param {number} level
 */
function rustle(audio, afterS, lengthS, pitchHz, level) {
  const source = audio.createBufferSource();
  source.buffer = audio.createBuffer(1, Math.ceil(lengthS * audio.sampleRate), audio.sampleRate);
  const samples = source.buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  const band = audio.createBiquadFilter();
  band.type = "bandpass";
  band.frequency.value = pitchHz;
  strike(source, source.connect(band), afterS, lengthS, level);
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} afterS
 * @param {number} lengthS
 * @param {number} level
 */
function strike(source, output, afterS, lengthS, level) {
  const { context } = source;
  const [atS, swell] = [context.currentTime + afterS, context.createGain()];
  swell.gain.setValueAtTime(0, atS);
  swell.gain.linearRampToValueAtTime(level * volume, atS + 0.004);
  swell.gain.exponentialRampToValueAtTime(0.001, atS + lengthS);
  output.connect(swell).connect(context.destination);
  source.start(atS);
  source.stop(atS + lengthS);
}
