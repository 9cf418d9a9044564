import { Handle, call, callWith, innards, native, release } from "./bridge.js";
import {
  bytesOf, choice, finite, known, pointOf, rectOf, textOf, tickOf, whole,
} from "./checks.js";

/** @import { Point, Rect } from "./checks.js" */

const GEOMETRIES = ["box", "polygon", "polyline", "circle"];

/** What a grid cell can hold. */
export const Tile = Object.freeze({
  empty: 0, solid: 1, oneWay: 2, slopeUp: 3, slopeDown: 4, ladder: 5, hazard: 6, goal: 7,
  checkpoint: 8,
});

/**
 * Solids and one-ways block. The rest are zones, which a step reports passing through.
 * @typedef {"solid" | "one_way" | "ladder" | "hazard" | "goal" | "checkpoint" | "zone"} Role
 */

/** @type {Role[] | undefined} */
let roleNames;

/** The library's number for a role. @param {Role} role */
function roleNumber(role) {
  roleNames ??= /** @type {Role[]} */ (call("role_names"));
  return choice(role, roleNames);
}

/**
 * A kind and its settings, as in a rule: `{kind: "door", until: "red"}`.
 * @typedef {{kind: string} & Record<string, string | number | boolean>} Thing
 */

/** @param {Thing} thing @returns {Uint8Array} */
function thingBytes({ kind, ...settings }) {
  const bytes = call("thing_create", choice(kind, call("thing_kind_names")));
  for (const [key, value] of Object.entries(settings)) call("thing_set", bytes, key, String(value));
  return bytes;
}

/**
 * @typedef {object} Path the route of a scripted platform, which travels for ever
 * @property {Point[]} stops offsets from where it was placed
 * @property {number} speed px/s
 * @property {number} [pause] seconds of rest at each end
 * @property {boolean} [loop] goes from the last stop straight to the start
 */

/**
 * @typedef {object} ShapeOptions
 * @property {Role} [role]
 * @property {boolean} [noDrop] a one-way that holding down does not drop through
 * @property {number} [layers] bits
 * @property {number} [tag] your own number, which contacts and zones report
 * @property {number} [friction] 1 is normal, 0 is none
 * @property {number} [conveyor] px/s to the right
 * @property {Path} [path]
 * @property {number} [spin] degrees a second, clockwise
 * @property {Point} [pivot] what it turns about; the middle of its bounds
 * @property {Thing} [thing] makes it a thing, which a Game runs
 */

/**
 * @typedef {object} GridOptions
 * @property {ArrayLike<number>} [cells] values of Tile, row by row
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [cellWidth] 16
 * @property {number} [cellHeight] 16
 */

/**
 * A shape, or a cell of a grid. A shape's column and row are -1.
 * @typedef {{id: number, column: number, row: number, role: Role, tag: number}} Piece
 */

/** @typedef {Piece & {fraction: number, position: Point, normal: Point}} Hit */

/**
 * @typedef {Piece & ({type: "box", box: Rect} | {type: "circle", center: Point, radius: number}
 *   | {type: "polygon" | "polyline", points: Point[]})} Outline
 */

/**
 * @typedef {object} Query
 * @property {number} [tick] the moment to look at; 0
 * @property {Role[]} [roles] solids and one-ways, if left out
 * @property {number} [mask] layers
 */

/** @param {Point[]} points @returns {[Float64Array, number]} */
function pointList(points) {
  const numbers = Float64Array.from([...points].flatMap(pointOf));
  return [numbers, numbers.length / 2];
}

/** @param {Record<string, unknown>} options @param {string[]} names of those that hold bits */
function checkBits(options, ...names) {
  for (const name of names) whole(options[name] ?? 0, name, 0, 2 ** 32 - 1);
}

/** Tile grids, shapes, moving platforms and zones. Lengths are pixels, and y points down. */
export class World {
  /** @param {{tickRate?: number}} [options] ticks a second; 60 */
  constructor(options = {}) {
    const { tickRate = 60 } = known(options, ["tickRate"]);
    this.#own(call("world_create", whole(tickRate, "tickRate")));
  }

  /** @param {number} pointer */
  #own(pointer) {
    innards.set(this, new Handle("World", pointer, "world_destroy"));
  }

  get #self() {
    return native(this, World);
  }

  /** A world from the bytes of `pack`, or of sure_world_pack in C. @param {Uint8Array} bytes */
  static unpack(bytes) {
    const world = new World();
    world.dispose();
    world.#own(call("world_unpack", ...bytesOf(bytes)));
    return world;
  }

  /** @returns {number} */
  get tickRate() {
    return call("world_tick_rate", this.#self);
  }

  /** @returns {Rect} */
  get bounds() {
    return call("world_bounds", this.#self);
  }

  /**
   * Adds a grid of 16 px cells from one line a row: `#` solid, `=` one-way, `/` and `\` slopes,
   * `H` ladder, `^` hazard, `*` goal, `@` the spawn, `.` empty. Things are `o` pickup, `k` key,
   * `D` door, `s` spring, `%` crumble, `b` breakable, `r` refill, `~` water, `e` enemy and
   * `c` crate.
   * @param {string} picture
   * @returns {{id: number, spawn: Point}} the spawn is 0,0 when none is marked
   */
  addPicture(picture) {
    return call("world_add_picture", this.#self, textOf(picture, "picture"));
  }

  /**
   * @param {number} columns @param {number} rows @param {GridOptions} [options]
   * @returns {number} its id
   */
  addGrid(columns, rows, { cells, ...options } = {}) {
    const count = whole(columns, "columns") * whole(rows, "rows");
    const tiles = cells && Uint16Array.from(cells, (cell) => whole(cell, "a cell", 0, 0xffff));
    if (tiles && tiles.length !== count) {
      throw new RangeError(`expected ${count} cells, not ${tiles.length}`);
    }
    known(options, ["x", "y", "cellWidth", "cellHeight"]);
    return callWith(options, "world_add_grid", this.#self, columns, rows, tiles ?? 0);
  }

  /**
   * @param {string} type @param {[Float64Array, number]} points @param {ShapeOptions} [options]
   * @returns {number}
   */
  #addShape(type, points, { role = "solid", path, thing, pivot, ...surface } = {}) {
    const { stops = [], ...motion } = path ?? {};
    known(surface, ["noDrop", "layers", "tag", "friction", "conveyor", "spin"]);
    checkBits(surface, "layers", "tag");
    known(motion, ["speed", "pause", "loop"]);
    return callWith({ ...surface, ...motion }, "world_add_shape", this.#self,
      choice(type, GEOMETRIES), ...points, roleNumber(role), ...pointList(stops),
      thing ? thingBytes(thing) : 0, pivot ? pointList([pivot])[0] : 0);
  }

  /** Like the next three, it returns an id. @param {Rect} box @param {ShapeOptions} [options] */
  addBox(box, options) {
    return this.#addShape("box", [rectOf(box), 2], options);
  }

  /** Convex or concave. @param {Point[]} points @param {ShapeOptions} [options] */
  addPolygon(points, options) {
    return this.#addShape("polygon", pointList(points), options);
  }

  /** @param {Point[]} points @param {ShapeOptions} [options] */
  addPolyline(points, options) {
    return this.#addShape("polyline", pointList(points), options);
  }

  /** @param {Point} center @param {number} radius @param {ShapeOptions} [options] */
  addCircle(center, radius, options) {
    return this.#addShape("circle", pointList([center, { x: finite(radius, "radius"), y: 0 }]),
      options);
  }

  /** The kind of thing that a shape is, or null. @param {number} id @returns {string | null} */
  thing(id) {
    return call("world_thing", this.#self, finite(id, "id"));
  }

  /** How many pickups it has. Keys are not counted. @returns {number} */
  get pickups() {
    return call("world_pickups", this.#self);
  }

  /** @param {number} id of a shape or a grid */
  remove(id) {
    call("world_remove", this.#self, finite(id, "id"));
  }

  /** @param {number} grid @param {number} column @param {number} row */
  #cell(grid, column, row) {
    return [this.#self, finite(grid, "grid"), whole(column, "column"), whole(row, "row")];
  }

  /** @param {number} grid @param {number} column @param {number} row @returns {number} */
  tile(grid, column, row) {
    return call("world_tile", ...this.#cell(grid, column, row));
  }

  /** @param {number} grid @param {number} column @param {number} row @param {number} tile */
  setTile(grid, column, row, tile) {
    call("world_set_tile", ...this.#cell(grid, column, row), whole(tile, "tile", 0, 0xffff));
  }

  /**
   * Drives a shape that has no path: during step `tick` it travels to `offset` from where it was
   * placed, carrying and pushing. Call it before stepping the characters.
   * @param {number} id @param {number} tick @param {Point} offset
   */
  moveShape(id, tick, offset) {
    call("world_move_shape", this.#self, finite(id, "id"), tickOf(tick), ...pointOf(offset));
  }

  /**
   * Like `moveShape`, and it turns about its pivot to `degrees` clockwise of how it was placed.
   * @param {number} id @param {number} tick @param {Point} offset @param {number} degrees
   */
  poseShape(id, tick, offset, degrees) {
    call("world_pose_shape", this.#self, finite(id, "id"), tickOf(tick), ...pointOf(offset),
      finite(degrees, "degrees"));
  }

  /**
   * Puts a shape that has no path at `offset` with no travel, so it carries and pushes nobody.
   * @param {number} id @param {Point} offset
   */
  placeShape(id, offset) {
    call("world_place_shape", this.#self, finite(id, "id"), ...pointOf(offset));
  }

  /**
   * How far a shape is from where it was placed.
   * @param {number} id @param {number} tick @returns {Point}
   */
  offset(id, tick) {
    return call("world_offset", this.#self, finite(id, "id"), tickOf(tick));
  }

  /**
   * How many degrees clockwise a shape has turned.
   * @param {number} id @param {number} tick @returns {number}
   */
  angle(id, tick) {
    return call("world_angle", this.#self, finite(id, "id"), tickOf(tick));
  }

  /** @param {string} name @param {Float64Array} numbers @param {Query} [query] */
  #ask(name, numbers, { tick = 0, roles, ...filter } = {}) {
    checkBits(known(filter, ["mask"]), "mask");
    const bits = roles?.reduce((sum, role) => sum | (1 << roleNumber(role)), 0);
    return callWith({ ...filter, roles: bits }, name, this.#self, tickOf(tick), numbers);
  }

  /** @param {Point} from @param {Point} motion @param {Query} [query] @returns {Hit | null} */
  castRay(from, motion, query) {
    return this.#ask("world_cast_ray", pointList([from, motion])[0], query) ?? null;
  }

  /** @param {Rect} rect @param {Query} [query] @returns {(Piece & {bounds: Rect})[]} */
  overlapRect(rect, query) {
    return this.#ask("world_overlap_rect", rectOf(rect), query);
  }

  /** All that is in an area, for drawing. @param {Rect} area @returns {Outline[]} */
  outlines(area, tick = 0) {
    return this.#ask("world_outlines", rectOf(area), { tick });
  }

  /** 16 hex digits, the same on every machine. @returns {string} */
  hash() {
    return call("world_hash", this.#self);
  }

  /** Declares the world as it stands to be the level, which `save` then leaves out. */
  seal() {
    call("world_seal", this.#self);
  }

  /** What has changed since `seal`, for rollback. @returns {Uint8Array} */
  save() {
    return call("world_save", this.#self, false);
  }

  /** @param {Uint8Array} bytes from `save` */
  restore(bytes) {
    call("world_restore", this.#self, ...bytesOf(bytes));
  }

  /** The whole world, for `World.unpack`. @returns {Uint8Array} */
  pack() {
    return call("world_save", this.#self, true);
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    release(this);
  }
}
