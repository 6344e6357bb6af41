// Plays the game's two streams by queueing short pieces end to end. A timer does it, since an idle game has no frames.

import { hasFailed } from "./cover.js";

const RATE = 48_000;
const TIMER_MS = 10;
/** Seconds from now to the start of a sound, lest the audio thread be past it already. */
const HEAD_START = 0.005;
/** After a gap a stream keeps further ahead, by this many seconds at most, and then comes slowly back. */
const MOST_SLACK = 0.15;

/** @typedef {(isMusic: boolean, blocks: number) => Float32Array} Pull interleaved stereo; empty for silence */
/**
 * @typedef {object} Stream
 * @property {boolean} isMusic
 * @property {number} blocks of 128 frames, in one piece
 * @property {number} ahead seconds to keep queued
 * @property {number} slack seconds to keep queued beyond that
 * @property {number} end the frame at which the queue runs out
 * @property {boolean} isSounding
 */

/** @type {Stream[]} */
const streams = [
  { isMusic: false, blocks: 4, ahead: 0.04, slack: 0, end: 0, isSounding: false },
  { isMusic: true, blocks: 16, ahead: 0.3, slack: 0, end: 0, isSounding: false },
];

/** @param {Pull} pull */
export function startSound(pull) {
  /** @type {AudioContext | undefined} */
  let context;
  const wake = () => {
    context ??= open(pull);
    if (context.state !== "running") context.resume();
  };
  // A finger counts as a gesture only when it lifts.
  for (const gesture of ["mousedown", "pointerup", "touchend", "keydown"]) addEventListener(gesture, wake, true);
}

/** @param {Pull} pull */
function open(pull) {
  const context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
  const feed = () => {
    if (!hasFailed()) for (const stream of streams) fill(context, stream, pull);
  };
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  const followState = () => {
    clearInterval(timer);
    if (context.state === "running") timer = setInterval(feed, TIMER_MS);
  };
  context.addEventListener("statechange", followState);
  document.addEventListener("visibilitychange", () => (document.hidden ? context.suspend() : context.resume()));
  followState();
  return context;
}

/**
 * @param {AudioContext} context
 * @param {Stream} stream
 * @param {Pull} pull
 */
function fill(context, stream, pull) {
  // The clock moves by the device's buffer at a time.
  const now = context.currentTime + context.baseLatency;
  const hasRunOut = stream.end < context.currentTime * RATE;
  stream.slack = hasRunOut && stream.isSounding ? Math.min(stream.slack + 0.03, MOST_SLACK) : stream.slack * 0.999;
  if (hasRunOut) stream.end = Math.ceil((now + HEAD_START) * RATE);
  while (stream.end < (now + stream.ahead + stream.slack) * RATE) {
    const began = performance.now();
    const samples = pull(stream.isMusic, stream.blocks);
    globalThis.probe?.onPull?.(stream.isMusic, performance.now() - began);
    stream.isSounding = samples.length > 0;
    if (!stream.isSounding) return;
    const source = new AudioBufferSourceNode(context, { buffer: bufferOf(samples) });
    source.connect(context.destination);
    source.start(stream.end / RATE);
    stream.end += samples.length / 2;
  }
}

/** @param {Float32Array} samples */
function bufferOf(samples) {
  const buffer = new AudioBuffer({ length: samples.length / 2, numberOfChannels: 2, sampleRate: RATE });
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side] ?? 0;
  }
  return buffer;
}
