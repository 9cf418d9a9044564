// Reads structs as plain objects. `make api` writes this file from the headers.

import {
  bool, f64, i32, i64, i8, readHash, readList, readText, u16, u32, u8,
} from "../bridge/memory.js";
import {
  readButtons, readEntityProperties, readEvents, readGeometry, readId, readPoint, readRect,
  readRoomProperties, readWords,
} from "../bridge/values.js";
import {
  BODY_SHAPE_NAMES, BUTTON_NAMES, CHARACTER_FLAG_NAMES, DOING_NAMES, GRAVITY_NAMES, HELP_NAMES,
  MEANING_NAMES, MOVED_NAMES, MOVER_FLAG_NAMES, PLACE_STATUS_NAMES, REACH_STATUS_NAMES, ROLE_NAMES,
  SIDE_NAMES, STATE_NAMES, THING_EVENT_NAMES, THING_KIND_NAMES, THING_SETTING_TYPE_NAMES,
  TUNABLE_TYPE_NAMES,
} from "./names.js";
/**
 * @import { BodyShape, Button, CharacterFlag, Doing, Gravity, Help, Meaning, Moved, MoverFlag,
 *   PlaceStatus, ReachStatus, Role, Side, State, ThingEvent, ThingKind, ThingSettingType,
 *   TunableType } from "./names.js"
 */
/**
 * @import { EventName, Geometry, HeldButtons, Point, Properties, Rect } from "../bridge/values.js"
 */

/**
 * One shape, or one cell of a grid.
 * @typedef {object} Piece
 * @property {number} id The shape or the grid.
 * @property {number} column The cell; both -1 for a shape.
 * @property {number} row The cell; both -1 for a shape.
 * @property {Role} role
 * @property {number} tag
 */

/** @param {number} at @returns {Piece} */
export function readPiece(at) {
  return {
    id: readId(at),
    column: i32(at + 8),
    row: i32(at + 12),
    role: ROLE_NAMES.name(i32(at + 16)),
    tag: u32(at + 20),
  };
}

/**
 * Where a cast stopped.
 * @typedef {object} Hit
 * @property {number} id The shape or the grid.
 * @property {number} column The cell; both -1 for a shape.
 * @property {number} row The cell; both -1 for a shape.
 * @property {Role} role
 * @property {number} tag
 * @property {number} fraction How much of the motion was made, from 0 to 1.
 * @property {Point} position Where the ray ended, or where the feet are.
 * @property {Point} normal A unit vector out of what was hit.
 */

/** @param {number} at @returns {Hit} */
export function readHit(at) {
  return {
    id: readId(at),
    column: i32(at + 8),
    row: i32(at + 12),
    role: ROLE_NAMES.name(i32(at + 16)),
    tag: u32(at + 20),
    fraction: f64(at + 24),
    position: readPoint(at + 32),
    normal: readPoint(at + 48),
  };
}

/**
 * A piece that a query found, and the rectangle round it.
 * @typedef {object} Overlap
 * @property {number} id The shape or the grid.
 * @property {number} column The cell; both -1 for a shape.
 * @property {number} row The cell; both -1 for a shape.
 * @property {Role} role
 * @property {number} tag
 * @property {Rect} bounds
 */

/** @param {number} at @returns {Overlap} */
export function readOverlap(at) {
  return {
    id: readId(at),
    column: i32(at + 8),
    row: i32(at + 12),
    role: ROLE_NAMES.name(i32(at + 16)),
    tag: u32(at + 20),
    bounds: readRect(at + 24),
  };
}

/**
 * A description of a shape or grid.
 * @typedef {object} ItemData
 * @property {boolean} isGrid
 * @property {ShapeDef} shape A shape, as placed. Its `pivot` is filled in even if none was given.
 * @property {GridDef} grid
 * @property {Rect} bounds Holds it at every point of its path and of its turn.
 * @property {number} period Ticks until its path and spin repeat themselves; 0 with neither.
 */

/** @param {number} at @returns {ItemData} */
export function readItemData(at) {
  return {
    isGrid: bool(at),
    shape: readShapeDef(at + 8),
    grid: readGridDef(at + 176),
    bounds: readRect(at + 224),
    period: f64(at + 256),
  };
}

/**
 * A body to prepare.
 * @typedef {object} BodyDef
 * @property {BodyShape} shape
 * @property {number} width From 0.1 to 100,000 px.
 * @property {number} height From 0.1 to 100,000 px.
 * @property {number} maxSlope The steepest floor, from 0 to 89 degrees.
 * @property {number} snap A walking body stays on the floor over a drop this deep, in px.
 * @property {number} stepUp A walking body takes steps this high, up and down, in px.
 * @property {number} cornerCorrection A rising head slips this far sideways round a corner, in px.
 * @property {number} ledgeAssist Feet in the air are lifted this far onto a ledge, in px.
 * @property {number} crushEscape A body about to be crushed moves this far to get clear, in px.
 * @property {boolean} constantSpeed On a slope, speed is along the surface and not horizontal.
 * @property {number} mask The layers that it meets.
 * @property {number} pushSpeed The top speed while it pushes a crate, in px/s. At 0 it cannot.
 */

/** @param {number} at @returns {BodyDef} */
export function readBodyDef(at) {
  return {
    shape: BODY_SHAPE_NAMES.name(i32(at)),
    width: f64(at + 8),
    height: f64(at + 16),
    maxSlope: f64(at + 24),
    snap: f64(at + 32),
    stepUp: f64(at + 40),
    cornerCorrection: f64(at + 48),
    ledgeAssist: f64(at + 56),
    crushEscape: f64(at + 64),
    constantSpeed: bool(at + 72),
    mask: u32(at + 76),
    pushSpeed: f64(at + 80),
  };
}

/**
 * What a mover stands on.
 * @typedef {object} Floor
 * @property {Role} role
 * @property {boolean} noDrop A one-way that holding down does not drop through.
 * @property {number} layers A body or query meets it when its mask shares a bit with this.
 * @property {number} tag The game's own number, which contacts and zones report.
 * @property {number} friction Grip: 1 is normal, less is slippery, 0 is none.
 * @property {number} conveyor Carries a body that stands on it to the right, in px/s.
 * @property {Point} velocity What it carries a body at during the step asked about, in px/s.
 */

/** @param {number} at @returns {Floor} */
export function readFloor(at) {
  return {
    role: ROLE_NAMES.name(i32(at)),
    noDrop: bool(at + 4),
    layers: u32(at + 8),
    tag: u32(at + 12),
    friction: f64(at + 16),
    conveyor: f64(at + 24),
    velocity: readPoint(at + 32),
  };
}

/**
 * What one move met.
 * @typedef {object} MoveResult
 * @property {Moved[]} moved
 * @property {Role[]} zoneRoles
 * @property {number} landingSpeed Downward px/s, relative to the floor, at the first touch of one;
 *   or 0.
 * @property {Contact[]} contacts In order of time.
 * @property {ZoneTouch[]} zones In order of time.
 */

/** @param {number} at @returns {MoveResult} */
export function readMoveResult(at) {
  return {
    moved: MOVED_NAMES.list(u32(at)),
    zoneRoles: ROLE_NAMES.list(u32(at + 4)),
    landingSpeed: f64(at + 16),
    contacts: readList(at + 24, i32(at + 8), 72, readContact),
    zones: readList(at + 1176, i32(at + 12), 64, readZoneTouch),
  };
}

/**
 * What happened in one step.
 * @typedef {object} StepResult
 * @property {EventName[]} events
 * @property {Help[]} helped
 * @property {State} previousState
 * @property {boolean} stateChanged
 * @property {Moved[]} moved
 * @property {Role[]} zoneRoles
 * @property {number} landingSpeed Downward px/s, relative to the floor, at the first touch of one;
 *   or 0.
 * @property {Contact[]} contacts In order of time.
 * @property {ZoneTouch[]} zones In order of time.
 * @property {ThingEvent[]} thingEvents
 * @property {boolean} outOfTimers
 * @property {Happening[]} things Any more still happen, but are not listed.
 */

/** @param {number} at @returns {StepResult} */
export function readStepResult(at) {
  return {
    events: readEvents(at),
    helped: HELP_NAMES.list(u16(at + 4)),
    previousState: STATE_NAMES.name(u8(at + 6)),
    stateChanged: bool(at + 7),
    moved: MOVED_NAMES.list(u32(at + 8)),
    zoneRoles: ROLE_NAMES.list(u32(at + 12)),
    landingSpeed: f64(at + 24),
    contacts: readList(at + 32, i32(at + 16), 72, readContact),
    zones: readList(at + 1184, i32(at + 20), 64, readZoneTouch),
    thingEvents: THING_EVENT_NAMES.list(u16(at + 2120)),
    outOfTimers: bool(at + 2122),
    things: readList(at + 2124, u8(at + 2123), 16, readHappening),
  };
}

/**
 * A moving body's state: a plain value that assignment saves and restores.
 * @typedef {object} MoverData
 * @property {Point} position The feet.
 * @property {Point} velocity px/s, the caller's to set. On a floor it is relative to that floor.
 * @property {Point} floorNormal This and the next three are 0 off the floor.
 * @property {number} floor The shape or grid underfoot.
 * @property {number} floorTag
 * @property {number} floorTile The kind of tile underfoot, when `floor` is a grid.
 * @property {MoverFlag[]} moverFlags
 * @property {number} lead Px that an assist put it ahead of its run, which it then gives back.
 */

/** @param {number} at @returns {MoverData} */
export function readMoverData(at) {
  return {
    position: readPoint(at),
    velocity: readPoint(at + 16),
    floorNormal: readPoint(at + 32),
    floor: readId(at + 48),
    floorTag: u32(at + 56),
    floorTile: u16(at + 60),
    moverFlags: MOVER_FLAG_NAMES.list(u16(at + 62)),
    lead: f64(at + 64),
  };
}

/**
 * Between steps its position, velocity, floor normal and impulse are in the world's coordinates.
 * Every other left, right, up and down is its own, by its `gravity`. Timers count ticks, and a
 * field that has no bearing on later ticks is 0.
 * @typedef {object} CharacterData
 * @property {Point} position The feet.
 * @property {Point} velocity px/s, the caller's to set. On a floor it is relative to that floor.
 * @property {Point} floorNormal This and the next three are 0 off the floor.
 * @property {number} floor The shape or grid underfoot.
 * @property {number} floorTag
 * @property {number} floorTile The kind of tile underfoot, when `floor` is a grid.
 * @property {MoverFlag[]} moverFlags
 * @property {number} lead Px that an assist put it ahead of its run, which it then gives back.
 * @property {Point} impulse The part of the velocity that came from outside, in px/s. Running
 *   leaves x alone, and a jump's cut does not go below y.
 * @property {number} inherited The sideways px/s kept from a moving floor, until it lands.
 * @property {number[]} user For the game's own moves. They start at 0, and are saved and hashed.
 * @property {Button[]} held The buttons of the last step.
 * @property {CharacterFlag[]} flags
 * @property {number} coyote Ticks left in which to jump after leaving a floor.
 * @property {number} buffer Ticks left for which a jump is remembered.
 * @property {number} wallCoyote Ticks left in which to jump off `wall`.
 * @property {number} wallLock Ticks left without steering after a wall jump.
 * @property {number} dash Ticks left of a dash.
 * @property {number} dashCooldown Ticks until the next one.
 * @property {State} state
 * @property {number} facing -1 left, 1 right.
 * @property {number} wall The side of the wall to slide on or jump off: -1, 0 or 1.
 * @property {number} airJumpsUsed
 * @property {number} dashesUsed
 * @property {number} lock Ticks left without steering after a launch.
 * @property {Doing[]} doing
 * @property {number} jumpHold Ticks left for which holding jump keeps the take-off speed.
 * @property {number} launchLock
 * @property {Gravity} gravity
 * @property {number} dashY During a dash: -1 up, 0 level or 1 down.
 * @property {number} spentWall The side that `wall.same_wall` bars a jump off: -1, 0 or 1.
 * @property {number} ledge The shape or grid that it hangs from.
 * @property {Point} grip From the feet to that ledge's corner.
 * @property {number} boost The upward px/s of a lift just left, for `jump.coyote_boost`.
 * @property {number} forced The sideways px/s of `impulse` that a steady force keeps up.
 */

/** @param {number} at @returns {CharacterData} */
export function readCharacterData(at) {
  return {
    position: readPoint(at),
    velocity: readPoint(at + 16),
    floorNormal: readPoint(at + 32),
    floor: readId(at + 48),
    floorTag: u32(at + 56),
    floorTile: u16(at + 60),
    moverFlags: MOVER_FLAG_NAMES.list(u16(at + 62)),
    lead: f64(at + 64),
    impulse: readPoint(at + 72),
    inherited: f64(at + 88),
    user: readList(at + 96, 4, 4, i32),
    held: BUTTON_NAMES.list(u16(at + 112)),
    flags: CHARACTER_FLAG_NAMES.list(u16(at + 114)),
    coyote: u16(at + 116),
    buffer: u16(at + 118),
    wallCoyote: u16(at + 120),
    wallLock: u16(at + 122),
    dash: u16(at + 124),
    dashCooldown: u16(at + 126),
    state: STATE_NAMES.name(u8(at + 128)),
    facing: i8(at + 129),
    wall: i8(at + 130),
    airJumpsUsed: u8(at + 131),
    dashesUsed: u8(at + 132),
    lock: u16(at + 136),
    doing: DOING_NAMES.list(u16(at + 138)),
    jumpHold: u16(at + 140),
    launchLock: u16(at + 142),
    gravity: GRAVITY_NAMES.name(u8(at + 144)),
    dashY: i8(at + 145),
    spentWall: i8(at + 146),
    ledge: readId(at + 152),
    grip: readPoint(at + 160),
    boost: f64(at + 176),
    forced: f64(at + 184),
  };
}

/**
 * What has become of one thing.
 * @typedef {object} ThingState
 * @property {boolean} present It is there now. Always true for a shape or grid that is not a thing.
 * @property {boolean} active A switch whose flag is set, or a crumble that is about to go.
 * @property {number} timer Seconds until it goes, returns or switches off; 0 when no timer runs.
 */

/** @param {number} at @returns {ThingState} */
export function readThingState(at) {
  return {
    present: bool(at),
    active: bool(at + 1),
    timer: f64(at + 8),
  };
}

/**
 * Where a picture goes: flip it, stretch it to `destination`, then turn it.
 * @typedef {object} Pose
 * @property {Rect} destination
 * @property {boolean} flipX
 * @property {number} rotation Degrees clockwise about the middle of `destination`.
 */

/** @param {number} at @returns {Pose} */
export function readPose(at) {
  return {
    destination: readRect(at),
    flipX: bool(at + 32),
    rotation: f64(at + 40),
  };
}

/**
 * One row of the table of tunables.
 * @typedef {object} Tunable
 * @property {string} key Such as `jump.speed`.
 * @property {string} section `jump`. The rows of a section are together.
 * @property {string} name `speed`.
 * @property {TunableType} type
 * @property {boolean} scales
 * @property {string} unit Such as `px/s`; empty for none.
 * @property {number} defaultValue As in `snappy`.
 * @property {number} sliderMin
 * @property {number} sliderMax
 * @property {number} min The hard limits.
 * @property {number} max The hard limits.
 * @property {string[]} words
 * @property {string} help One line.
 * @property {string | null} needs
 * @property {string | null} rival Meanwhile its text is `auto`. Setting it to a number switches the
 *   other off, so the last one set wins.
 */

/** @param {number} at @returns {Tunable} */
export function readTunable(at) {
  return {
    key: readText(at),
    section: readText(at + 4),
    name: readText(at + 8),
    type: TUNABLE_TYPE_NAMES.name(i32(at + 12)),
    scales: bool(at + 16),
    unit: readText(at + 20),
    defaultValue: f64(at + 24),
    sliderMin: f64(at + 32),
    sliderMax: f64(at + 40),
    min: f64(at + 48),
    max: f64(at + 56),
    words: readWords(at),
    help: readText(at + 68),
    needs: u32(at + 72) ? readText(at + 72) : null,
    rival: u32(at + 76) ? readText(at + 76) : null,
  };
}

/**
 * One row of the table of settings.
 * @typedef {object} ThingSetting
 * @property {string} key
 * @property {ThingSettingType} type
 * @property {ThingKind[]} kinds
 * @property {string} unit Empty for none.
 * @property {number} min Of a number.
 * @property {number} max Of a number.
 * @property {string} help One line.
 */

/** @param {number} at @returns {ThingSetting} */
export function readThingSetting(at) {
  return {
    key: readText(at),
    type: THING_SETTING_TYPE_NAMES.name(i32(at + 4)),
    kinds: THING_KIND_NAMES.list(u32(at + 8)),
    unit: readText(at + 12),
    min: f64(at + 16),
    max: f64(at + 24),
    help: readText(at + 32),
  };
}

/**
 * How a replay was set up, with its first player.
 * @typedef {object} ReplayHeaderData
 * @property {string} level The level's name, for people.
 * @property {string} options
 * @property {string} levelHash
 * @property {Point} spawn
 * @property {number} tickRate
 * @property {number} layers
 */

/** @param {number} at @returns {ReplayHeaderData} */
export function readReplayHeaderData(at) {
  return {
    level: readText(at),
    options: readText(at + 4),
    levelHash: readHash(at + 8),
    spawn: readPoint(at + 16),
    tickRate: i32(at + 32),
    layers: u32(at + 616),
  };
}

/**
 * How one player of a replay was set up.
 * @typedef {object} ReplayPlayerData
 * @property {Point} spawn
 * @property {number} layers
 */

/** @param {number} at @returns {ReplayPlayerData} */
export function readReplayPlayerData(at) {
  return {
    spawn: readPoint(at),
    layers: u32(at + 16),
  };
}

/**
 * A loaded level. Only the library makes one.
 * @typedef {object} LevelData
 * @property {string} format "LDtk", "Tiled TMX", "Tiled JSON", "Tiled world" or "text".
 * @property {string} version Of the format, as the file gives it.
 * @property {Rect} bounds Round the loaded rooms.
 * @property {Point} tileSize
 * @property {number} background 0 when the file gives none.
 * @property {Point} spawn The feet.
 * @property {string} spawnReason Why there.
 * @property {boolean} spawnGuessed The file marks no spawn, or one where the hero does not fit.
 * @property {Rect[]} goals One for each goal entity, and each patch of goal cells.
 * @property {Room[]} rooms
 * @property {Entity[]} entities
 * @property {LevelImage[]} images
 * @property {Layer[]} layers From back to front.
 * @property {Decision[]} decisions
 * @property {boolean} goalIsAll Taking every pickup reaches the goal. `goals` has no place for
 *   that.
 * @property {string} stage The stage's name, or "" when the level is its whole file.
 * @property {string} name The name of its source file, without the folder.
 * @property {string} options
 */

/** @param {number} at @returns {LevelData} */
export function readLevelData(at) {
  return {
    format: readText(at + 4),
    version: readText(at + 8),
    bounds: readRect(at + 16),
    tileSize: readPoint(at + 48),
    background: u32(at + 64),
    spawn: readPoint(at + 72),
    spawnReason: readText(at + 88),
    spawnGuessed: bool(at + 92),
    goals: readList(u32(at + 96), i32(at + 128), 32, readRect),
    rooms: readList(u32(at + 100), i32(at + 132), 56, readRoom),
    entities: readList(u32(at + 104), i32(at + 136), 128, readEntity),
    images: readList(u32(at + 108), i32(at + 140), 12, readLevelImage),
    layers: readList(u32(at + 112), i32(at + 144), 96, readLayer),
    decisions: readList(u32(at + 116), i32(at + 148), 20, readDecision),
    goalIsAll: bool(at + 168),
    stage: readText(at + 180),
    name: readText(at + 184),
    options: readText(at + 188),
  };
}

/**
 * A piece of an image to draw: flip it, stretch it to `destination`, then turn it.
 * @typedef {object} Sprite
 * @property {number} image An index into the level's images, or -1 for a plain `color`.
 * @property {number} color Multiplies the image.
 * @property {Rect} source In the image. 0 by 0 when the file gives no size: all of it.
 * @property {Rect} destination In the world. 0 by 0 likewise: the size of the image.
 * @property {boolean} flipX
 * @property {boolean} flipY
 * @property {number} rotation Degrees clockwise about the middle of `destination`.
 * @property {SpriteFrame[]} frames
 * @property {number} entity The index of the entity that it shows, or -1.
 * @property {number} platform The moving or turning shape that it rides, or the null id.
 * @property {number} thing The thing that it shows, and goes with; or the null id.
 */

/** @param {number} at @returns {Sprite} */
export function readSprite(at) {
  return {
    image: i32(at),
    color: u32(at + 4),
    source: readRect(at + 8),
    destination: readRect(at + 40),
    flipX: bool(at + 72),
    flipY: bool(at + 73),
    rotation: f64(at + 80),
    frames: readList(u32(at + 88), i32(at + 92), 48, readSpriteFrame),
    entity: i32(at + 96),
    platform: readId(at + 100),
    thing: readId(at + 108),
  };
}

/**
 * All that a search has found.
 * @typedef {object} ReachResult
 * @property {ReachStatus} status
 * @property {Route[]} routes One for each target, in order.
 * @property {Place[]} places With `map`. Updated as they are reached.
 * @property {number} goalCount
 * @property {number} goalsReached
 * @property {number} placesReached The first count includes the second.
 * @property {number} traps The first count includes the second.
 * @property {number} placeSpacing Px between neighbouring places.
 * @property {number} effort Of the latest pass. The passes have efforts 0, 1 and the def's, in
 *   turn. While a goal is missing, finer ones follow; without a map, each is reported here once it
 *   has run to its end.
 * @property {number} floorCell How finely that pass searched: states closer than this, in px, may
 *   be taken as one.
 * @property {number} airCell How finely that pass searched: states closer than this, in px, may be
 *   taken as one.
 * @property {number} slackLimit Slack is looked for up to this many ticks: a quarter of a second.
 * @property {number} steps Game steps made.
 * @property {number} states Distinct states found, summed over the passes.
 * @property {number} peakMemory Bytes.
 */

/** @param {number} at @returns {ReachResult} */
export function readReachResult(at) {
  return {
    status: REACH_STATUS_NAMES.name(i32(at)),
    routes: readList(u32(at + 4), i32(at + 12), 56, readRoute),
    places: readList(u32(at + 8), i32(at + 16), 32, readPlace),
    goalCount: i32(at + 20),
    goalsReached: i32(at + 24),
    placesReached: i32(at + 28),
    traps: i32(at + 32),
    placeSpacing: f64(at + 40),
    effort: i32(at + 48),
    floorCell: f64(at + 56),
    airCell: f64(at + 64),
    slackLimit: i32(at + 72),
    steps: i64(at + 80),
    states: i64(at + 88),
    peakMemory: u32(at + 96),
  };
}

/**
 * A shape to add.
 * @typedef {object} ShapeDef
 * @property {Geometry} geometry
 * @property {Role} role
 * @property {boolean} noDrop A one-way that holding down does not drop through.
 * @property {number} layers A body or query meets it when its mask shares a bit with this.
 * @property {number} tag The game's own number, which contacts and zones report.
 * @property {number} friction Grip: 1 is normal, less is slippery, 0 is none.
 * @property {number} conveyor Carries a body that stands on it to the right, in px/s.
 * @property {Path} path
 * @property {number} spin Degrees a second clockwise, from how it was placed at tick 0.
 * @property {Point} pivot What it turns about, in the geometry's coordinates. It travels with it.
 */

/** @param {number} at @returns {ShapeDef} */
export function readShapeDef(at) {
  return {
    geometry: readGeometry(at),
    role: ROLE_NAMES.name(i32(at + 72)),
    noDrop: bool(at + 76),
    layers: u32(at + 80),
    tag: u32(at + 84),
    friction: f64(at + 88),
    conveyor: f64(at + 96),
    path: readPath(at + 104),
    spin: f64(at + 136),
    pivot: readPoint(at + 152),
  };
}

/**
 * A grid to add.
 * @typedef {object} GridDef
 * @property {number} columns
 * @property {number} rows
 * @property {Point} origin The top left corner.
 * @property {Point} cellSize At least 1/16 px each way.
 */

/** @param {number} at @returns {GridDef} */
export function readGridDef(at) {
  return {
    columns: i32(at),
    rows: i32(at + 4),
    origin: readPoint(at + 8),
    cellSize: readPoint(at + 24),
  };
}

/**
 * A piece that a move ran into or ended on. A first contact names every piece that was struck at
 * that instant; one that goes on from the tick before names the piece nearest the body's middle.
 * @typedef {object} Contact
 * @property {number} id The shape or the grid.
 * @property {number} column The cell; both -1 for a shape.
 * @property {number} row The cell; both -1 for a shape.
 * @property {Role} role
 * @property {number} tag
 * @property {Point} position Where the feet were.
 * @property {Point} normal A unit vector out of the piece.
 * @property {number} speed How fast the two closed along the normal, in px/s; 0 for a resting
 *   floor.
 * @property {Side} side
 */

/** @param {number} at @returns {Contact} */
export function readContact(at) {
  return {
    id: readId(at),
    column: i32(at + 8),
    row: i32(at + 12),
    role: ROLE_NAMES.name(i32(at + 16)),
    tag: u32(at + 20),
    position: readPoint(at + 24),
    normal: readPoint(at + 40),
    speed: f64(at + 56),
    side: SIDE_NAMES.name(i32(at + 64)),
  };
}

/**
 * A zone that the body was in at some point of a move. In a grid, all cells of one kind are one
 * zone, and the first cell met is named.
 * @typedef {object} ZoneTouch
 * @property {number} id The shape or the grid.
 * @property {number} column The cell; both -1 for a shape.
 * @property {number} row The cell; both -1 for a shape.
 * @property {Role} role
 * @property {number} tag
 * @property {Rect} bounds Of that shape or cell, at the end of the tick.
 * @property {boolean} entered The body was outside it at the start.
 * @property {boolean} left The body is outside it at the end. A fast one does both.
 */

/** @param {number} at @returns {ZoneTouch} */
export function readZoneTouch(at) {
  return {
    id: readId(at),
    column: i32(at + 8),
    row: i32(at + 12),
    role: ROLE_NAMES.name(i32(at + 16)),
    tag: u32(at + 20),
    bounds: readRect(at + 24),
    entered: bool(at + 56),
    left: bool(at + 57),
  };
}

/**
 * One thing that something happened to in a step.
 * @typedef {object} Happening
 * @property {ThingEvent} event
 * @property {number} entity
 * @property {number} id
 */

/** @param {number} at @returns {Happening} */
export function readHappening(at) {
  return {
    event: THING_EVENT_NAMES.name(i32(at)),
    entity: i32(at + 4),
    id: readId(at + 8),
  };
}

/**
 * A part of the level, for camera limits: one LDtk level or one Tiled map.
 * @typedef {object} Room
 * @property {string} name
 * @property {string} world The LDtk world that it is in.
 * @property {Rect} bounds
 * @property {number} depth The LDtk world depth.
 * @property {boolean} loaded False when it is in the file but was left out.
 * @property {Properties} properties
 */

/** @param {number} at @returns {Room} */
export function readRoom(at) {
  return {
    name: readText(at),
    world: readText(at + 4),
    bounds: readRect(at + 8),
    depth: i32(at + 40),
    loaded: bool(at + 44),
    properties: readRoomProperties(at),
  };
}

/**
 * An LDtk entity or a Tiled object, with what its template and tile give it.
 * @typedef {object} Entity
 * @property {string} name The LDtk identifier, or the object's name.
 * @property {string} type The LDtk identifier, or the object's class.
 * @property {string} id The LDtk iid, or the object's number.
 * @property {string} layer The name of its layer.
 * @property {string[]} tags
 * @property {Properties} properties A Tiled text object has its words under "text".
 * @property {Point[]} points Its outline in the world, unless it is an upright box.
 * @property {Meaning} meaning
 * @property {Point} position The LDtk pivot, or the object's x,y, in the world.
 * @property {Rect} bounds The upright rectangle round it; 0 by 0 for a point.
 * @property {number} rotation Degrees clockwise about `position`.
 * @property {number} shape Its shape in the world (the first, if several), or the null id.
 * @property {boolean} drawn The draw list has a picture of it.
 * @property {number} thing Its shape if that is a thing, or the null id.
 */

/** @param {number} at @returns {Entity} */
export function readEntity(at) {
  return {
    name: readText(at),
    type: readText(at + 4),
    id: readText(at + 8),
    layer: readText(at + 12),
    tags: readList(u32(at + 16), i32(at + 28), 4, readText),
    properties: readEntityProperties(at),
    points: readList(u32(at + 24), i32(at + 36), 16, readPoint),
    meaning: MEANING_NAMES.name(i32(at + 40)),
    position: readPoint(at + 48),
    bounds: readRect(at + 64),
    rotation: f64(at + 96),
    shape: readId(at + 104),
    drawn: bool(at + 112),
    thing: readId(at + 116),
  };
}

/**
 * A picture that sprites are cut from. Decoding it is the game's job. A file that is used with
 * several keys is listed once for each.
 * @typedef {object} LevelImage
 * @property {string} path Resolved from the file that names it.
 * @property {number} key A colour to treat as transparent; 0 for none.
 * @property {boolean} missing
 */

/** @param {number} at @returns {LevelImage} */
export function readLevelImage(at) {
  return {
    path: readText(at),
    key: u32(at + 4),
    missing: bool(at + 8),
  };
}

/**
 * A visible layer of sprites.
 * @typedef {object} Layer
 * @property {string} name
 * @property {number} tint Multiplies its sprites; the alpha is its opacity.
 * @property {Point} parallax 1 moves with the world, 0 with the view.
 * @property {Point} anchor With the view centred here, the layer is where it was placed.
 * @property {Point} repeat It repeats at this distance along each axis; 0 for not at all.
 * @property {boolean} inFront Of the hero. Such layers come last.
 * @property {Rect} clip It shows only in this part of the world; 0 by 0 for anywhere.
 */

/** @param {number} at @returns {Layer} */
export function readLayer(at) {
  return {
    name: readText(at),
    tint: u32(at + 4),
    parallax: readPoint(at + 8),
    anchor: readPoint(at + 24),
    repeat: readPoint(at + 40),
    inFront: bool(at + 56),
    clip: readRect(at + 64),
  };
}

/**
 * What the reader made of one kind of thing in the file.
 * @typedef {object} Decision
 * @property {string} layer
 * @property {string} subject Such as `value 2 "ladder"`.
 * @property {string} reason Such as `its name says so`.
 * @property {Meaning} meaning
 * @property {number} count Of cells or entities.
 */

/** @param {number} at @returns {Decision} */
export function readDecision(at) {
  return {
    layer: readText(at),
    subject: readText(at + 4),
    reason: readText(at + 8),
    meaning: MEANING_NAMES.name(i32(at + 12)),
    count: i32(at + 16),
  };
}

/**
 * One picture of an animated tile.
 * @typedef {object} SpriteFrame
 * @property {number} image
 * @property {Rect} source
 * @property {number} duration Seconds.
 */

/** @param {number} at @returns {SpriteFrame} */
export function readSpriteFrame(at) {
  return {
    image: i32(at),
    source: readRect(at + 8),
    duration: f64(at + 40),
  };
}

/**
 * What was found for one target.
 * @typedef {object} Route
 * @property {boolean} reached
 * @property {number} distance For a goal that was not reached, the least gap between it and the
 *   body, in px. HUGE_VAL before there is one, and when pickups that it needs were not all taken:
 *   the route is then the one that takes the most.
 * @property {Point} position The feet on reaching it, or at the nearest approach.
 * @property {HeldButtons[]} buttons What to hold on each tick after the start, to get to
 *   `position`.
 * @property {Jump[]} jumps For a goal that was reached, once the search has ended.
 * @property {number} respawns Deaths on the way. The search avoids them where it can.
 */

/** @param {number} at @returns {Route} */
export function readRoute(at) {
  return {
    reached: bool(at),
    distance: f64(at + 8),
    position: readPoint(at + 16),
    buttons: readList(u32(at + 32), i32(at + 40), 4, readButtons),
    jumps: readList(u32(at + 36), i32(at + 44), 48, readJump),
    respawns: i32(at + 48),
  };
}

/**
 * A short piece of floor where the body fits, clear of hazards.
 * @typedef {object} Place
 * @property {Point} position The feet. On a moving platform, as it is at tick 0.
 * @property {number} platform That platform, or the null id.
 * @property {PlaceStatus} status
 * @property {Gravity} gravity Of a hero who stands there: up for a ceiling.
 */

/** @param {number} at @returns {Place} */
export function readPlace(at) {
  return {
    position: readPoint(at),
    platform: readId(at + 16),
    status: PLACE_STATUS_NAMES.name(i32(at + 24)),
    gravity: GRAVITY_NAMES.name(i32(at + 28)),
  };
}

/**
 * The route of a scripted platform, which is where it was placed at tick 0 and travels for ever.
 * @typedef {object} Path
 * @property {Point[]} stops Where it goes next, as offsets from where it was placed.
 * @property {number} speed px/s, above 0.
 * @property {number} pause Seconds of rest after reaching either end, or after each lap.
 * @property {boolean} loop Goes from the last stop straight to the start, not back along the way.
 */

/** @param {number} at @returns {Path} */
export function readPath(at) {
  return {
    stops: readList(u32(at), i32(at + 4), 16, readPoint),
    speed: f64(at + 8),
    pause: f64(at + 16),
    loop: bool(at + 24),
  };
}

/**
 * A jump, or a flip of gravity, on a route. Its slack is how many ticks early or late the press may
 * be, with the hero still getting to where this jump lands. With none either way, it needs a
 * perfect frame.
 * @typedef {object} Jump
 * @property {number} tick Of the press.
 * @property {Point} from The feet before the press, and where the flight ends.
 * @property {Point} to The feet before the press, and where the flight ends.
 * @property {number} early
 * @property {number} late
 */

/** @param {number} at @returns {Jump} */
export function readJump(at) {
  return {
    tick: i64(at),
    from: readPoint(at + 8),
    to: readPoint(at + 24),
    early: i32(at + 40),
    late: i32(at + 44),
  };
}
