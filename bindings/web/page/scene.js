// The picture of a session: the camera, the level and the hero. It never changes the game.
import { Camera } from "../lib/index.js";
import { Art } from "./art.js";
import { decodeBytes } from "./dom.js";
import { loadPicture } from "./images.js";
import { Painter } from "./painter.js";
import { drawShapes } from "./shapes.js";
import { Show } from "./show.js";

/** @import { StepResult } from "../lib/index.js" */
/** @import { Target } from "../lib/camera.js" */
/** @import { Picture } from "./images.js" */
/** @import { Session } from "./session.js" */

export class Scene {
  #session;
  #painter;
  #art;
  #show;
  #camera;
  #rooms;
  #exportedHeight;
  #unpictured;
  #thingHasArt;
  #previous;

  /** @param {Session} session @param {HTMLCanvasElement} canvas */
  static async load(session, canvas) {
    const { sheet, images } = session.baked;
    const [hero, ...pictures] = await Promise.all([
      loadPicture(sheet.image), ...images.map(({ bytes, key }) => loadPicture(bytes, key)),
    ]);
    return new Scene(session, new Painter(canvas), hero, pictures);
  }

  /**
   * @param {Session} session @param {Painter} painter
   * @param {Picture | null} hero @param {(Picture | null)[]} pictures
   */
  constructor(session, painter, hero, pictures) {
    const { baked } = session;
    this.#session = session;
    this.#painter = painter;
    this.#show = new Show(baked.sheet, hero);
    this.#art = new Art(painter, session.world, pictures, this.#show);
    this.#camera = new Camera(1, 1, baked.camera);
    this.#rooms = baked.rooms.map(({ bounds }) => bounds);
    this.#exportedHeight = session.tuning.get("body.height");
    this.#previous = session.game.hero;
    const unreadable = baked.images.some(({ bytes }, i) => bytes !== null && !pictures[i]);
    this.#unpictured = baked.plain || unreadable ? null : new Set(baked.unpictured);
    this.#thingHasArt = decodeBytes(unreadable ? "" : baked.thingHasArt);
  }

  /** Tells the camera the hero's size and room. @param {Target} target */
  #aimCamera(target) {
    const { game, baked } = this.#session;
    this.#camera.body = { width: game.hero.width, height: game.hero.height };
    this.#camera.enterRoom(this.#rooms, target, baked.roomSlide);
  }

  #snapCamera() {
    const { game, baked } = this.#session;
    this.#camera.limits = baked.bounds; // for a hero who is in no room
    this.#aimCamera(game.hero);
    this.#camera.snap(game.hero);
  }

  /** Shows a game that has just begun. The camera stays put if the hero did. */
  cut() {
    const { game, tuning } = this.#session;
    this.#show.growth = tuning.get("body.height") / this.#exportedHeight;
    this.#show.cut(game);
    if (game.hero.x !== this.#previous.x || game.hero.y !== this.#previous.y) {
      this.#snapCamera();
    }
    this.#previous = game.hero;
  }

  /**
   * Follows a step, and returns the numbers of the sounds to be heard, of those that there are.
   * @param {StepResult} result @param {Uint8Array} sounds
   */
  tick({ events, things }, sounds) {
    const { game, world, baked } = this.#session;
    const { x, y, gravity } = game.hero;
    if (events.includes("respawn")) {
      this.#snapCamera();
      this.#camera.shake(4 * baked.scale, 0.3);
    } else if (things.some(({ event }) => event === "portal")) {
      this.#snapCamera();
    } else {
      // How it really moved, since its own velocity leaves out that of a platform.
      const rate = world.tickRate;
      const from = gravity === this.#previous.gravity ? this.#previous : game.hero;
      const target = { x, y, vx: (x - from.x) * rate, vy: (y - from.y) * rate, gravity };
      this.#aimCamera(target);
      this.#camera.follow(target, 1 / rate);
    }
    this.#previous = game.hero;
    return this.#show.tick(game, sounds);
  }

  #fitCamera() {
    const size = this.#painter.fit(this.#session.baked.scale);
    if (size.width !== this.#camera.width || size.height !== this.#camera.height) {
      Object.assign(this.#camera, size);
      this.#snapCamera();
    }
  }

  /** @param {number} alpha the clock's */
  draw(alpha) {
    const { game, world, baked } = this.#session;
    const ticks = Math.max(0, game.tick - 1 + alpha);
    const unpictured = this.#unpictured;
    this.#fitCamera();
    const { view, feet } =
      this.#camera.pixelView(alpha, this.#painter.zoom, this.#show.feet(alpha));
    this.#painter.begin(view, baked.background);
    for (const layer of baked.layers) if (!layer.inFront) this.#art.draw(layer, ticks);
    if (unpictured?.size !== 0) {
      drawShapes(this.#painter, world, ticks, baked.tileSize / 16 || 1,
        ({ id, column }) => unpictured?.has(id) ?? (column >= 0 || !world.thing(id)));
    }
    this.#show.drawThings(this.#painter, ticks, baked.tileSize, this.#thingHasArt);
    this.#show.draw(this.#painter, game.hero, feet, alpha, 1 / world.tickRate);
    for (const layer of baked.layers) if (layer.inFront) this.#art.draw(layer, ticks);
  }
}
