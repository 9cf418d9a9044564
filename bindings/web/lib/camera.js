import { call, callWith } from "./bridge.js";
import { gravityNumber } from "./character.js";
import { finite, known, pointOf, rectOf } from "./checks.js";

/** @import { Gravity } from "./character.js" */
/** @import { Point, Rect } from "./checks.js" */

/**
 * @typedef {object} CameraOptions
 * @property {number} [offsetX] from the feet to the point that is looked at; 0
 * @property {number} [offsetY] -24
 * @property {number} [smoothing] seconds to close 63% of the distance; 0.12
 * @property {number} [deadZoneWidth] a box in which the target moves freely
 * @property {number} [deadZoneHeight]
 * @property {number} [lookAhead] pixels that it comes to lead by
 * @property {number} [margin] pixels kept in view around a moving target, or several; 48
 * @property {number} [minZoom] how far it may zoom out to frame them; 0.5
 */

/**
 * Such as a Character. The offset, look-ahead and limits turn with a gravity that all share.
 * @typedef {{x: number, y: number, vx?: number, vy?: number, gravity?: Gravity}} Target
 */

const CAMERA_OPTIONS = [
  "offsetX", "offsetY", "smoothing", "deadZoneWidth", "deadZoneHeight", "lookAhead", "margin",
  "minZoom",
];

/** @param {Target} target */
const numbersOf = (target) => [...pointOf(target), target.vx ?? 0, target.vy ?? 0];

/** Follows one target or frames several. */
export class Camera {
  /** @type {Uint8Array} */
  #state;
  #gravity = 0;
  /** The view stays inside, unless that hides the body. A side of 0 sets no limit. @type {Rect} */
  limits = { x: 0, y: 0, width: 0, height: 0 };
  /** What limits may not hide; 8 by 24. @type {{width: number, height: number}} */
  body;

  /**
   * @param {number} width of the view, in level pixels
   * @param {number} height
   * @param {CameraOptions} [options]
   */
  constructor(width, height, options = {}) {
    this.width = width;
    this.height = height;
    this.#state = callWith(known(options, CAMERA_OPTIONS), "camera_create");
    const body = call("camera_body", this.#state);
    this.body = { width: body.width, height: body.height };
  }

  #frame() {
    call("camera_frame", this.#state, finite(this.width, "width"), finite(this.height, "height"),
      rectOf(this.limits), finite(this.body.width, "body.width"),
      finite(this.body.height, "body.height"), this.#gravity);
  }

  /** @param {Target[]} targets */
  #turnWith(targets) {
    const ways = new Set(targets.map(({ gravity = "down" }) => gravity));
    if (ways.size) this.#gravity = gravityNumber(ways.size === 1 ? [...ways][0] : "down");
  }

  /** @param {Target | Target[]} targets @param {number} seconds @param {boolean} snap */
  #move(targets, seconds, snap) {
    const numbers = [targets].flat().flatMap(numbersOf);
    this.#turnWith([targets].flat());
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

  /**
   * Makes the room that holds the target the limits, and slides there. Call it before `follow`.
   * @param {Rect[]} rooms @param {Target} target @param {number} seconds
   */
  enterRoom(rooms, target, seconds) {
    const numbers = Float64Array.from(rooms.flatMap((room) => [...rectOf(room)]));
    this.#turnWith([target]);
    this.#frame();
    this.limits = call("camera_enter_room", this.#state, numbers, rooms.length,
      Float64Array.from(numbersOf(target)), finite(seconds, "seconds"));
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

  /**
   * The view for pixel art, and where to draw the hero's feet in it, both on whole screen pixels.
   * Call it once a frame.
   * @param {number} alpha the clock's
   * @param {number} zoom screen pixels to one of the level
   * @param {Point} feet at that alpha
   * @returns {{view: Rect, feet: Point}}
   */
  pixelView(alpha, zoom, feet) {
    const point = Float64Array.from(pointOf(feet));
    this.#frame();
    const view = call("camera_pixel_view", this.#state, finite(alpha, "alpha"),
      finite(zoom, "zoom"), point);
    return { view, feet: { x: point[0], y: point[1] } };
  }
}
