// The library's lists of names. `make api` writes this file from the headers.

import { Names, numbered } from "../bridge/names.js";

/**
 * @import { Point } from "../bridge/checks.js"
 */

/**
 * Why a call failed.
 * @typedef {"ok" | "argument" | "memory" | "stale_id" | "limit" | "file" | "format" | "mismatch" |
 *   "build"} Status
 */

/** @type {Names<Status>} */
export const STATUS_NAMES = new Names({
  "ok": 0, "argument": 1, "memory": 2, "stale_id": 3, "limit": 4, "file": 5, "format": 6,
  "mismatch": 7, "build": 8,
});

/**
 * The outline of a body. Its position is the middle of its bottom: the point between the feet.
 * @typedef {"capsule" | "box"} BodyShape
 */

/** @type {Names<BodyShape>} */
export const BODY_SHAPE_NAMES = new Names({ "capsule": 0, "box": 1 });

/**
 * The way that a character falls, on the screen.
 * @typedef {"down" | "up" | "left" | "right"} Gravity
 */

/** @type {Names<Gravity>} */
export const GRAVITY_NAMES = new Names({ "down": 0, "up": 1, "left": 2, "right": 3 });

/**
 * The order in which a clip shows its frames.
 * @typedef {"forward" | "reverse" | "pingpong" | "pingpong_reverse"} ClipOrder
 */

/** @type {Names<ClipOrder>} */
export const CLIP_ORDER_NAMES = new Names({
  "forward": 0, "reverse": 1, "pingpong": 2, "pingpong_reverse": 3,
});

/**
 * The bits of SureButtons.held.
 * @typedef {"left" | "right" | "up" | "down" | "jump" | "upJump" | "dash" | "sprint" | "user1" |
 *   "user2" | "user3" | "user4" | "user5" | "user6" | "user7" | "user8"} Button
 */

/** @type {Names<Button>} */
export const BUTTON_NAMES = new Names({
  "left": 0, "right": 1, "up": 2, "down": 3, "jump": 4, "upJump": 5, "dash": 6, "sprint": 7,
  "user1": 8, "user2": 9, "user3": 10, "user4": 11, "user5": 12, "user6": 13, "user7": 14,
  "user8": 15,
});

/**
 * What a shape or tile does to a body. Solids and one-ways block. Ladders, hazards, goals,
 * checkpoints and the game's own zones are all zones, which a move reports passing through. The
 * order of the values means nothing: ask for a role by name, or with a set of SURE_ROLE_BIT.
 * @typedef {"solid" | "one_way" | "ladder" | "hazard" | "goal" | "checkpoint" | "zone"} Role
 */

/** @type {Names<Role>} */
export const ROLE_NAMES = new Names({
  "solid": 0, "one_way": 1, "ladder": 2, "hazard": 3, "goal": 4, "checkpoint": 5, "zone": 6,
});

/**
 * The kinds of outline.
 * @typedef {"box" | "polygon" | "polyline" | "circle"} GeometryType
 */

/** @type {Names<GeometryType>} */
export const GEOMETRY_TYPE_NAMES = new Names({
  "box": 0, "polygon": 1, "polyline": 2, "circle": 3,
});

/**
 * How a mover's last move ended: the bits of SureMover.flags.
 * @typedef {"on_floor" | "wall_left" | "wall_right" | "on_ceiling" | "on_one_way" | "riding" |
 *   "slippery" | "stuck" | "crushed"} MoverFlag
 */

/** @type {Names<MoverFlag>} */
export const MOVER_FLAG_NAMES = new Names({
  "on_floor": 0, "wall_left": 1, "wall_right": 2, "on_ceiling": 3, "on_one_way": 4, "riding": 5,
  "slippery": 6, "stuck": 7, "crushed": 8,
});

/**
 * Which side of the body a contact is on, judged by the body's slope limit.
 * @typedef {"floor" | "wall" | "ceiling"} Side
 */

/** @type {Names<Side>} */
export const SIDE_NAMES = new Names({ "floor": 0, "wall": 1, "ceiling": 2 });

/**
 * What happened during one move: the bits of SureMoveResult.flags.
 * @typedef {"out" | "up_step" | "round_corner" | "onto_ledge" | "clear" | "short" | "more_contacts"
 *   | "more_zones" | "bad_input"} Moved
 */

/** @type {Names<Moved>} */
export const MOVED_NAMES = new Names({
  "out": 0, "up_step": 1, "round_corner": 2, "onto_ledge": 3, "clear": 4, "short": 5,
  "more_contacts": 6, "more_zones": 7, "bad_input": 8,
});

/**
 * What a tunable holds. As a number, a switch is 0 or 1 and a choice is its word's value.
 * @typedef {"number" | "integer" | "switch" | "choice"} TunableType
 */

/** @type {Names<TunableType>} */
export const TUNABLE_TYPE_NAMES = new Names({
  "number": 0, "integer": 1, "switch": 2, "choice": 3,
});

/**
 * What a thing does. docs/tunables.md lists each kind and its settings.
 * @typedef {"plain" | "pickup" | "key" | "door" | "switch" | "spring" | "crumble" | "breakable" |
 *   "refill" | "water" | "wind" | "gravity" | "portal" | "enemy" | "crate"} ThingKind
 */

/** @type {Names<ThingKind>} */
export const THING_KIND_NAMES = new Names({
  "plain": 0, "pickup": 1, "key": 2, "door": 3, "switch": 4, "spring": 5, "crumble": 6,
  "breakable": 7, "refill": 8, "water": 9, "wind": 10, "gravity": 11, "portal": 12, "enemy": 13,
  "crate": 14,
});

/**
 * What a setting holds.
 * @typedef {"number" | "switch" | "flag" | "direction" | "break_by" | "place"} ThingSettingType
 */

/** @type {Names<ThingSettingType>} */
export const THING_SETTING_TYPE_NAMES = new Names({
  "number": 0, "switch": 1, "flag": 2, "direction": 3, "break_by": 4, "place": 5,
});

/**
 * What can happen to a thing.
 * @typedef {"pickup" | "switch" | "spring" | "crumble" | "break" | "refill" | "portal" | "stomp"}
 *   ThingEvent
 */

/** @type {Names<ThingEvent>} */
export const THING_EVENT_NAMES = new Names({
  "pickup": 0, "switch": 1, "spring": 2, "crumble": 3, "break": 4, "refill": 5, "portal": 6,
  "stomp": 7,
});

/**
 * What a character is doing, for choosing an animation.
 * @typedef {"idle" | "run" | "jump" | "fall" | "wall_slide" | "dash" | "climb" | "crouch" | "hang"
 *   | "glide" | "dive" | "swim" | `user${number}`} State
 */

/** @type {Names<State>} */
export const STATE_NAMES = new Names({
  "idle": 0, "run": 1, "jump": 2, "fall": 3, "wall_slide": 4, "dash": 5, "climb": 6, "crouch": 7,
  "hang": 8, "glide": 9, "dive": 10, "swim": 11, ...numbered("user", 128, 128),
});

/**
 * The bits of SureCharacter.flags.
 * @typedef {"crouched" | "climbing" | "dashing" | "can_cut" | "up_taken" | "pushed" | "struck" |
 *   "reaching" | "no_slide" | "no_wall_jump" | "thrown" | "refilled"} CharacterFlag
 */

/** @type {Names<CharacterFlag>} */
export const CHARACTER_FLAG_NAMES = new Names({
  "crouched": 0, "climbing": 1, "dashing": 2, "can_cut": 3, "up_taken": 4, "pushed": 5, "struck": 6,
  "reaching": 7, "no_slide": 8, "no_wall_jump": 9, "thrown": 10, "refilled": 11,
});

/**
 * The bits of SureCharacter.doing.
 * @typedef {"hang" | "ledge_climb" | "dive" | "swim" | "push" | "straight_dash" | "ledge_drop" |
 *   "ladder_drop" | "surface"} Doing
 */

/** @type {Names<Doing>} */
export const DOING_NAMES = new Names({
  "hang": 0, "ledge_climb": 1, "dive": 2, "swim": 3, "push": 4, "straight_dash": 5, "ledge_drop": 6,
  "ladder_drop": 7, "surface": 8,
});

/**
 * What can happen in a step: the bits of SureStepResult.events.
 * @typedef {"jump" | "air_jump" | "wall_jump" | "land" | "leave" | "wall" | "ceiling" | "stuck" |
 *   "crush" | "wall_slide" | "dash" | "dash_end" | "climb" | "climb_end" | "crouch" | "stand" |
 *   "impulse" | "zone_enter" | "zone_exit" | "checkpoint" | "goal" | "hazard" | "pit" | "respawn" |
 *   "thing" | "move" | "user1" | "user2" | "user3" | "user4"} StepEvent
 */

/** @type {Names<StepEvent>} */
export const STEP_EVENT_NAMES = new Names({
  "jump": 0, "air_jump": 1, "wall_jump": 2, "land": 3, "leave": 4, "wall": 5, "ceiling": 6,
  "stuck": 7, "crush": 8, "wall_slide": 9, "dash": 10, "dash_end": 11, "climb": 12, "climb_end": 13,
  "crouch": 14, "stand": 15, "impulse": 16, "zone_enter": 17, "zone_exit": 18, "checkpoint": 19,
  "goal": 20, "hazard": 21, "pit": 22, "respawn": 23, "thing": 24, "move": 25, "user1": 28,
  "user2": 29, "user3": 30, "user4": 31,
});

/**
 * More that can happen in a step: the bits of SureStepResult.move_events.
 * @typedef {"hang" | "hang_end" | "ledge_climb" | "glide" | "glide_end" | "dive" | "dive_end" |
 *   "swim" | "swim_end" | "stroke" | "flip" | "push"} MoveEvent
 */

/** @type {Names<MoveEvent>} */
export const MOVE_EVENT_NAMES = new Names({
  "hang": 0, "hang_end": 1, "ledge_climb": 2, "glide": 3, "glide_end": 4, "dive": 5, "dive_end": 6,
  "swim": 7, "swim_end": 8, "stroke": 9, "flip": 10, "push": 11,
});

/**
 * Where the controller forgave the player: the bits of SureStepResult.helped.
 * @typedef {"coyote" | "buffer" | "corner" | "ledge"} Help
 */

/** @type {Names<Help>} */
export const HELP_NAMES = new Names({ "coyote": 0, "buffer": 1, "corner": 2, "ledge": 3 });

/**
 * What a tile or an entity was taken to be.
 * @typedef {"ignored" | "solid" | "one-way" | "ladder" | "hazard" | "goal" | "checkpoint" | "spawn"
 *   | "pickup" | "key" | "door" | "switch" | "spring" | "crumble" | "breakable" | "refill" |
 *   "water" | "wind" | "gravity" | "portal" | "enemy" | "crate"} Meaning
 */

/** @type {Names<Meaning>} */
export const MEANING_NAMES = new Names({
  "ignored": 0, "solid": 1, "one-way": 2, "ladder": 3, "hazard": 4, "goal": 5, "checkpoint": 6,
  "spawn": 7, "pickup": 8, "key": 9, "door": 10, "switch": 11, "spring": 12, "crumble": 13,
  "breakable": 14, "refill": 15, "water": 16, "wind": 17, "gravity": 18, "portal": 19, "enemy": 20,
  "crate": 21,
});

/**
 * The kinds of value that a designer attaches to things.
 * @typedef {"null" | "bool" | "number" | "text" | "point" | "list"} PropertyType
 */

/** @type {Names<PropertyType>} */
export const PROPERTY_TYPE_NAMES = new Names({
  "null": 0, "bool": 1, "number": 2, "text": 3, "point": 4, "list": 5,
});

/**
 * What a follower is doing.
 * @typedef {"idle" | "planning" | "moving" | "not_found"} FollowerStatus
 */

/** @type {Names<FollowerStatus>} */
export const FOLLOWER_STATUS_NAMES = new Names({
  "idle": 0, "planning": 1, "moving": 2, "not_found": 3,
});

/**
 * What it takes to reach a target. All kinds but SURE_TARGET_NOTE and SURE_TARGET_VIA are goals.
 * @typedef {"touch" | "zone" | "stand" | "note" | "finish" | "via"} TargetKind
 */

/** @type {Names<TargetKind>} */
export const TARGET_KIND_NAMES = new Names({
  "touch": 0, "zone": 1, "stand": 2, "note": 3, "finish": 4, "via": 5,
});

/**
 * How far a search has got.
 * @typedef {"searching" | "finished" | "stopped" | "out_of_memory"} ReachStatus
 */

/** @type {Names<ReachStatus>} */
export const REACH_STATUS_NAMES = new Names({
  "searching": 0, "finished": 1, "stopped": 2, "out_of_memory": 3,
});

/**
 * What is known of a place to stand.
 * @typedef {"not_reached" | "reached" | "trap"} PlaceStatus
 */

/** @type {Names<PlaceStatus>} */
export const PLACE_STATUS_NAMES = new Names({ "not_reached": 0, "reached": 1, "trap": 2 });

/** What a grid cell can hold. */
export const Tile = Object.freeze({
  empty: 0, solid: 1, oneWay: 2, slopeUp: 3, slopeDown: 4, ladder: 5, hazard: 6, goal: 7,
  checkpoint: 8,
});

/** @param {string} name */
export function isButton(name) {
  return name === "left" || name === "right" || name === "up" || name === "down" || name === "jump"
    || name === "upJump" || name === "dash" || name === "sprint" || name === "user1" ||
    name === "user2" || name === "user3" || name === "user4" || name === "user5" || name === "user6"
    || name === "user7" || name === "user8";
}

/** @param {{[Name in Button]?: boolean}} buttons */
export function heldBits(buttons) {
  return (buttons.left ? 1 : 0) | (buttons.right ? 2 : 0) | (buttons.up ? 4 : 0) |
    (buttons.down ? 8 : 0) | (buttons.jump ? 16 : 0) | (buttons.upJump ? 32 : 0) |
    (buttons.dash ? 64 : 0) | (buttons.sprint ? 128 : 0) | (buttons.user1 ? 256 : 0) |
    (buttons.user2 ? 512 : 0) | (buttons.user3 ? 1024 : 0) | (buttons.user4 ? 2048 : 0) |
    (buttons.user5 ? 4096 : 0) | (buttons.user6 ? 8192 : 0) | (buttons.user7 ? 16384 : 0) |
    (buttons.user8 ? 32768 : 0);
}

/** @param {number} held @param {number} x @param {number} user */
export function buttonsFrom(held, x, user) {
  return { left: (held & 1) !== 0, right: (held & 2) !== 0, up: (held & 4) !== 0,
    down: (held & 8) !== 0, jump: (held & 16) !== 0, upJump: (held & 32) !== 0,
    dash: (held & 64) !== 0, sprint: (held & 128) !== 0, x, user };
}

/**
 * @typedef {object} AnyThing
 * @property {number} [entity] Your own number for it, which a step's `things` report.
 * @property {string} [while] It is there only while this flag is set.
 * @property {string} [until] It is there only while this flag is not set.
 * @property {number | "auto"} [on] It is there for this long, then gone for `off`, and so on.
 *   Either alone gives both. s
 * @property {number | "auto"} [off] How long it is gone in each round. s
 * @property {number | "auto"} [phase] How far into its round it starts. s
 * @property {number | Gravity | "none"} [direction] The way that a spring throws, or gravity pulls.
 *   A hazard is harmless to a body that moves the way it points.
 * @property {boolean} [slide] Whether the hero can slide down it.
 * @property {boolean} [wall_jump] Whether the hero can jump off it.
 * @property {boolean} [wrap] At the end of its path it starts again from the first point, and
 *   carries nobody back.
 * @property {number | "auto"} [spin] How fast it turns, clockwise. The direction of a spring or a
 *   hazard turns with it. degrees/s
 * @property {Point | string} [pivot] What it turns about, in px from its top left corner. With
 *   `none`, its centre.
 */

/**
 * Ground, a hazard or another role, with the settings of anything.
 * @typedef {object} PlainThing
 * @property {"plain"} kind
 */

/**
 * Goes when touched, and is counted.
 * @typedef {object} PickupThing
 * @property {"pickup"} kind
 * @property {string} [sets] The flag that it sets.
 * @property {boolean} [finishes] Taking every pickup reaches the goal. The rule `goal = all` sets
 *   it.
 */

/**
 * Goes when touched, and sets a flag. It is not counted.
 * @typedef {object} KeyThing
 * @property {"key"} kind
 * @property {string} [sets] The flag that it sets.
 */

/**
 * A solid that opens.
 * @typedef {object} DoorThing
 * @property {"door"} kind
 */

/**
 * Flips a flag each time the hero enters it. With a time, it sets the flag for that long.
 * @typedef {object} SwitchThing
 * @property {"switch"} kind
 * @property {string} [sets] The flag that it sets.
 * @property {number | "auto"} [time] How long a switch lasts, or a crumble or refill is gone. 0 is
 *   for good. s
 */

/**
 * Launches a hero who is not already moving away, and gives back dashes and air jumps.
 * @typedef {object} SpringThing
 * @property {"spring"} kind
 * @property {number | "auto"} [speed] How fast a spring throws, in place of `height`; or how fast
 *   an enemy walks. px/s
 * @property {number | "auto"} [height] How high it would throw the hero straight up. px
 * @property {number | "auto"} [lock] How long the hero cannot steer. With `auto`, 0 for a spring
 *   that throws it straight up and else 0.25. s
 */

/**
 * A solid that goes a while after the hero stands on it, slides down it or hangs from it, and later
 * returns.
 * @typedef {object} CrumbleThing
 * @property {"crumble"} kind
 * @property {number | "auto"} [time] How long a switch lasts, or a crumble or refill is gone. 0 is
 *   for good. s
 * @property {number | "auto"} [delay] How long it holds the hero. s
 */

/**
 * A solid that goes for good when struck.
 * @typedef {object} BreakableThing
 * @property {"breakable"} kind
 * @property {string} [by] What breaks it: any of `head`, `dash` and `dive`.
 */

/**
 * Gives back dashes and air jumps, if any are spent, and later returns.
 * @typedef {object} RefillThing
 * @property {"refill"} kind
 * @property {number | "auto"} [time] How long a switch lasts, or a crumble or refill is gone. 0 is
 *   for good. s
 */

/**
 * The hero swims in it. With `swim.speed` at 0, it does nothing.
 * @typedef {object} WaterThing
 * @property {"water"} kind
 */

/**
 * Adds a drift while the hero is in it.
 * @typedef {object} WindThing
 * @property {"wind"} kind
 * @property {number | "auto"} [x] Its drift to the right. px/s
 * @property {number | "auto"} [y] Its drift downward. Gravity goes on acting, so only an updraught
 *   faster than any fall holds the hero up. px/s
 */

/**
 * Scales or turns gravity while the hero is in it.
 * @typedef {object} GravityThing
 * @property {"gravity"} kind
 * @property {number | "auto"} [scale] What it multiplies gravity by.
 * @property {boolean} [keep] The change lasts until another such zone, or a respawn.
 */

/**
 * Moves a hero who enters it to its target, with the same velocity.
 * @typedef {object} PortalThing
 * @property {"portal"} kind
 * @property {Point | string} [target] Where it puts the feet. In a level, also a reference to
 *   another thing, or its name.
 */

/**
 * A hazard that goes when the hero comes down on it. It follows its path, or walks its floor.
 * @typedef {object} EnemyThing
 * @property {"enemy"} kind
 * @property {number | "auto"} [speed] How fast a spring throws, in place of `height`; or how fast
 *   an enemy walks. px/s
 * @property {number | "auto"} [bounce] How high the hero bounces off it. px
 */

/**
 * A box that falls, rides platforms, is pushed, is stood on and holds a switch down.
 * @typedef {object} CrateThing
 * @property {"crate"} kind
 */

/**
 * A kind and its settings, as in a rule: `{kind: "door", until: "red"}`.
 * @typedef {AnyThing & (PlainThing | PickupThing | KeyThing | DoorThing | SwitchThing | SpringThing
 *   | CrumbleThing | BreakableThing | RefillThing | WaterThing | WindThing | GravityThing |
 *   PortalThing | EnemyThing | CrateThing)} Thing
 */

/**
 * @typedef {"body.shape" | "body.width" | "body.height" | "body.max_slope" | "body.snap" |
 *   "body.step_up" | "body.corner_correction" | "body.ledge_assist" | "body.crush_escape" |
 *   "body.constant_speed" | "body.mask" | "body.push_speed" | "run.speed" | "run.acceleration" |
 *   "run.turning" | "run.air_acceleration" | "run.air_turning" | "run.ground_friction" |
 *   "run.air_friction" | "run.braking" | "run.air_braking" | "run.stop_speed" | "run.idle_below" |
 *   "run.slippery_grip" | "run.sprint_speed" | "run.overspeed_braking" | "run.slope_pull" |
 *   "jump.speed" | "jump.height" | "jump.time_to_apex" | "jump.cut" | "jump.cut_mode" |
 *   "jump.coyote" | "jump.buffer" | "jump.buffer_mode" | "jump.air_jumps" | "jump.hang_speed" |
 *   "jump.hang_gravity" | "jump.inherit" | "jump.hold_time" | "jump.release_gravity" |
 *   "jump.cut_speed" | "jump.run_bonus" | "jump.flips" | "jump.prefer_floor" | "jump.coyote_boost"
 *   | "fall.gravity" | "fall.max_speed" | "fall.multiplier" | "fall.fast_speed" |
 *   "fall.fast_multiplier" | "fall.integration" | "fall.drop_through" | "wall.slide_speed" |
 *   "wall.jump_speed" | "wall.jump_push" | "wall.jump_lock" | "wall.coyote" | "wall.reach" |
 *   "wall.same_wall" | "dash.speed" | "dash.time" | "dash.cooldown" | "dash.count" |
 *   "dash.directions" | "dash.end_speed" | "ladder.speed" | "crouch.height" | "crouch.speed" |
 *   "impulse.ground_drag" | "impulse.air_drag" | "impulse.lock" | "ledge.reach" |
 *   "ledge.climb_speed" | "glide.speed" | "dive.speed" | "swim.speed" | "swim.stroke" |
 *   "swim.gravity"} TunableKey
 */

/**
 * @typedef {"snappy" | "momentum" | "agile" | "acrobat"} Preset
 */
