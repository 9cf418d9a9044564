import { c, f64, i8, reserve, u16, u32, u8 } from "./bridge/memory.js";
import { readRect } from "./bridge/values.js";
import {
  SURE_MOVER_ON_CEILING, SURE_MOVER_ON_FLOOR, SURE_MOVER_ON_WALL, SURE_MOVER_RIDING,
  SURE_MOVER_STUCK,
} from "./generated/constants.js";
import {
  SureBody, SureBodyDef, SureCharacter, SureMover, SureRect, SureVec2,
} from "./generated/layouts.js";
import { GRAVITY_NAMES, STATE_NAMES } from "./generated/names.js";

/** @import { Rect } from "./bridge/checks.js" */
/** @import { Gravity, State } from "./generated/names.js" */

/**
 * @typedef {object} MotionFields
 * @property {number} x The point between the feet.
 * @property {number} y
 * @property {number} vx px/s.
 * @property {number} vy
 * @property {number} width Of the body as it is now.
 * @property {number} height
 * @property {boolean} onFloor
 * @property {boolean} onWall
 * @property {boolean} onCeiling
 * @property {boolean} riding On a moving platform or a conveyor.
 * @property {boolean} stuck Inside a solid with no way out.
 * @property {number} floorTag The tag of what it stands on.
 */

/**
 * @typedef {object} HeroFields
 * @property {-1 | 1} facing
 * @property {Gravity} gravity The way that its feet point.
 * @property {Rect} bounds The rectangle round the body, however it is turned.
 * @property {State} state
 */

/**
 * Where a body is and what it touches, after its last move.
 * @typedef {Readonly<MotionFields>} Motion
 */
/**
 * The same for a character, with what it is doing.
 * @typedef {Motion & Readonly<HeroFields>} Hero
 */

/** @param {number} mover @param {number} body @returns {Motion} */
export function readMotion(mover, body) {
  const flags = u16(mover + SureMover.flags);
  return {
    x: f64(mover + SureMover.position + SureVec2.x),
    y: f64(mover + SureMover.position + SureVec2.y),
    vx: f64(mover + SureMover.velocity + SureVec2.x),
    vy: f64(mover + SureMover.velocity + SureVec2.y),
    width: f64(body + SureBody.def + SureBodyDef.width),
    height: f64(body + SureBody.def + SureBodyDef.height),
    onFloor: (flags & SURE_MOVER_ON_FLOOR) !== 0,
    onWall: (flags & SURE_MOVER_ON_WALL) !== 0,
    onCeiling: (flags & SURE_MOVER_ON_CEILING) !== 0,
    riding: (flags & SURE_MOVER_RIDING) !== 0,
    stuck: (flags & SURE_MOVER_STUCK) !== 0,
    floorTag: u32(mover + SureMover.floor_tag),
  };
}

/** @param {import("./holder.js").Place} place @returns {Hero} */
export function readHero({ hero, rules }) {
  const bounds = reserve(SureRect.SIZE);
  c.sure_character_bounds(bounds, hero, rules);
  const read = /** @type {Motion & HeroFields} */ (
    readMotion(hero + SureCharacter.mover, c.sure_character_body(hero, rules)));
  read.facing = i8(hero + SureCharacter.facing) < 0 ? -1 : 1;
  read.gravity = GRAVITY_NAMES.name(u8(hero + SureCharacter.gravity));
  read.bounds = readRect(bounds);
  read.state = STATE_NAMES.name(u8(hero + SureCharacter.state));
  return read;
}
