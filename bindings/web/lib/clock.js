import { call } from "./bridge.js";
import { finite, whole } from "./checks.js";

/** Turns frames of any length into ticks of one length. */
export class Clock {
  /** @type {Uint8Array} */
  #state;
  /** 1 is real time, 0.25 is slow motion. */
  speed = 1;
  paused = false;

  /** @param {number} [tickRate] ticks a second */
  constructor(tickRate = 60) {
    this.#state = call("clock_create", whole(tickRate, "tickRate", 1));
  }

  /** Lets a frame's real time pass, up to a quarter of a second. @param {number} seconds */
  advance(seconds) {
    call("clock_advance", this.#state, finite(seconds, "seconds"), finite(this.speed, "speed"),
      Boolean(this.paused));
  }

  /** Takes one tick, if one is due. */
  tick() {
    return Boolean(call("clock_tick", this.#state));
  }

  /** Holds back ticks for a moment. @param {number} seconds */
  hitstop(seconds) {
    call("clock_hitstop", this.#state, finite(seconds, "seconds"));
  }

  /** How far the picture is from the tick before the last (0) to the last (1). @returns {number} */
  get alpha() {
    return call("clock_alpha", this.#state);
  }
}
