import { finite, whole } from "./bridge/checks.js";
import { c, create, edit, f64, i32, inspect, set8, setF64 } from "./bridge/memory.js";
import { putPoint, readPoint, returned } from "./bridge/values.js";
import { SureClock, SureVec2 } from "./generated/layouts.js";

/** @import { Point } from "./bridge/checks.js" */

/** Turns frames of any length into ticks of one length. */
export class Clock {
  #state;
  /** 1 is real time, 0.25 is slow motion. */
  speed = 1;
  paused = false;
  /** Seconds. The rest of a longer frame is dropped, not caught up with. @type {number} */
  maxFrame;

  /** @param {number} [tickRate] ticks a second */
  constructor(tickRate = 60) {
    this.#state = create(SureClock.SIZE,
      (at) => c.sure_clock_default(at, whole(tickRate, "tickRate", 1)));
    this.maxFrame = inspect(this.#state, (at) => f64(at + SureClock.max_frame));
  }

  get tickRate() {
    return inspect(this.#state, (at) => i32(at + SureClock.tick_rate));
  }

  /** Lets a frame's real time pass. @param {number} seconds */
  advance(seconds) {
    edit(this.#state, (at) => {
      setF64(at + SureClock.speed, finite(this.speed, "speed"));
      setF64(at + SureClock.max_frame, finite(this.maxFrame, "maxFrame"));
      set8(at + SureClock.paused, Number(Boolean(this.paused)));
      c.sure_clock_advance(at, finite(seconds, "seconds"));
    });
  }

  /** Takes one tick, if one is due. */
  tick() {
    return edit(this.#state, (at) => Boolean(c.sure_clock_tick(at)));
  }

  /** Pauses the clock, and makes exactly one more tick due. */
  step() {
    edit(this.#state, (at) => c.sure_clock_step(at));
    this.paused = true;
  }

  /** Holds back ticks for a moment. @param {number} seconds */
  hitstop(seconds) {
    edit(this.#state, (at) => c.sure_clock_hitstop(at, finite(seconds, "seconds")));
  }

  /** How far the picture is from the tick before the last (0) to the last (1). */
  get alpha() {
    return inspect(this.#state, (at) => c.sure_clock_alpha(at));
  }

  /**
   * Where to draw something that the last tick moved.
   * @param {Point} previous @param {Point} current
   */
  blend(previous, current) {
    return inspect(this.#state, (clock) => returned(SureVec2.SIZE, readPoint,
      (at) => c.sure_clock_blend(at, clock, putPoint(previous), putPoint(current))));
  }
}
