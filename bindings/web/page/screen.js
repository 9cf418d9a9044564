// Puts the picture and the captions that C makes on the screen.
import { byId, showText } from "./dom.js";

/** @import { Core } from "./core.js" */

// By CaptionKind in app/scene/scene.h. The count stays in the header.
const CAPTION_IDS = ["pickups", "checkpoint", "message", "goal"];
const CAPTION_MARGIN = 4; // px

// C draws every pixel itself, so a slow device gets fewer and larger ones.
const MOST_PIXELS = 1280 * 800;
const FEWEST_PIXELS = 480 * 270;
const DRAWING_BUDGET = 8; // ms: half of a frame at 60 a second
const SLOW_FRAMES = 20; // how many more slow frames than fast ones it takes

export class Screen {
  #core;
  #canvas = /** @type {HTMLCanvasElement} */ (byId("view"));
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
  #stage = new DOMRect();
  #mostPixels = MOST_PIXELS;
  #slowFrames = 0;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
    core.on.show_picture = (at, width, height, grain) =>
      this.#showPicture(at, width, height, grain);
    core.on.show_caption = (kind, text, x, y, opacity) =>
      this.#showCaption(byId(CAPTION_IDS[kind]), core.text(text), x, y, opacity);
    core.on.show_time = (tick, seconds, isWhole) => {
      showText(byId("score"), isWhole ? `${seconds.toFixed(1)} s` : "untimed");
      byId("score").dataset.tick = String(tick);
    };
  }

  /** @param {number} at @param {number} width @param {number} height @param {number} grain */
  #showPicture(at, width, height, grain) {
    const canvas = this.#canvas;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    canvas.style.width = `${(width * grain) / devicePixelRatio}px`;
    canvas.style.height = `${(height * grain) / devicePixelRatio}px`;
    const { buffer, byteOffset, length } = this.#core.bytes(at, 4 * width * height);
    const pixels = new Uint8ClampedArray(buffer, byteOffset, length);
    this.#pen.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  /**
   * The middle of its bottom edge goes as near to x, y as keeps it on the stage.
   * @param {HTMLElement} caption @param {string} text
   * @param {number} x @param {number} y @param {number} opacity
   */
  #showCaption(caption, text, x, y, opacity) {
    showText(caption, text);
    if (!text || !caption.classList.contains("caption")) return;
    /** @param {string} wanted @param {number} room */
    const within = (wanted, room) =>
      `clamp(${CAPTION_MARGIN}px, ${wanted}, ${room - CAPTION_MARGIN}px - 100%)`;
    const left = within(`${x / devicePixelRatio}px - 50%`, this.#stage.width);
    const top = within(`${y / devicePixelRatio}px - 100%`, this.#stage.height);
    Object.assign(caption.style, { transform: `translate(${left}, ${top})`, opacity });
  }

  /** @param {number} milliseconds that a frame took to draw */
  #keepPace(milliseconds) {
    this.#slowFrames = Math.max(0, this.#slowFrames + (milliseconds > DRAWING_BUDGET ? 1 : -1));
    if (this.#slowFrames >= SLOW_FRAMES) {
      this.#mostPixels = Math.max(FEWEST_PIXELS, this.#mostPixels / 2);
      this.#slowFrames = 0;
    }
  }

  draw() {
    const stage = (this.#stage = byId("stage").getBoundingClientRect());
    const framed = byId("framed").getBoundingClientRect();
    if (stage.width < 1 || stage.height < 1) return;
    const lengths = [stage.width, stage.height, framed.left - stage.left,
      stage.right - framed.right, stage.bottom - framed.bottom];
    const start = performance.now();
    this.#core.must("draw", ...lengths.map((length) => Math.ceil(length * devicePixelRatio)),
      this.#mostPixels);
    this.#keepPace(performance.now() - start);
  }
}
