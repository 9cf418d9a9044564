import { finite, textOf, whole } from "./bridge/checks.js";
import {
  allocate, c, heap, i32, putText, reserveZeros, scoped, set32, setF64,
} from "./bridge/memory.js";
import { Handle } from "./bridge/native.js";
import { putPoint, returned, writePoint, writeRect } from "./bridge/values.js";
import { SureAnimator, SureClip, SureFrame, SurePose, SureSheet } from "./generated/layouts.js";
import { CLIP_ORDER_NAMES, GRAVITY_NAMES } from "./generated/names.js";
import { readPose } from "./generated/readers.js";

/** @import { Point, Rect } from "./bridge/checks.js" */
/** @import { ClipOrder, Gravity } from "./generated/names.js" */

/**
 * @typedef {object} Clip a named run of frames
 * @property {string} name
 * @property {number} first
 * @property {number} count
 * @property {ClipOrder} [order]
 * @property {number} [repeat] passes before it rests; 0, the default, loops for ever
 */

// An animator is one block: a SureAnimator and a SureSheet, and then the sheet's frames, its clips
// and their names. Only the durations of the frames are there, since JavaScript has the rest.
const SHEET = SureAnimator.SIZE;
const FRAMES = Math.ceil((SHEET + SureSheet.SIZE) / SureFrame.SIZE) * SureFrame.SIZE;

/** @param {number} at @param {Clip} clip @param {number} frameCount */
function writeClip(at, { first, count, order = "forward", repeat = 0 }, frameCount) {
  set32(at + SureClip.first, whole(first, "first", 0, frameCount - 1));
  set32(at + SureClip.count, whole(count, "count", 1, frameCount - first));
  set32(at + SureClip.order, CLIP_ORDER_NAMES.value(order));
  set32(at + SureClip.repeat, whole(repeat, "repeat", 0));
}

/** @param {{duration: number}[]} frames @param {Clip[]} clips */
function createAnimator(frames, clips) {
  const names = clips.map(({ name }) =>
    new TextEncoder().encode(textOf(name, "name").replaceAll("\0", "") + "\0"));
  const clipsOffset = FRAMES + frames.length * SureFrame.SIZE;
  const namesOffset = clipsOffset + clips.length * SureClip.SIZE;
  const block = allocate(names.reduce((size, name) => size + name.length, namesOffset));
  const handle = new Handle("Animator", block, free);

  set32(block + SHEET + SureSheet.frames, block + FRAMES);
  set32(block + SHEET + SureSheet.frame_count, frames.length);
  set32(block + SHEET + SureSheet.clips, block + clipsOffset);
  set32(block + SHEET + SureSheet.clip_count, clips.length);
  for (const [index, { duration }] of frames.entries()) {
    const at = block + FRAMES + index * SureFrame.SIZE;
    setF64(at + SureFrame.duration, finite(duration, "duration"));
  }
  let name = block + namesOffset;
  for (const [index, clip] of clips.entries()) {
    const at = block + clipsOffset + index * SureClip.SIZE;
    writeClip(at, clip, frames.length);
    set32(at + SureClip.name, name);
    heap().set(names[index], name);
    name += names[index].length;
  }
  return handle;
}

/** @param {number} block */
function free(block) {
  c.free(block);
}

/**
 * Where a frame goes in the world: flip it, stretch it to the destination, then turn it.
 * @param {{source: Rect, offset: Point}} frame it faces right; `offset` is from the feet
 * @param {Point & {facing: number, gravity?: Gravity}} hero
 */
export function framePose({ source, offset }, hero, scale = 1) {
  return scoped(() => {
    const frame = reserveZeros(SureFrame.SIZE);
    writeRect(frame + SureFrame.source, source);
    writePoint(frame + SureFrame.offset, offset);
    const gravity = GRAVITY_NAMES.value(hero.gravity ?? "down");
    return returned(SurePose.SIZE, readPose, (at) => c.sure_frame_pose(at, frame, putPoint(hero),
      whole(hero.facing, "facing"), gravity, finite(scale, "scale")));
  });
}

/**
 * Says which frame of a sheet to draw.
 * @template {{duration: number}} Frame your own description of a frame; the duration is in seconds
 */
export class Animator {
  #frames;
  #clips;
  #handle;

  /** @param {Frame[]} frames @param {Clip[]} clips */
  constructor(frames, clips) {
    this.#frames = [...frames];
    this.#clips = [...clips];
    this.#handle = createAnimator(this.#frames, this.#clips);
  }

  /**
   * Starts the clip that best fits a name, such as a hero's state, unless it is playing.
   * @param {string} name
   */
  play(name) {
    const at = this.#handle.write();
    scoped(() => c.sure_animator_play(at, at + SHEET, putText(name, "name")));
  }

  /** @param {number} seconds */
  advance(seconds) {
    c.sure_animator_advance(this.#handle.write(), finite(seconds, "seconds"));
  }

  /** The one that is playing. @returns {Clip | undefined} */
  get clip() {
    return this.#clips[i32(this.#handle.read() + SureAnimator.clip)];
  }

  /** @returns {Frame | undefined} */
  get frame() {
    const at = this.#handle.read();
    const frame = c.sure_animator_frame(at, at + SHEET);
    return frame ? this.#frames[(frame - at - FRAMES) / SureFrame.SIZE] : undefined;
  }

  /** Whether a clip that does not loop has played to its end. */
  get finished() {
    const at = this.#handle.read();
    return Boolean(c.sure_animator_finished(at, at + SHEET));
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    this.#handle.dispose();
  }
}
