import { finite } from "./bridge/checks.js";
import { c, create, edit, inspect, putList, set32, setF64 } from "./bridge/memory.js";
import { applyOptions } from "./bridge/options.js";
import { putPoint, readPoint, readRect, returned, writePoint, writeRect } from "./bridge/values.js";
import {
  SureCamera, SureCameraDef, SureCameraTarget, SureRect, SureVec2,
} from "./generated/layouts.js";
import { GRAVITY_NAMES } from "./generated/names.js";
import { CAMERA_OPTIONS } from "./generated/options.js";

/** @import { Point, Rect } from "./bridge/checks.js" */
/** @import { Gravity } from "./generated/names.js" */
/** @import { CameraOptions } from "./generated/options.js" */

/**
 * Such as a Character. The offset, look-ahead and limits turn with a gravity that all share.
 * @typedef {{x: number, y: number, vx?: number, vy?: number, gravity?: Gravity}} Target
 */

const BODY = SureCamera.def + SureCameraDef.body;

/** @param {number} at @param {{width: number, height: number}} size */
function writeSize(at, { width, height }) {
  writePoint(at, { x: finite(width, "width"), y: finite(height, "height") });
}

/** Also turns the camera with them. @param {number} camera @param {Target[]} targets */
function putTargets(camera, targets) {
  const ways = new Set(targets.map(({ gravity = "down" }) => gravity));
  if (ways.size > 0) {
    const gravity = GRAVITY_NAMES.value(ways.size === 1 ? [...ways][0] : "down");
    set32(camera + SureCamera.def + SureCameraDef.gravity, gravity);
  }
  return putList(targets, SureCameraTarget.SIZE, (at, target) => {
    writePoint(at + SureCameraTarget.position, target);
    setF64(at + SureCameraTarget.velocity + SureVec2.x, target.vx ?? 0);
    setF64(at + SureCameraTarget.velocity + SureVec2.y, target.vy ?? 0);
  });
}

/** Follows one target or frames several. */
export class Camera {
  #state;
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
    this.#state = create(SureCamera.SIZE, (at) => {
      c.sure_camera_default(at, 0, 0);
      applyOptions(at + SureCamera.def, CAMERA_OPTIONS, options);
    });
    const body = inspect(this.#state, (at) => readPoint(at + BODY));
    this.body = { width: body.x, height: body.y };
  }

  /**
   * Runs a call on the camera, with the fields above as they are now.
   * @template Answer @param {(camera: number) => Answer} work
   */
  #edit(work) {
    return edit(this.#state, (at) => {
      writeSize(at + SureCamera.size, this);
      writeSize(at + BODY, this.body);
      writeRect(at + SureCamera.limits, this.limits);
      return work(at);
    });
  }

  /** Call it once a tick. @param {Target | Target[]} targets @param {number} seconds */
  follow(targets, seconds) {
    const all = [targets].flat();
    this.#edit((at) =>
      c.sure_camera_follow(at, putTargets(at, all), all.length, finite(seconds, "seconds")));
  }

  /** Jumps there with no easing, as after a teleport. @param {Target | Target[]} targets */
  snap(targets) {
    const all = [targets].flat();
    this.#edit((at) => c.sure_camera_snap(at, putTargets(at, all), all.length));
  }

  /**
   * Makes the room that holds the target the limits, and slides there. Call it before `follow`.
   * @param {Rect[]} rooms @param {Target} target @param {number} seconds
   */
  enterRoom(rooms, target, seconds) {
    this.limits = this.#edit((at) => {
      c.sure_camera_enter_room(at, putList(rooms, SureRect.SIZE, writeRect), rooms.length,
        putTargets(at, [target]), finite(seconds, "seconds"));
      return readRect(at + SureCamera.limits);
    });
  }

  /** @param {number} pixels @param {number} seconds over which it dies away */
  shake(pixels, seconds) {
    edit(this.#state,
      (at) => c.sure_camera_shake(at, finite(pixels, "pixels"), finite(seconds, "seconds")));
  }

  /** What is in view. @param {number} [alpha] the clock's */
  view(alpha = 1) {
    return this.#edit((camera) => returned(SureRect.SIZE, readRect,
      (at) => c.sure_camera_view(at, camera, finite(alpha, "alpha"))));
  }

  /**
   * The view for pixel art, and where to draw the hero's feet in it, both on whole screen pixels.
   * Call it once a frame.
   * @param {number} alpha the clock's
   * @param {number} zoom screen pixels to one of the level
   * @param {Point} feet at that alpha
   */
  pixelView(alpha, zoom, feet) {
    return this.#edit((camera) => {
      const point = putPoint(feet);
      const view = returned(SureRect.SIZE, readRect, (at) =>
        c.sure_camera_pixel_view(at, camera, finite(alpha, "alpha"), finite(zoom, "zoom"), point));
      return { view, feet: readPoint(point) };
    });
  }
}
