import { decodeBytes } from "./dom.js";
import { recolored } from "./painter.js";

/** @typedef {ImageBitmap | HTMLCanvasElement} Picture */

/**
 * Null for an image that is missing or that this browser cannot read.
 * @param {string | null} bytes
 * @param {number} [key] a colour that becomes transparent
 * @returns {Promise<Picture | null>}
 */
export async function loadPicture(bytes, key = 0) {
  if (bytes === null) return null;
  const image = await createImageBitmap(new Blob([decodeBytes(bytes)]), {
    colorSpaceConversion: "none",
  }).catch(() => null);
  if (!image || !key) return image;
  return recolored(image, (data, at) => {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === key >>> 8) data[at + 3] = 0;
  });
}

/** The product of two colours. @param {number} a @param {number} b */
export function multiplyColors(a, b) {
  const channel = (/** @type {number} */ shift) =>
    Math.round((((a >>> shift) & 255) * ((b >>> shift) & 255)) / 255) * 2 ** shift;
  return channel(24) + channel(16) + channel(8) + channel(0);
}

/** @type {WeakMap<Picture, Map<number, Picture>>} */
const tintedCopies = new WeakMap();

/** A picture multiplied by a colour, whose alpha is ignored. @param {Picture} picture */
export function tinted(picture, color = 0xffffffff) {
  const rgb = color >>> 8;
  if (rgb === 0xffffff) return picture;
  const copies = tintedCopies.get(picture) ?? new Map();
  if (!copies.has(rgb)) {
    tintedCopies.set(picture, copies.set(rgb, recolored(picture, (data, at) => {
      for (let i = 0; i < 3; i++) data[at + i] *= ((rgb >> (16 - 8 * i)) & 255) / 255;
    })));
  }
  return /** @type {Picture} */ (copies.get(rgb));
}
