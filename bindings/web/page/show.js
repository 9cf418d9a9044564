// The hero and the things as they are seen. show.c decides how they move.
import { call, native } from "../lib/bridge.js";
import { rectOf } from "../lib/checks.js";
import { Animator, Game, World } from "../lib/index.js";
import { cssColor } from "./painter.js";

/** @import { Hero, Point, Rect } from "../lib/index.js" */
/** @import { Sheet, SpriteExtras } from "./baked.js" */
/** @import { Picture } from "./images.js" */
/** @import { Painter } from "./painter.js" */

export class Show {
  #sheet;
  #picture;
  #animator;
  /** Of the sprite, against the size that it was exported at. */
  growth = 1;

  /** @param {Sheet} sheet @param {Picture | null} picture */
  constructor(sheet, picture) {
    this.#sheet = sheet;
    this.#picture = picture;
    this.#animator = new Animator(sheet.frames, sheet.clips);
  }

  /** Shows a game that has just begun. @param {Game} game */
  cut(game) {
    call("show_cut", native(game, Game), native(game.world, World),
      native(this.#animator, Animator));
  }

  /**
   * Follows a step.
   * @param {Game} game @param {Uint8Array} sounds their numbers
   * @returns {number[]} those to be heard
   */
  tick(game, sounds) {
    return call("show_tick", native(game, Game), native(this.#animator, Animator), sounds,
      sounds.length);
  }

  /**
   * Where the sprite of a thing or a platform goes; undefined while the thing is not there.
   * @param {number} thing @param {number} ticks @param {Rect} placed @param {SpriteExtras} turn
   * @returns {{place: Rect, flipX: boolean, rotation: number} | undefined}
   */
  pose(thing, ticks, placed, { flipX = false, rotation = 0 }) {
    return call("show_pose", thing, ticks, rectOf(placed), flipX, rotation);
  }

  /**
   * Draws the things that have no art.
   * @param {Painter} painter @param {number} ticks @param {number} tileSize
   * @param {Uint8Array} hasArt as in Baked
   */
  drawThings(painter, ticks, tileSize, hasArt) {
    const area = rectOf(painter.view);
    for (const rect of call("show_things", area, ticks, tileSize, hasArt, hasArt.length)) {
      painter.fill(rect, cssColor(rect.color));
    }
  }

  /** @param {number} alpha @returns {Point} */
  feet(alpha) {
    return call("show_feet", alpha);
  }

  /**
   * @param {Painter} painter @param {Hero} hero @param {Point} feet where to draw them
   * @param {number} alpha @param {number} dt
   */
  draw(painter, hero, feet, alpha, dt) {
    const { frame } = this.#animator;
    if (this.#picture && frame) {
      const scale = this.#sheet.scale * (this.#sheet.fitsBody ? this.growth : 1);
      for (let layer = frame; layer; layer = this.#sheet.frames[layer.above ?? -1]) {
        const rect = rectOf({ ...layer.source, ...layer.offset });
        const pose = call("show_place", rect, scale, feet.x, feet.y);
        painter.image(this.#picture, layer.source, pose.place, pose);
      }
    } else {
      const { x, y } = hero.bounds;
      painter.fill({ ...hero.bounds, x: x + feet.x - hero.x, y: y + feet.y - hero.y }, "#f08a3c");
    }
    for (const particle of call("show_particles", (alpha - 1) * dt)) {
      painter.fill(particle.place, cssColor(particle.color));
    }
  }
}
