// Draws in level pixels on the canvas, with every edge on a whole pixel so tiles have no seams.
import { element } from "./dom.js";

/** @import { Rect } from "../lib/index.js" */
/** @import { SpriteExtras } from "./baked.js" */

// What a hero of scale 1 is meant to see of the level.
const USUAL_VIEW_AREA = 480 * 270;
// The canvas is stretched by a whole number to stay within this, which keeps phones smooth.
const MOST_PIXELS = 2_200_000;
// It takes an edge that falls half way between pixels to the same side every time.
const NUDGE = 1 / 1024;

/** A frame may fill thousands of rectangles in a few colours. @type {Map<number, string>} */
const cssColors = new Map();

/** @param {number} color 0xRRGGBBAA */
export function cssColor(color) {
  let text = cssColors.get(color);
  if (!text) cssColors.set(color, (text = `#${color.toString(16).padStart(8, "0")}`));
  return text;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * A copy of an image with each pixel's four bytes changed.
 * @param {ImageBitmap | HTMLCanvasElement} image
 * @param {(bytes: Uint8ClampedArray, at: number) => void} change
 */
export function recolored(image, change) {
  const copy = element("canvas", { width: image.width, height: image.height });
  penOf(copy).drawImage(image, 0, 0);
  const pixels = penOf(copy).getImageData(0, 0, copy.width, copy.height);
  for (let at = 0; at < pixels.data.length; at += 4) change(pixels.data, at);
  penOf(copy).putImageData(pixels, 0, 0);
  return copy;
}

export class Painter {
  #canvas;
  #left = 0;
  #top = 0;
  zoom = 1;
  /** What is in view. @type {Rect} */
  view = { x: 0, y: 0, width: 1, height: 1 };

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.pen = penOf(canvas);
  }

  /** Fits the canvas to its box, and returns the size of the view. @param {number} scale */
  fit(scale) {
    const canvas = this.#canvas;
    const device = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
    const stretch = Math.max(1, Math.ceil(Math.sqrt((device[0] * device[1]) / MOST_PIXELS)));
    const [width, height] = device.map((side) => Math.max(1, Math.round(side / stretch)));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    // Art is only ever enlarged by a whole number, so that its pixels are all the same size.
    const zoom = Math.sqrt((width * height) / USUAL_VIEW_AREA) / scale;
    this.zoom = zoom >= 0.85 ? Math.floor(zoom + 0.4) : zoom;
    return { width: width / this.zoom, height: height / this.zoom };
  }

  #sky() {
    const sky = this.pen.createLinearGradient(0, 0, 0, this.#canvas.height * 0.7);
    sky.addColorStop(0, "#6fb1dc");
    sky.addColorStop(1, "#dff0e4");
    return sky;
  }

  /** Starts a frame. @param {Rect} view @param {number} background 0 for a sky */
  begin(view, background) {
    this.view = view;
    this.#left = Math.round(view.x * this.zoom);
    this.#top = Math.round(view.y * this.zoom);
    this.pen.fillStyle = background ? cssColor(background).slice(0, 7) : this.#sky();
    this.pen.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
  }

  /** @param {number} x @param {number} y @returns {[number, number]} */
  point(x, y) {
    const across = Math.round(x * this.zoom + NUDGE);
    const down = Math.round(y * this.zoom + NUDGE);
    return [across - this.#left, down - this.#top];
  }

  /** @param {Rect} rect @returns {[number, number, number, number]} */
  box({ x, y, width, height }) {
    const [left, top] = this.point(x, y);
    const [right, bottom] = this.point(x + width, y + height);
    return [left, top, right - left, bottom - top];
  }

  /** @param {Rect} rect @param {string} style */
  fill(rect, style) {
    this.pen.fillStyle = style;
    this.pen.fillRect(...this.box(rect));
  }

  /**
   * @param {CanvasImageSource} image
   * @param {Rect} source
   * @param {Rect} place
   * @param {SpriteExtras} [turn] its flips and rotation
   */
  image(image, source, place, { flipX, flipY, rotation = 0 } = {}, opacity = 1) {
    const { pen } = this;
    const [x, y, width, height] = this.box(place);
    const cut = /** @type {const} */ ([image, source.x, source.y, source.width, source.height]);
    pen.imageSmoothingEnabled = width < source.width;
    pen.globalAlpha = opacity;
    if (flipX || flipY || rotation) {
      pen.translate(x + width / 2, y + height / 2);
      pen.rotate((rotation * Math.PI) / 180);
      pen.scale(flipX ? -1 : 1, flipY ? -1 : 1);
      pen.drawImage(...cut, -width / 2, -height / 2, width, height);
      pen.resetTransform();
    } else {
      pen.drawImage(...cut, x, y, width, height);
    }
    pen.globalAlpha = 1;
  }
}
