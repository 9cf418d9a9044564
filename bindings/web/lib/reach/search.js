import { look } from "../actor.js";
import { known, listOf, whole } from "../bridge/checks.js";
import { error, i64, putList, reserve, scoped, set32 } from "../bridge/memory.js";
import { checkUnused, innerOf } from "../bridge/native.js";
import { applyOptions } from "../bridge/options.js";
import { putId, putPoint, returned, writeRect } from "../bridge/values.js";
import { Player } from "../game.js";
import {
  SurePlayDef, SureReachDef, SureReachResult, SureRect, SureTarget,
} from "../generated/layouts.js";
import { TARGET_KIND_NAMES } from "../generated/names.js";
import { REACH_OPTIONS } from "../generated/options.js";
import { readPlace, readReachResult } from "../generated/readers.js";
import { reach } from "./load.js";
import { PLAY_OPTION_NAMES, Play, writePlay } from "./play.js";

/** @import { Point, Rect } from "../bridge/checks.js" */
/** @import { TargetKind } from "../generated/names.js" */
/** @import { ReachOptions } from "../generated/options.js" */
/** @import { PlayOptions } from "./play.js" */

/**
 * Somewhere to get to, and what it takes:
 * - `touch`, the default: the body overlaps the area;
 * - `stand`: it does so on a floor or a ladder, or while it swims;
 * - `zone`: it touches a goal of the world that lies in the area, such as one of `level.goals`;
 * - `finish`: the last pickup or your own rule gives the event `goal`, so it needs no area;
 * - `via`: a place to touch first, in the order given;
 * - `note`: only noted on the way, with no route.
 * @typedef {{area: Rect, kind?: TargetKind} | {area?: Rect, kind: "finish"}} SearchTarget
 */

/**
 * `rooms` say where the level is, for a `map`; without any, that is the world's bounds.
 * `memoryLimit` starts at 256 MB.
 * @typedef {ReachOptions & PlayOptions & {rooms?: Rect[]}} SearchOptions
 */

// WebAssembly never gives memory back, so a search is not left to take all that there is.
const DEFAULT_MEMORY_LIMIT = 256 * 2 ** 20;

// C is asked for this many steps at a time, so that an exception or a deadline is soon noticed.
const STEPS_AT_ONCE = 2000;

// How long `run` works before it lets the page draw a frame.
const MILLISECONDS_AT_ONCE = 10;

const NO_AREA = { x: 0, y: 0, width: 0, height: 0 };

/** @param {number} at @param {SearchTarget} target */
function writeTarget(at, target) {
  const { area, kind = "touch" } = known(target, ["area", "kind"]);
  writeRect(at + SureTarget.area, /** @type {Rect} */ (kind === "finish" ? NO_AREA : area));
  set32(at + SureTarget.kind, TARGET_KIND_NAMES.value(kind));
  return at;
}

/** @param {number} search */
function destroy(search) {
  reach.sure_reach_destroy(search);
}

/**
 * Whether the step that a game has just made reaches a target, as a search would judge it. With
 * this, a route that was kept can be checked without a search.
 * @param {Player} game @param {SearchTarget} target
 */
export function isAtTarget(game, target) {
  return look(innerOf(game, Player), (place) => {
    const play = reserve(SurePlayDef.SIZE);
    reach.sure_play_def_default(play, place.def);
    const wanted = writeTarget(reserve(SureTarget.SIZE), target);
    return Boolean(reach.sure_reach_is_at_target(play, wanted, place.game, place.result));
  });
}

/**
 * A search over real button presses through the real game step, with the game's things and your own
 * move and rule. Every route is an exact run of the game; a miss only means "not found". A player
 * of a Crowd is searched as if alone. The world must stay as it is until the search has ended.
 */
export class Search {
  #play;
  #revision;

  /**
   * @param {Player} game it starts from a copy of this, as it is now
   * @param {SearchTarget[]} targets @param {SearchOptions} [options]
   */
  constructor(game, targets, options = {}) {
    const rooms = listOf(options.rooms ?? [], "rooms");
    this.#play = new Play("Search", game, options, (gameDef, place) => {
      const def = reserve(SureReachDef.SIZE);
      reach.sure_reach_def_default(def, gameDef);
      set32(def + SureReachDef.memory_limit, DEFAULT_MEMORY_LIMIT);
      applyOptions(def, REACH_OPTIONS, options, [...PLAY_OPTION_NAMES, "rooms"]);
      writePlay(def + SureReachDef.play, options);
      set32(def + SureReachDef.start, place.game);
      set32(def + SureReachDef.targets,
        putList(listOf(targets, "targets"), SureTarget.SIZE, writeTarget));
      set32(def + SureReachDef.target_count, targets.length);
      set32(def + SureReachDef.rooms, putList(rooms, SureRect.SIZE, writeRect));
      set32(def + SureReachDef.room_count, rooms.length);
      return reach.sure_reach_create(def, error);
    }, destroy);
    this.#revision = this.#play.world.revision;
  }

  /**
   * Runs a call that goes on with the search. If your code throws, the states that it has found are
   * no longer true ones, so it is disposed of.
   * @template Answer @param {(search: number) => Answer} work
   */
  #work(work) {
    const { handle, world } = this.#play;
    handle.write();
    if (world.revision !== this.#revision) {
      throw new Error("the world has changed since this Search began");
    }
    try {
      return this.#play.run(work);
    } catch (failure) {
      handle.dispose();
      throw failure;
    }
  }

  /**
   * Searches for about this many more game steps, or else to the end, and returns whether there is
   * more to do. How the work is divided does not change the answer.
   * @param {number} [steps]
   */
  advance(steps = Infinity) {
    if (steps !== Infinity) whole(steps, "steps", 0, Number.MAX_SAFE_INTEGER);
    const last = this.#steps + steps;
    let more = true;
    do {
      const slice = BigInt(Math.min(last - this.#steps, STEPS_AT_ONCE));
      more = Boolean(this.#work((search) => reach.sure_reach_advance(search, slice)));
    } while (more && this.#steps < last);
    return more;
  }

  /**
   * Searches to the end without holding up the page, and gives the result. Past a number of
   * `steps`, or when a signal such as `AbortSignal.timeout(2000)` aborts, it stops with what it has
   * found.
   * @param {{steps?: number, signal?: AbortSignal}} [limits]
   */
  async run(limits = {}) {
    const { steps = Infinity, signal } = known(limits, ["steps", "signal"]);
    if (steps !== Infinity) whole(steps, "steps", 0, Number.MAX_SAFE_INTEGER);
    const last = this.#steps + steps;
    let pause = performance.now() + MILLISECONDS_AT_ONCE;
    while (!signal?.aborted && this.#steps < last) {
      if (!this.advance(Math.min(last - this.#steps, STEPS_AT_ONCE))) return this.result;
      if (performance.now() >= pause) {
        await new Promise((resume) => setTimeout(resume));
        pause = performance.now() + MILLISECONDS_AT_ONCE;
      }
    }
    this.stop();
    return this.result;
  }

  /** Ends it early, and keeps what it has found. */
  stop() {
    this.#work((search) => reach.sure_reach_stop(search));
  }

  /** @template Value @param {(at: number) => Value} read takes a SureReachResult */
  #read(read) {
    const { handle } = this.#play;
    checkUnused(handle, "Search");
    return scoped(() =>
      returned(SureReachResult.SIZE, read, (at) => reach.sure_reach_result(at, handle.read())));
  }

  get #steps() {
    return this.#read((at) => i64(at + SureReachResult.steps));
  }

  /** A copy of all that it has found so far, with one route for each target. */
  get result() {
    return this.#read(readReachResult);
  }

  /**
   * With a `map`, the place to stand that is within half a body's width or so of some feet, or
   * null.
   * @param {Point} feet
   * @param {number} [floor] the id of a moving platform; the feet are then as at tick 0
   */
  placeAt(feet, floor = 0) {
    const { handle, world } = this.#play;
    checkUnused(handle, "Search");
    world.read();
    const place = scoped(() =>
      reach.sure_reach_place_at(handle.read(), putPoint(feet), putId(floor)));
    return place ? readPlace(place) : null;
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    this.#play.handle.dispose();
  }
}
