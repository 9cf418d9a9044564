// The sounds. They were decoded at export, so they play in browsers that cannot read Ogg Vorbis.
import { decodeBytes } from "./dom.js";

/** @import { Baked } from "./core.js" */

// What every browser's audio takes.
const LEAST_RATE = 8000;
const MOST_RATE = 96000;

/** @param {Baked["sounds"][string]} sound */
function toAudio({ rate, channels, samples }) {
  const values = new Int16Array(decodeBytes(samples).buffer);
  const buffer = new AudioBuffer({
    length: values.length / channels,
    numberOfChannels: channels,
    sampleRate: Math.min(Math.max(rate, LEAST_RATE), MOST_RATE),
  });
  for (let channel = 0; channel < channels; channel++) {
    const wave = buffer.getChannelData(channel);
    for (let i = 0; i < wave.length; i++) wave[i] = values[i * channels + channel] / 32768;
  }
  return { buffer, playbackRate: rate / buffer.sampleRate };
}

export class Speaker {
  #sounds;
  /** @type {AudioContext | undefined} */
  #context;
  muted = false;

  /** @param {Baked["sounds"]} sounds */
  constructor(sounds) {
    this.#sounds = new Map(Object.entries(sounds).map(([number, sound]) =>
      [Number(number), toAudio(sound)]));
    // A page may make no sound until the player has done something on it.
    for (const type of ["keydown", "pointerup", "gamepadconnected"]) {
      addEventListener(type, () => void (this.#context ??= new AudioContext()).resume());
    }
  }

  /** @param {number} number */
  play(number) {
    if (this.muted || !this.#context || this.#context.state !== "running") return;
    const voice = new AudioBufferSourceNode(this.#context, this.#sounds.get(number));
    voice.connect(this.#context.destination);
    voice.start();
  }
}
