// The options that fill structs. `make api` writes this file from the headers.

import {
  flagOption, integerOption, nameOption, namesOption, numberOption, unsignedOption,
} from "../bridge/options.js";
import { BODY_SHAPE_NAMES, BUTTON_NAMES, ROLE_NAMES } from "./names.js";
/**
 * @import { BodyShape, Button, Role } from "./names.js"
 */
/**
 * @import { OptionTable } from "../bridge/options.js"
 */

/**
 * @typedef {object} WorldOptions
 * @property {number} [tickRate] Ticks a second, which times the platforms. Give bodies the same
 *   rate.
 */

/** @type {OptionTable} */
export const WORLD_OPTIONS = {
  tickRate: [0, integerOption],
};

/**
 * @typedef {object} SurfaceOptions
 * @property {Role} [role]
 * @property {boolean} [noDrop] A one-way that holding down does not drop through.
 * @property {number} [layers] A body or query meets it when its mask shares a bit with this.
 * @property {number} [tag] The game's own number, which contacts and zones report.
 * @property {number} [friction] Grip: 1 is normal, less is slippery, 0 is none.
 * @property {number} [conveyor] Carries a body that stands on it to the right, in px/s.
 */

/** @type {OptionTable} */
export const SURFACE_OPTIONS = {
  role: [0, nameOption(ROLE_NAMES)],
  noDrop: [4, flagOption],
  layers: [8, unsignedOption],
  tag: [12, unsignedOption],
  friction: [16, numberOption],
  conveyor: [24, numberOption],
};

/**
 * @typedef {object} PathOptions
 * @property {number} [speed] px/s, above 0.
 * @property {number} [pause] Seconds of rest after reaching either end, or after each lap.
 * @property {boolean} [loop] Goes from the last stop straight to the start, not back along the way.
 */

/** @type {OptionTable} */
export const PATH_OPTIONS = {
  speed: [8, numberOption],
  pause: [16, numberOption],
  loop: [24, flagOption],
};

/**
 * @typedef {object} ShapeOptions
 * @property {Role} [role]
 * @property {boolean} [noDrop] A one-way that holding down does not drop through.
 * @property {number} [layers] A body or query meets it when its mask shares a bit with this.
 * @property {number} [tag] The game's own number, which contacts and zones report.
 * @property {number} [friction] Grip: 1 is normal, less is slippery, 0 is none.
 * @property {number} [conveyor] Carries a body that stands on it to the right, in px/s.
 * @property {number} [spin] Degrees a second clockwise, from how it was placed at tick 0.
 */

/** @type {OptionTable} */
export const SHAPE_OPTIONS = {
  role: [72, nameOption(ROLE_NAMES)],
  noDrop: [76, flagOption],
  layers: [80, unsignedOption],
  tag: [84, unsignedOption],
  friction: [88, numberOption],
  conveyor: [96, numberOption],
  spin: [136, numberOption],
};

/**
 * @typedef {object} GridOptions
 * @property {number} [x] The top left corner.
 * @property {number} [y] The top left corner.
 * @property {number} [cellWidth] At least 1/16 px each way.
 * @property {number} [cellHeight] At least 1/16 px each way.
 */

/** @type {OptionTable} */
export const GRID_OPTIONS = {
  x: [8, numberOption],
  y: [16, numberOption],
  cellWidth: [24, numberOption],
  cellHeight: [32, numberOption],
};

/**
 * @typedef {object} BodyOptions
 * @property {BodyShape} [shape]
 * @property {number} [width] From 0.1 to 100,000 px.
 * @property {number} [height] From 0.1 to 100,000 px.
 * @property {number} [maxSlope] The steepest floor, from 0 to 89 degrees.
 * @property {number} [snap] A walking body stays on the floor over a drop this deep, in px.
 * @property {number} [stepUp] A walking body takes steps this high, up and down, in px.
 * @property {number} [cornerCorrection] A rising head slips this far sideways round a corner, in
 *   px.
 * @property {number} [ledgeAssist] Feet in the air are lifted this far onto a ledge, in px.
 * @property {number} [crushEscape] A body about to be crushed moves this far to get clear, in px.
 * @property {boolean} [constantSpeed] On a slope, speed is along the surface and not horizontal.
 * @property {number} [mask] The layers that it meets.
 * @property {number} [pushSpeed] The top speed while it pushes a crate, in px/s. At 0 it cannot.
 */

/** @type {OptionTable} */
export const BODY_OPTIONS = {
  shape: [0, nameOption(BODY_SHAPE_NAMES)],
  width: [8, numberOption],
  height: [16, numberOption],
  maxSlope: [24, numberOption],
  snap: [32, numberOption],
  stepUp: [40, numberOption],
  cornerCorrection: [48, numberOption],
  ledgeAssist: [56, numberOption],
  crushEscape: [64, numberOption],
  constantSpeed: [72, flagOption],
  mask: [76, unsignedOption],
  pushSpeed: [80, numberOption],
};

/**
 * @typedef {object} FilterOptions
 * @property {number} [mask] Layers.
 * @property {Role[]} [roles]
 */

/** @type {OptionTable} */
export const FILTER_OPTIONS = {
  mask: [0, unsignedOption],
  roles: [4, namesOption(ROLE_NAMES)],
};

/**
 * @typedef {object} GameOptions
 * @property {number} [bottom] A hero wholly below this y has fallen out of the level.
 * @property {number} [layers] The layers that the hero is on, where 0 stands for 1. It meets a
 *   crate or a player when the mask of each has a layer of the other; a crate's mask has them all.
 * @property {number} [top] Like `bottom`, for a hero whose gravity points up, left or right. All
 *   three are ignored unless `left` < `right`.
 * @property {number} [left] Like `bottom`, for a hero whose gravity points up, left or right. All
 *   three are ignored unless `left` < `right`.
 * @property {number} [right] Like `bottom`, for a hero whose gravity points up, left or right. All
 *   three are ignored unless `left` < `right`.
 */

/** @type {OptionTable} */
export const GAME_OPTIONS = {
  bottom: [24, numberOption],
  layers: [48, unsignedOption],
  top: [56, numberOption],
  left: [64, numberOption],
  right: [72, numberOption],
};

/**
 * @typedef {object} CameraOptions
 * @property {number} [offsetX] From the feet to the point that is looked at; 0, -24.
 * @property {number} [offsetY] From the feet to the point that is looked at; 0, -24.
 * @property {number} [smoothing] Seconds to close 63% of the distance; 0.12. With 0 it does not
 *   lag.
 * @property {number} [deadZoneWidth] Width and height of a box in which the target moves freely; 0,
 *   0.
 * @property {number} [deadZoneHeight] Width and height of a box in which the target moves freely;
 *   0, 0.
 * @property {number} [lookAhead] Pixels that it comes to lead by, in the direction of travel; 0.
 * @property {number} [margin] Pixels kept in view around a moving target, or several; 48.
 * @property {number} [minZoom] How far it may zoom out to frame them; 0.5. With 1 it never does.
 */

/** @type {OptionTable} */
export const CAMERA_OPTIONS = {
  offsetX: [0, numberOption],
  offsetY: [8, numberOption],
  smoothing: [16, numberOption],
  deadZoneWidth: [24, numberOption],
  deadZoneHeight: [32, numberOption],
  lookAhead: [40, numberOption],
  margin: [48, numberOption],
  minZoom: [56, numberOption],
};

/**
 * @typedef {object} PlayOptions
 * @property {Button[]} [buttons]
 */

/** @type {OptionTable} */
export const PLAY_OPTIONS = {
  buttons: [96, namesOption(BUTTON_NAMES)],
};

/**
 * @typedef {object} ReachOptions
 * @property {boolean} [map] Searches everywhere and lists the places to stand. Without it, the
 *   search heads for the goals and ends when it has them all.
 * @property {number} [effort] 0 is a quick look, 1 the default, and N has cells 1/N the size of
 *   1's.
 * @property {number} [memoryLimit] Bytes; 0 for none.
 */

/** @type {OptionTable} */
export const REACH_OPTIONS = {
  map: [120, flagOption],
  effort: [132, integerOption],
  memoryLimit: [140, unsignedOption],
};

/**
 * @typedef {object} FollowerOptions
 * @property {number} [stepsPerTick] Game steps to spend on planning in each tick. A tick may run
 *   over by some hundreds, which later ticks make up for.
 * @property {number} [stepsPerPlan] After this many steps a search takes the nearest approach so
 *   far, and goes on from there. When that gets it no nearer, it tries again with more steps and
 *   finer cells.
 * @property {number} [memoryLimit] Bytes; 0 for none. At the limit, a search ends likewise.
 */

/** @type {OptionTable} */
export const FOLLOWER_OPTIONS = {
  stepsPerTick: [104, integerOption],
  stepsPerPlan: [108, integerOption],
  memoryLimit: [112, unsignedOption],
};
