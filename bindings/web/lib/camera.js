import { call, callWith } from "./bridge.js";
import { finite, known, pointOf, rectOf } from "./checks.js";

/** @import { Rect } from "./checks.js" */

/**
 * @typedef {object} CameraOptions
 * @property {number} [offsetX] from the feet to the point that is looked at; 0
 * @property {number} [offsetY] -24
 * @property {number} [smoothing] seconds to close 63% of the distance; 0.12
 * @property {number} [deadZoneWidth] a box in which the target moves freely
 * @property {number} [deadZoneHeight]
 * @property {number} [lookAhead] pixels that it comes to lead by
 * @property {number} [margin] pixels kept in view around each of several targets; 48
 * @property {number} [minZoom] how far it may zoom out to frame them; 0.5
 */

/** @typedef {{x: number, y: number, vx?: number, vy?: number}} Target such as a Character */

const CAMERA_OPTIONS = [
  "offsetX", "offsetY", "smoothing", "deadZoneWidth", "deadZoneHeight", "lookAhead", "margin",
  "minZoom",
];

/** Follows one target or frames several. */
export class Camera {
  /** @type {Uint8Array} */
  #state;
  /** The view stays inside. A side of 0 sets no limit. @type {Rect} */
  limits = { x: 0, y: 0, width: 0, height: 0 };

  /**
   * @param {number} width of the view, in level pixels
   * @param {number} height
   * @param {CameraOptions} [options]
   */
  constructor(width, height, options = {}) {
    this.width = width;
    this.height = height;
    this.#state = callWith(known(options, CAMERA_OPTIONS), "camera_create");
  }

  #frame() {
    call("camera_frame", this.#state, finite(this.width, "width"), finite(this.height, "height"),
      rectOf(this.limits));
  }

  /** @param {Target | Target[]} targets @param {number} seconds @param {boolean} snap */
  #move(targets, seconds, snap) {
    const numbers = [targets].flat().flatMap((target) =>
      [...pointOf(target), target.vx ?? 0, target.vy ?? 0]);
    this.#frame();
    call("camera_follow", this.#state, Float64Array.from(numbers), numbers.length / 4,
      finite(seconds, "seconds"), snap);
  }

  /** Call it once a tick. @param {Target | Target[]} targets @param {number} seconds */
  follow(targets, seconds) {
    this.#move(targets, seconds, false);
  }

  /** Jumps there with no easing, as after a teleport. @param {Target | Target[]} targets */
  snap(targets) {
    this.#move(targets, 0, true);
  }

  /** @param {number} pixels @param {number} seconds over which it dies away */
  shake(pixels, seconds) {
    call("camera_shake", this.#state, finite(pixels, "pixels"), finite(seconds, "seconds"));
  }

  /** What is in view. @param {number} [alpha] the clock's @returns {Rect} */
  view(alpha = 1) {
    this.#frame();
    return call("camera_view", this.#state, finite(alpha, "alpha"));
  }
}
