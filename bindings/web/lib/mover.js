import { zonesOfMove } from "./actor.js";
import { gather } from "./bridge/callbacks.js";
import { finite, known, tickOf } from "./bridge/checks.js";
import { c, copy, edit, inspect, reserve } from "./bridge/memory.js";
import { Native, innerOf, wrap } from "./bridge/native.js";
import {
  putBody, putFeet, putPoint, readLine, writeBody, writePoint,
} from "./bridge/values.js";
import { SURE_MOVE_DROP } from "./generated/constants.js";
import { SureBody, SureFloor, SureMoveResult, SureMover } from "./generated/layouts.js";
import { readBodyDef, readFloor, readMoveResult, readMoverData } from "./generated/readers.js";
import { readMotion } from "./hero.js";
import { WorldView } from "./queries.js";

/** @import { Point } from "./bridge/checks.js" */
/** @import { Line } from "./bridge/values.js" */
/** @import { BodyOptions } from "./generated/options.js" */
/** @import { Motion } from "./hero.js" */
/** @import { WorldSource } from "./queries.js" */

/** @typedef {{source: WorldSource, bytes: Uint8Array}} MoverState */
/**
 * @typedef {{mover: number, body: number, result: number, world: number, tick: bigint}} MoverPlace
 */

// The bytes are a SureMover, its SureBody and its last SureMoveResult. Each holds doubles, so its
// size keeps the next one aligned.
const BODY = SureMover.SIZE;
const RESULT = BODY + SureBody.SIZE;
const SIZE = RESULT + SureMoveResult.SIZE;

/**
 * Each change gives it the fields of a Motion.
 * @type {new (state: MoverState) => Native<MoverState> & Motion}
 */
const MovingNative = /** @type {any} */ (Native);

/** @param {Mover} mover @param {number} at @returns {MoverPlace} */
function placeOf(mover, at) {
  const world = innerOf(mover, Mover).source.read();
  return { mover: at, body: at + BODY, result: at + RESULT, world, tick: tickOf(mover.tick) };
}

/** @template Answer @param {Mover} mover @param {(place: MoverPlace) => Answer} work */
function look(mover, work) {
  return inspect(innerOf(mover, Mover).bytes, (at) => work(placeOf(mover, at)));
}

/** @template Answer @param {Mover} mover @param {(place: MoverPlace) => Answer} work */
function change(mover, work) {
  return edit(innerOf(mover, Mover).bytes, (at) => {
    const place = placeOf(mover, at);
    const answer = work(place);
    Object.assign(mover, readMotion(place.mover, place.body));
    return answer;
  });
}

/**
 * A body that sweeps and slides through a world, with no opinion on running or jumping: for
 * movement rules of your own, enemies and thrown objects.
 */
export class Mover extends MovingNative {
  /**
   * @param {WorldView} world a World; or a game's `view`, to meet its doors and crates as they are
   * @param {Point} position of the feet
   * @param {BodyOptions} [body] a capsule of 12 by 24 px, unless these say otherwise
   * @param {number} [tick] the last step that the others ran; 0, or the game's
   */
  constructor(world, position, body = {}, tick = innerOf(world, WorldView).now()) {
    super({ source: innerOf(world, WorldView), bytes: new Uint8Array(SIZE) });
    /** The last step that it ran. */
    this.tick = tick;
    change(this, (place) => {
      writeBody(place.body, body, world.tickRate);
      c.sure_mover_init(place.mover, place.body, place.world, place.tick, putFeet(position));
    });
  }

  /** For queries such as `castBody`. */
  get body() {
    return look(this, ({ body }) => readBodyDef(body + SureBody.def));
  }

  /** All of its state, such as the floor that it stands on. */
  details() {
    return look(this, ({ mover }) => readMoverData(mover));
  }

  /**
   * Moves for the next tick. Afterwards `vx` and `vy` are what was not blocked. On a floor it walks
   * along it and is carried by it, unless the velocity points up.
   * @param {Point} velocity px/s
   * @param {{drop?: boolean}} [options] `drop` passes through one-ways from above
   */
  move(velocity, options = {}) {
    const bits = known(options, ["drop"]).drop ? SURE_MOVE_DROP : 0;
    const moved = change(this, ({ mover, body, result, world, tick }) => {
      writePoint(mover + SureMover.velocity, velocity);
      c.sure_move(mover, body, world, tick + 1n, bits, result);
      return readMoveResult(result);
    });
    this.tick += 1;
    return moved;
  }

  /** Returns false, and stays, when the body does not fit there. @param {Point} position */
  teleport(position) {
    return change(this, ({ mover, body, world, tick }) =>
      Boolean(c.sure_mover_teleport(mover, body, world, tick, putPoint(position))));
  }

  /**
   * Changes its body. Returns false, and stays as it is, when the new one does not fit.
   * @param {BodyOptions} changes
   */
  resize(changes) {
    return change(this, ({ mover, body, world, tick }) => {
      const resized = putBody({ ...this.body, ...changes }, c.sure_world_tick_rate(world));
      const fits = c.sure_mover_resize(mover, resized, world, tick);
      if (fits) copy(body, resized, SureBody.SIZE);
      return Boolean(fits);
    });
  }

  /** What it stands on, and how fast that carries it in the next move; null in the air. */
  floorSurface() {
    return look(this, ({ mover, world, tick }) => {
      const floor = reserve(SureFloor.SIZE);
      return c.sure_mover_floor(mover, world, tick + 1n, floor) ? readFloor(floor) : null;
    });
  }

  /**
   * Whether there is no floor within `drop` px below the point `ahead` px to its right.
   * @param {number} ahead @param {number} drop
   */
  ledgeAhead(ahead, drop) {
    return look(this, ({ mover, body, world, tick }) => Boolean(c.sure_mover_ledge_ahead(
      mover, body, world, tick, finite(ahead, "ahead"), finite(drop, "drop"))));
  }

  /** Every shape and cell of a zone that the last move touched, where its `zones` has only 8. */
  allZones() {
    return look(this, ({ result, world }) => zonesOfMove(result, world, this.tick));
  }

  /** The body, and the last move's contacts with their normals. @returns {Line[]} */
  debugLines() {
    return look(this, ({ mover, body, result }) => gather("SureLineFn", readLine,
      (take) => c.sure_debug_draw_mover(mover, body, result, take, 0)));
  }

  /**
   * A copy that moves on its own.
   * @param {WorldView} [world] the same one, if left out. To roll back a game and a mover in its
   *   `view`, give the view of the game's clone.
   * @returns {Mover}
   */
  clone(world) {
    const state = innerOf(this, Mover);
    const source = world ? innerOf(world, WorldView) : state.source;
    const twin = wrap(Mover, { source, bytes: state.bytes.slice() });
    twin.tick = this.tick;
    change(twin, () => {});
    return twin;
  }
}
