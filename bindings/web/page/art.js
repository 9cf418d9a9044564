// Draws the level's baked layers, with their parallax, repeats, animation and moving platforms.
import { multiplyColors, tinted } from "./images.js";
import { cssColor } from "./painter.js";

/** @import { Point, World } from "../lib/index.js" */
/** @import { Layer, Sprite, SpriteExtras } from "./baked.js" */
/** @import { Picture } from "./images.js" */
/** @import { Painter } from "./painter.js" */
/** @import { Show } from "./show.js" */

const MOST_COPIES = 256;
const WHITE = 0xffffffff;

/** @param {NonNullable<SpriteExtras["frames"]>} frames @param {number} seconds */
function frameAt(frames, seconds) {
  let time = seconds % frames.reduce((sum, frame) => sum + frame.duration, 0);
  return frames.find((frame) => (time -= frame.duration) < 0) ?? frames[0];
}

/**
 * How far each copy of a layer that is in view lies from where it was placed, along one axis.
 * @param {Layer} layer @param {"x" | "y"} axis @param {number} start @param {number} length
 */
function shiftsOf({ anchor, parallax, repeat, sprites }, axis, start, length) {
  const shift = (start + length / 2 - anchor[axis]) * (1 - parallax[axis]);
  const period = repeat[axis];
  if (period <= 0 || !sprites.length) return [shift];
  const gap = start - sprites[0][axis === "x" ? 0 : 1] - shift;
  const first = Math.floor(gap / period);
  const count = Math.min(Math.ceil((gap + length) / period) - first, MOST_COPIES);
  return Array.from({ length: count }, (_, i) => shift + (first + i) * period);
}

export class Art {
  #painter;
  #world;
  #pictures;
  #show;

  /**
   * @param {Painter} painter @param {World} world @param {(Picture | null)[]} pictures
   * @param {Show} show
   */
  constructor(painter, world, pictures, show) {
    this.#show = show;
    this.#painter = painter;
    this.#world = world;
    this.#pictures = pictures;
  }

  /** @param {Layer} layer @param {number} ticks */
  draw(layer, ticks) {
    const { view, pen } = this.#painter;
    // The sprites are already cut to the clip, and only parallax moves them out of it.
    const clips = layer.clip.width > 0 && (layer.parallax.x !== 1 || layer.parallax.y !== 1);
    if (clips) {
      pen.save();
      pen.beginPath();
      pen.rect(...this.#painter.box(layer.clip));
      pen.clip();
    }
    for (const y of shiftsOf(layer, "y", view.y, view.height)) {
      for (const x of shiftsOf(layer, "x", view.x, view.width)) {
        const shift = { x, y };
        for (const sprite of layer.sprites) this.#drawIfSeen(sprite, shift, layer.tint, ticks);
      }
    }
    if (clips) pen.restore();
  }

  /** @param {Sprite} sprite @param {Point} shift @param {number} tint @param {number} ticks */
  #drawIfSeen(sprite, shift, tint, ticks) {
    const extras = sprite[9];
    const x = sprite[0] + shift.x;
    const y = sprite[1] + shift.y;
    const posedBy = extras?.thing ?? extras?.platform;
    // What rides a platform may be anywhere. Any other pose takes a sprite only a little way.
    if (!extras?.platform && !this.#isSeen(sprite, x, y, Boolean(posedBy || extras?.rotation))) {
      return;
    }
    if (posedBy) this.#drawPosed(sprite, posedBy, shift, tint, ticks);
    else this.#drawSprite(sprite, { x, y }, extras ?? {}, tint, ticks);
  }

  /** @param {Sprite} sprite @param {number} x @param {number} y @param {boolean} mayStray */
  #isSeen(sprite, x, y, mayStray) {
    const { view } = this.#painter;
    const reach = mayStray ? Math.max(sprite[2], sprite[3]) : 0;
    return x - reach < view.x + view.width && x + sprite[2] + reach > view.x &&
      y - reach < view.y + view.height && y + sprite[3] + reach > view.y;
  }

  /**
   * @param {Sprite} sprite @param {number} shape @param {Point} shift @param {number} tint
   * @param {number} ticks
   */
  #drawPosed(sprite, shape, shift, tint, ticks) {
    const [x, y, width, height, , , , , , extras = {}] = sprite;
    const pose = this.#show.pose(shape, ticks, { x, y, width, height }, extras);
    if (!pose) return;
    const corner = { x: pose.place.x + shift.x, y: pose.place.y + shift.y };
    if (this.#isSeen(sprite, corner.x, corner.y, true)) {
      this.#drawSprite(sprite, corner, { ...extras, ...pose }, tint, ticks);
    }
  }

  /**
   * @param {Sprite} sprite @param {Point} corner @param {SpriteExtras} extras
   * @param {number} tint @param {number} ticks
   */
  #drawSprite(sprite, corner, extras, tint, ticks) {
    const [, , width, height, still, x, y, cutWidth, cutHeight] = sprite;
    const place = { x: corner.x, y: corner.y, width, height };
    const color = multiplyColors(extras.color ?? WHITE, tint);
    const { image, source } = extras.frames
      ? frameAt(extras.frames, ticks / this.#world.tickRate)
      : { image: still, source: { x, y, width: cutWidth, height: cutHeight } };
    const picture = this.#pictures[image];
    if (picture) {
      this.#painter.image(tinted(picture, color), source, place, extras, (color & 255) / 255);
    } else if (image < 0) {
      this.#painter.fill(place, cssColor(color));
    }
  }
}
