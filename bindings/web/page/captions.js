// The words around the picture: signs, the count of pickups, the time, and the line of help.
import { byId, showText } from "./dom.js";

/** @import { Hero, Rect, StepResult } from "../lib/index.js" */
/** @import { Session } from "./session.js" */

const BANNER_SECONDS = 6;
const SIGN_REACH = 1.25; // heights of the hero

/** @param {Rect} rect @param {Hero} hero */
function distanceTo(rect, { bounds }) {
  const [x, y] = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
  return Math.max(rect.x - x, x - rect.x - rect.width, rect.y - y, y - rect.y - rect.height);
}

export class Captions {
  #session;
  /** When the goal was reached, in seconds. @type {number | null} */
  #finish = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { name, bindings } = session.baked;
    document.title = name;
    showText(byId("name"), name);
    const keysOf = (/** @type {string} */ action) =>
      bindings[action].filter((control) => !control.includes("_")).join(" / ");
    showText(byId("help"), ["left", "right", "jump", "dash", "sprint", "up", "down"].filter(keysOf)
      .map((action) => `${action}: ${keysOf(action)}`).join("\u2003"));
  }

  get #seconds() {
    return this.#session.game.tick / this.#session.world.tickRate;
  }

  cut() {
    this.#finish = null;
    byId("sprint").hidden = !this.#session.tuning.get("run.sprint_speed");
  }

  /** @param {StepResult} result */
  tick({ events }) {
    if (events.includes("goal")) this.#finish ??= this.#seconds;
  }

  #message() {
    if (this.#finish !== null && this.#seconds < this.#finish + BANNER_SECONDS) {
      return `You made it!\n${this.#finish.toFixed(2)} s`;
    }
    const { hero } = this.#session.game;
    const near = this.#session.baked.signs
      .filter((sign) => distanceTo(sign.bounds, hero) < SIGN_REACH * hero.height)
      .sort((a, b) => distanceTo(a.bounds, hero) - distanceTo(b.bounds, hero));
    return near[0]?.text ?? "";
  }

  /** @param {boolean} paused */
  draw(paused) {
    showText(byId("message"), paused ? "Paused" : this.#message());
    const { game, world } = this.#session;
    showText(byId("pickups"), world.pickups ? `Pickups ${game.pickups}/${world.pickups}` : "");
    showText(byId("score"), `${(this.#finish ?? this.#seconds).toFixed(1)} s`);
  }
}
