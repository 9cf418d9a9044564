import { bytesOf, finite, listOf, tickOf, whole } from "./bridge/checks.js";
import {
  c, check, error, hashText, putBytes, putList, putText, reserve, scoped, set16,
  set32, set8, u32, written,
} from "./bridge/memory.js";
import { Handle, innerOf, wrap } from "./bridge/native.js";
import { applyOptions } from "./bridge/options.js";
import {
  putId, putPoint, putPoints, readId, readPoint, readRect, returned, writeGeometry, writePoint,
} from "./bridge/values.js";
import {
  SureGeometry, SureGridDef, SureId, SureItem, SurePath, SureRect, SureShapeDef, SureTileDef,
  SureWorldDef,
} from "./generated/layouts.js";
import {
  GRID_OPTIONS, PATH_OPTIONS, SHAPE_OPTIONS, SURFACE_OPTIONS, WORLD_OPTIONS,
} from "./generated/options.js";
import { readItemData } from "./generated/readers.js";
import { WorldView } from "./queries.js";
import { putThing } from "./things.js";

/** @import { Point, Rect } from "./bridge/checks.js" */
/** @import { Geometry } from "./bridge/values.js" */
/** @import { Thing } from "./generated/names.js" */
/** @import * as Options from "./generated/options.js" */
/** @import { GridDef, ShapeDef } from "./generated/readers.js" */

/**
 * The route of a scripted platform, which travels for ever. The stops are offsets from where it was
 * placed.
 * @typedef {Options.PathOptions & {stops: Point[], speed: number}} Path
 */

/**
 * `pivot` is what it turns about, or else the middle of its bounds. `thing` makes it a thing, which
 * a Game runs.
 * @typedef {Options.ShapeOptions & {path?: Path, pivot?: Point, thing?: Thing}} ShapeOptions
 */

/**
 * `cells` are values of Tile, row by row.
 * @typedef {Options.GridOptions & {cells?: ArrayLike<number>}} GridOptions
 */

/**
 * A shape or a grid, as it was placed. `bounds` hold it wherever it goes, and `period` is the ticks
 * until its path and spin repeat themselves.
 * @typedef {{id: number, bounds: Rect, period: number}
 *   & ({isGrid: true, grid: GridDef} | {isGrid: false, shape: ShapeDef})} Item
 */

const TILE_SIZE = Uint16Array.BYTES_PER_ELEMENT;
const LAST_TILE = 2 ** 16 - 1;

/** @param {number} world @param {number} level */
function destructor(world, level) {
  return () => (level ? c.sure_level_destroy(level) : c.sure_world_destroy(world));
}

/** A SureWorld, which may be part of a SureLevel. */
export class WorldHandle extends Handle {
  /** @param {number} world @param {number} [level] 0 for none */
  constructor(world, level = 0) {
    super("World", world, destructor(world, level));
    this.level = level;
  }

  now() {
    return 0;
  }
}

/** @param {World} world */
export function handleOf(world) {
  return innerOf(world, World);
}

/** @template Answer @param {World} world @param {(world: number) => Answer} work */
function read(world, work) {
  return scoped(() => work(handleOf(world).read()));
}

/** @param {World} world @param {(world: number) => number} work it returns whether it succeeded */
function change(world, work) {
  return scoped(() => check(work(handleOf(world).write())));
}

/** @param {World} world @param {(id: number, world: number) => void} work it returns an id there */
function add(world, work) {
  return scoped(() => {
    const id = reserve(SureId.SIZE);
    work(id, handleOf(world).write());
    check(u32(id + SureId.generation));
    return readId(id);
  });
}

/** @param {Geometry} geometry @param {ShapeOptions} options */
function putShape(geometry, options) {
  const def = reserve(SureShapeDef.SIZE);
  c.sure_shape_def_default(def, writeGeometry(reserve(SureGeometry.SIZE), geometry));
  applyOptions(def, SHAPE_OPTIONS, options, ["path", "pivot", "thing"]);
  if (options.path) {
    const path = applyOptions(def + SureShapeDef.path, PATH_OPTIONS, options.path, ["stops"]);
    const [stops, count] = putPoints(options.path.stops ?? []);
    set32(path + SurePath.stops, stops);
    set32(path + SurePath.stop_count, count);
  }
  if (options.pivot) {
    set8(def + SureShapeDef.has_pivot, 1);
    writePoint(def + SureShapeDef.pivot, options.pivot);
  }
  return def;
}

/** @param {ArrayLike<number>} cells @param {number} count */
function putCells(cells, count) {
  const tiles = Uint16Array.from(cells, (cell) => whole(cell, "a cell", 0, LAST_TILE));
  if (tiles.length !== count) throw new RangeError(`expected ${count} cells, not ${tiles.length}`);
  return putList(tiles, TILE_SIZE, set16);
}

/**
 * Tile grids, shapes, moving platforms and zones. Lengths are pixels, and y points down.
 * @extends {WorldView<WorldHandle>}
 */
export class World extends WorldView {
  /** @param {Options.WorldOptions} [options] */
  constructor(options = {}) {
    super(new WorldHandle(scoped(() => {
      const def = reserve(SureWorldDef.SIZE);
      c.sure_world_def_default(def);
      return check(c.sure_world_create(applyOptions(def, WORLD_OPTIONS, options), error));
    })));
  }

  /**
   * A world from the bytes of `pack`, or of sure_world_pack in C.
   * @param {Uint8Array} bytes @returns {World}
   */
  static unpack(bytes) {
    const world = scoped(() =>
      check(c.sure_world_unpack(putBytes(bytesOf(bytes)), bytes.length, 0, error)));
    return wrap(World, new WorldHandle(world));
  }

  get bounds() {
    return read(this,
      (world) => returned(SureRect.SIZE, readRect, (at) => c.sure_world_bounds(at, world)));
  }

  /** How many pickups it has. Keys are not counted. */
  get pickups() {
    return read(this, (world) => c.sure_world_pickup_count(world));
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
    return scoped(() => {
      const spawn = putPoint({ x: 0, y: 0 });
      const id = add(this, (at, world) =>
        c.sure_world_add_picture(at, world, putText(picture, "picture"), spawn, error));
      return { id, spawn: readPoint(spawn) };
    });
  }

  /**
   * Its cells are 16 px, unless the options say otherwise.
   * @param {number} columns @param {number} rows @param {GridOptions} [options]
   * @returns {number} its id
   */
  addGrid(columns, rows, options = {}) {
    return add(this, (id, world) => {
      const def = reserve(SureGridDef.SIZE);
      c.sure_grid_def_default(def, whole(columns, "columns"), whole(rows, "rows"));
      if (options.cells) set32(def + SureGridDef.cells, putCells(options.cells, columns * rows));
      c.sure_world_add_grid(id, world, applyOptions(def, GRID_OPTIONS, options, ["cells"]), error);
    });
  }

  /**
   * Like the next four, it returns an id.
   * @param {Geometry} geometry @param {ShapeOptions} [options]
   */
  addShape(geometry, options = {}) {
    return add(this, (id, world) => {
      const def = putShape(geometry, options);
      if (options.thing) c.sure_world_add_thing(id, world, def, putThing(options.thing), error);
      else c.sure_world_add_shape(id, world, def, error);
    });
  }

  /** @param {Rect} box @param {ShapeOptions} [options] */
  addBox(box, options) {
    return this.addShape({ type: "box", box }, options);
  }

  /** Convex or concave. @param {Point[]} points @param {ShapeOptions} [options] */
  addPolygon(points, options) {
    return this.addShape({ type: "polygon", points }, options);
  }

  /** @param {Point[]} points @param {ShapeOptions} [options] */
  addPolyline(points, options) {
    return this.addShape({ type: "polyline", points }, options);
  }

  /** @param {Point} center @param {number} radius @param {ShapeOptions} [options] */
  addCircle(center, radius, options) {
    return this.addShape({ type: "circle", center, radius }, options);
  }

  /**
   * Gives a grid another kind of tile, and returns it for `setTile`. Its `parts` are in pixels from
   * the cell's top left corner; without any it fills the cell.
   * @param {number} grid @param {Options.SurfaceOptions & {parts?: Geometry[]}} options
   */
  defineTile(grid, options) {
    return change(this, (world) => {
      const def = reserve(SureTileDef.SIZE);
      c.sure_tile_def_default(def);
      applyOptions(def + SureTileDef.surface, SURFACE_OPTIONS, options, ["parts"]);
      const parts = listOf(options.parts ?? [], "parts");
      set32(def + SureTileDef.parts, putList(parts, SureGeometry.SIZE, writeGeometry));
      set32(def + SureTileDef.part_count, parts.length);
      return c.sure_world_define_tile(world, putId(grid), def, error);
    });
  }

  /** @param {number} grid @param {number} column @param {number} row @param {number} tile */
  setTile(grid, column, row, tile) {
    change(this, (world) => c.sure_world_set_tile(world, putId(grid), whole(column, "column"),
      whole(row, "row"), whole(tile, "tile", 0, LAST_TILE), error));
  }

  /** @param {number} id of a shape or a grid */
  remove(id) {
    change(this, (world) => c.sure_world_remove(world, putId(id), error));
  }

  /**
   * Drives a shape that has no path: during step `tick` it travels to `offset` from where it was
   * placed, carrying and pushing. Call it before stepping the characters.
   * @param {number} id @param {number} tick @param {Point} offset
   */
  moveShape(id, tick, offset) {
    change(this, (world) =>
      c.sure_world_move_shape(world, putId(id), tickOf(tick), putPoint(offset), error));
  }

  /**
   * Like `moveShape`, and it turns about its pivot to `degrees` clockwise of how it was placed.
   * @param {number} id @param {number} tick @param {Point} offset @param {number} degrees
   */
  poseShape(id, tick, offset, degrees) {
    change(this, (world) => c.sure_world_pose_shape(world, putId(id), tickOf(tick),
      putPoint(offset), finite(degrees, "degrees"), error));
  }

  /**
   * Puts a shape that has no path at `offset` with no travel, so it carries and pushes nobody.
   * @param {number} id @param {Point} offset
   */
  placeShape(id, offset) {
    change(this, (world) => c.sure_world_place_shape(world, putId(id), putPoint(offset), error));
  }

  /** @param {number} id @returns {Item} */
  item(id) {
    return read(this, (world) => {
      const at = reserve(SureItem.SIZE);
      check(c.sure_world_item(world, putId(id), at, error));
      const { isGrid, grid, shape, ...rest } = readItemData(at);
      return isGrid ? { id, isGrid, grid, ...rest } : { id, isGrid, shape, ...rest };
    });
  }

  /** Every shape and grid, in a fixed order. */
  items() {
    /** @param {number} id */
    const after = (id) => read(this,
      (world) => returned(SureId.SIZE, readId, (at) => c.sure_world_next(at, world, putId(id))));
    const items = [];
    for (let id = after(0); id !== 0; id = after(id)) items.push(this.item(id));
    return items;
  }

  /** 16 hex digits, the same on every machine. */
  hash() {
    return read(this, (world) => hashText(c.sure_world_hash(world)));
  }

  /** Declares the world as it stands to be the level, which `save` then leaves out. */
  seal() {
    c.sure_world_seal(handleOf(this).write());
  }

  /** What has changed since `seal`, for rollback. @returns {Uint8Array} */
  save() {
    return read(this, (world) => written((...room) => c.sure_world_save(world, ...room)));
  }

  /** @param {Uint8Array} bytes from `save` */
  restore(bytes) {
    change(this,
      (world) => c.sure_world_restore(world, putBytes(bytesOf(bytes)), bytes.length, error));
  }

  /** The whole world, for `World.unpack`. @returns {Uint8Array} */
  pack() {
    return read(this, (world) => written((...room) => c.sure_world_pack(world, ...room)));
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    handleOf(this).dispose();
  }
}
