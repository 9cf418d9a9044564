import { gather } from "./bridge/callbacks.js";
import { tickOf, whole } from "./bridge/checks.js";
import { c, found, reserve, scoped } from "./bridge/memory.js";
import { Native, innerOf } from "./bridge/native.js";
import { applyOptions } from "./bridge/options.js";
import {
  putBody, putId, putPoint, putRect, readGeometry, readLine, readPoint, returned,
} from "./bridge/values.js";
import { SureFilter, SureHit, SureOverlap, SureVec2 } from "./generated/layouts.js";
import { FILTER_OPTIONS } from "./generated/options.js";
import { readHit, readOverlap, readPiece } from "./generated/readers.js";
import { readThing, readThingKind } from "./things.js";

/** @import { Point, Rect } from "./bridge/checks.js" */
/** @import { Geometry, Line } from "./bridge/values.js" */
/** @import { BodyOptions, FilterOptions } from "./generated/options.js" */
/** @import { Piece } from "./generated/readers.js" */

/**
 * `tick` is the moment to look at: 0 in a World, and the present in a game or a step. Without
 * `roles`, it finds solids and one-ways.
 * @typedef {FilterOptions & {tick?: number}} Query
 */

/** @typedef {Piece & Geometry} Outline */

/**
 * A body, where its feet are, and how far it goes.
 * @typedef {{body?: BodyOptions, from: Point, motion: Point}} Sweep
 */

/**
 * Where a view's world comes from. `read` gives a pointer that lasts until the scope ends.
 * @typedef {{read(): number, now(): number}} WorldSource
 */

/**
 * @template Answer
 * @param {WorldView<any>} view @param {number | undefined} tick
 * @param {(world: number, tick: bigint) => Answer} question
 */
function ask(view, tick, question) {
  /** @type {WorldSource} */
  const source = innerOf(view, WorldView);
  return scoped(() => question(source.read(), tickOf(tick === undefined ? source.now() : tick)));
}

/** @param {Query} query */
function putFilter(query) {
  const at = reserve(SureFilter.SIZE);
  c.sure_filter_default(at);
  return applyOptions(at, FILTER_OPTIONS, query, ["tick"]);
}

/** @param {number} world @param {BodyOptions} body */
function putBodyIn(world, body) {
  return putBody(body, c.sure_world_tick_rate(world));
}

/** @param {(hit: number) => number} cast */
function firstHit(cast) {
  const hit = reserve(SureHit.SIZE);
  return cast(hit) ? readHit(hit) : null;
}

/**
 * Where two bodies meet while both move in straight lines, or null. The position is that of `a`,
 * and the normal points from `b` to `a`, so it points up when `a` stomps.
 * @param {Sweep} a @param {Sweep} b
 */
export function sweep(a, b) {
  const ANY_TICK_RATE = 60;
  /** @param {Sweep} moving @returns {[number, number, number]} */
  const put = ({ body = {}, from, motion }) =>
    [putBody(body, ANY_TICK_RATE), putPoint(from), putPoint(motion)];
  const hit = scoped(() => firstHit((at) => c.sure_body_sweep(...put(a), ...put(b), at)));
  return hit && { fraction: hit.fraction, position: hit.position, normal: hit.normal };
}

/**
 * What can be asked of a World, of the world as a game has left it, or of the one that a step sees.
 * @template {WorldSource} [Source=WorldSource]
 * @extends {Native<Source>}
 */
export class WorldView extends Native {
  /** @returns {number} */
  get tickRate() {
    return ask(this, 0, (world) => c.sure_world_tick_rate(world));
  }

  /**
   * The first surface that a ray enters, or null.
   * @param {Point} from @param {Point} motion @param {Query} [query]
   */
  castRay(from, motion, query = {}) {
    return ask(this, query.tick, (world, tick) => firstHit((hit) =>
      c.sure_world_cast_ray(world, tick, putPoint(from), putPoint(motion), putFilter(query), hit)));
  }

  /**
   * The first surface that stops a body, or null. One that it only slides along does not.
   * @param {BodyOptions} body @param {Point} from @param {Point} motion @param {Query} [query]
   */
  castBody(body, from, motion, query = {}) {
    return ask(this, query.tick, (world, tick) => firstHit((hit) => c.sure_world_cast_body(world,
      tick, putBodyIn(world, body), putPoint(from), putPoint(motion), putFilter(query), hit)));
  }

  /** @param {Rect} rect @param {Query} [query] */
  overlapRect(rect, query = {}) {
    return ask(this, query.tick, (world, tick) => found(SureOverlap.SIZE, readOverlap, (...room) =>
      c.sure_world_overlap_rect(world, tick, putRect(rect), putFilter(query), ...room)));
  }

  /**
   * Touching is not enough.
   * @param {BodyOptions} body @param {Point} feet @param {Query} [query]
   */
  overlapBody(body, feet, query = {}) {
    return ask(this, query.tick, (world, tick) => {
      const shape = putBodyIn(world, body);
      return found(SureOverlap.SIZE, readOverlap, (...room) =>
        c.sure_world_overlap_body(world, tick, shape, putPoint(feet), putFilter(query), ...room));
    });
  }

  /**
   * Whether a body is clear of every solid on its layers.
   * @param {BodyOptions} body @param {Point} feet @param {number} [tick]
   */
  fits(body, feet, tick) {
    return ask(this, tick, (world, when) =>
      Boolean(c.sure_body_fits(putBodyIn(world, body), world, when, putPoint(feet))));
  }

  /**
   * All that is in an area, for drawing.
   * @param {Rect} area @param {number} [tick] @returns {Outline[]}
   */
  outlines(area, tick) {
    /** @param {number} piece @param {number} geometry @param {number} offset */
    const read = (piece, geometry, offset) =>
      ({ ...readPiece(piece), ...readGeometry(geometry, readPoint(offset)) });
    return ask(this, tick, (world, when) => gather("SureOutlineFn", read,
      (take) => c.sure_world_outlines(world, when, putRect(area), take, 0)));
  }

  /**
   * The edges that bodies meet in an area, coloured by role, and the paths of platforms.
   * @param {Rect} area @param {number} [tick] @returns {Line[]}
   */
  debugLines(area, tick) {
    return ask(this, tick, (world, when) => gather("SureLineFn", readLine,
      (take) => c.sure_debug_draw_world(world, when, putRect(area), take, 0)));
  }

  /** How far a shape is from where it was placed. @param {number} id @param {number} [tick] */
  offset(id, tick) {
    return ask(this, tick, (world, when) =>
      returned(SureVec2.SIZE, readPoint, (at) => c.sure_world_offset(at, world, putId(id), when)));
  }

  /** How many degrees clockwise a shape has turned. @param {number} id @param {number} [tick] */
  angle(id, tick) {
    return ask(this, tick, (world, when) => c.sure_world_angle(world, putId(id), when));
  }

  /** @param {number} grid @param {number} column @param {number} row */
  tile(grid, column, row) {
    return ask(this, 0, (world) =>
      c.sure_world_tile(world, putId(grid), whole(column, "column"), whole(row, "row")));
  }

  /** The kind of thing that a shape is, or null. @param {number} id */
  thing(id) {
    const thing = ask(this, 0, (world) => c.sure_world_thing(world, putId(id)));
    return thing ? readThingKind(thing) : null;
  }

  /** The same with all of its settings. @param {number} id */
  settings(id) {
    const thing = ask(this, 0, (world) => c.sure_world_thing(world, putId(id)));
    return thing ? scoped(() => readThing(thing)) : null;
  }
}
