import { gather } from "./bridge/callbacks.js";
import { bytesOf, finite, known, whole } from "./bridge/checks.js";
import { SurefootError } from "./bridge/error.js";
import { absolute, download } from "./bridge/load.js";
import { c, check, error, putBytes, scoped, u32 } from "./bridge/memory.js";
import { Native, innerOf, wrap } from "./bridge/native.js";
import { putRect } from "./bridge/values.js";
import { Crowd } from "./crowd.js";
import { Game, Player } from "./game.js";
import { momentOf } from "./game_state.js";
import { SureLevel } from "./generated/layouts.js";
import { readLevelData, readSprite } from "./generated/readers.js";
import { init } from "./init.js";
import { readTuning } from "./tuning.js";
import { World, WorldHandle } from "./world.js";

/** @import { Point, Rect } from "./bridge/checks.js" */
/** @import { PlayerOptions } from "./crowd.js" */
/** @import { GameOptions } from "./game.js" */
/** @import { LevelData, LevelImage, Sprite } from "./generated/readers.js" */
/** @import { Tuning } from "./tuning.js" */

/**
 * `illustrated` are the things that have a sprite, once that has been asked.
 * @typedef {{handle: WorldHandle, layerCount: number, illustrated?: Set<number>}} LevelState
 */

/**
 * An image's `url` is where `Level.load` would find it; otherwise it is the same as its `path`.
 * @typedef {Readonly<Omit<LevelData, "images"> & {images: (LevelImage & {url: string})[]}>}
 *   LevelFields
 */

/**
 * The constructor gives it the level's fields.
 * @type {new (state: LevelState) => Native<LevelState> & LevelFields}
 */
const LevelNative = /** @type {any} */ (Native);

/**
 * The address of its SureLevel, if it has such a layer.
 * @param {Level} level @param {number} layer
 */
function withLayer(level, layer) {
  const { handle, layerCount } = innerOf(level, Level);
  handle.read();
  whole(layer, "layer", 0, layerCount - 1);
  return handle.level;
}

/** @param {Level} level @param {Player} game */
function holderIn(level, game) {
  const holder = innerOf(game, Player);
  if (holder.world !== level.world) throw new RangeError("the game is in another level");
  return holder;
}

/** @param {Level} level */
function illustratedThings(level) {
  const sprites = level.layers.flatMap((_, layer) => level.sprites(layer));
  const shown = sprites.filter(({ image }) => image >= 0 && !level.images[image].missing);
  return new Set(shown.map(({ thing }) => thing));
}

/** A level from `surefoot pack`: a world to play in, its entities, and what to draw. */
export class Level extends LevelNative {
  /**
   * A level from the bytes of a pack. One that is cut off or altered is refused.
   * @param {Uint8Array} bytes
   */
  constructor(bytes) {
    const level = scoped(() =>
      check(c.sure_level_unpack(putBytes(bytesOf(bytes)), bytes.length, 0, 0, error)));
    const handle = new WorldHandle(u32(level + SureLevel.world), level);
    const { images, ...fields } = readLevelData(level);
    super({ handle, layerCount: fields.layers.length });
    Object.assign(this, fields, { images: images.map((image) => ({ ...image, url: image.path })) });
    /** It is sealed. You may change it. @readonly @type {World} */
    this.world = wrap(World, handle);
    /** The hero that it was packed with, already scaled. @readonly @type {Tuning} */
    this.tuning = readTuning(level + SureLevel.tuning);
  }

  /**
   * Fetches a pack, and loads the library too if `init` has not.
   * @param {string | URL} url in Node it may also be a path
   */
  static async load(url) {
    const address = await absolute(url);
    const [bytes] = await Promise.all([download(address), init()]);
    let level;
    try {
      level = new Level(new Uint8Array(/** @type {ArrayBuffer} */ (bytes)));
    } catch (failure) {
      if (failure instanceof SurefootError) failure.message = `${url}: ${failure.message}`;
      throw failure;
    }
    for (const image of level.images) {
      const path = image.path.split("/").map(encodeURIComponent).join("/");
      // A pack that a bundler has inlined as a `data:` URL has nothing beside it.
      if (URL.canParse(path, address)) image.url = new URL(path, address).href;
    }
    return level;
  }

  /**
   * The game that `surefoot play` plays. The tuning is the pack's unless another is given.
   * @param {Tuning} [tuning] @param {GameOptions & {spawn?: Point}} [options]
   */
  game(tuning = this.tuning, { spawn = this.spawn, ...options } = {}) {
    return new Game(this.world, tuning, spawn, options);
  }

  /** The same for several players. @param {Partial<PlayerOptions>[]} players */
  crowd(players) {
    return new Crowd(this.world, players.map(
      ({ tuning = this.tuning, spawn = this.spawn, ...rest }) => ({ tuning, spawn, ...rest })));
  }

  /**
   * The sprites of a layer that show in a view, in order. Parallax, repeats, tint, animation and
   * moving platforms are applied: subtract the view's corner from each destination, and draw.
   * @param {number} layer an index into `layers`
   * @param {Rect} view
   * @param {{game?: Player, alpha?: number, ticks?: number}} [options] with a game, its things are
   *   as it has left them at the clock's `alpha`; without, `ticks` is the moment to show
   * @returns {Sprite[]}
   */
  draw(layer, view, options = {}) {
    const { game, alpha = 1, ticks = 0 } = known(options, ["game", "alpha", "ticks"]);
    const level = withLayer(this, layer);
    return gather("SureSpriteFn", readSprite, (take) => {
      if (game) {
        const place = holderIn(this, game).open();
        c.sure_level_draw_game(level, layer, putRect(view), momentOf(place, alpha), place.game,
          place.def, take, 0);
      } else {
        c.sure_level_draw(level, layer, putRect(view), finite(ticks, "ticks"), take, 0);
      }
    });
  }

  /**
   * The rectangles to fill that draw the things which have no sprite. They go behind the hero.
   * @param {Rect} view @param {Player} game @param {number} [alpha] the clock's
   */
  drawThings(view, game, alpha = 1) {
    holderIn(this, game);
    const illustrated = (innerOf(this, Level).illustrated ??= illustratedThings(this));
    return game.drawThings(view,
      { alpha, tileSize: this.tileSize.y, hasArt: (id) => illustrated.has(id) });
  }

  /**
   * Every sprite of a layer once, as it was placed, for a renderer that keeps its own list and
   * applies the layer's settings, the frames and `game.pose` itself.
   * @param {number} layer @returns {Sprite[]}
   */
  sprites(layer) {
    const level = withLayer(this, layer);
    return gather("SureSpriteFn", readSprite,
      (take) => c.sure_level_sprites(level, layer, take, 0));
  }

  /** Frees it and its world now, without waiting for the garbage collector. */
  dispose() {
    this.world.dispose();
  }
}
