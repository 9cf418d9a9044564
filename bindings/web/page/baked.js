// What `surefoot export` writes into the page; see app/export/. Bytes are in base64, and
// colours are 0xRRGGBBAA.

/** @import { CameraOptions, Clip, Point, Rect } from "../lib/index.js" */

/**
 * Its place, image (-1 for a plain colour), source, and whatever else is not the usual.
 * @typedef {[x: number, y: number, width: number, height: number, image: number,
 *   ...source: [number, number, number, number], extras?: SpriteExtras]} Sprite
 */

/**
 * @typedef {object} SpriteExtras
 * @property {number} [color]
 * @property {boolean} [flipX]
 * @property {boolean} [flipY]
 * @property {number} [rotation] degrees
 * @property {number} [platform] the id of the shape that it rides
 * @property {number} [thing] the id of the thing that it shows
 * @property {{image: number, source: Rect, duration: number}[]} [frames]
 */

/**
 * @typedef {object} Layer
 * @property {number} tint
 * @property {Point} parallax
 * @property {Point} anchor
 * @property {Point} repeat
 * @property {Rect} clip it shows only here; 0 by 0 for anywhere
 * @property {boolean} inFront
 * @property {Sprite[]} sprites
 */

/**
 * @typedef {object} Sheet
 * @property {string | null} image
 * @property {number} scale
 * @property {boolean} fitsBody the scale follows the height of the body
 * @property {{source: Rect, offset: Point, duration: number, above?: number}[]} frames `above` is
 *   the index of the frame to draw over this one
 * @property {Clip[]} clips
 */

/**
 * @typedef {object} Baked
 * @property {string} wasm
 * @property {string} name
 * @property {string} options how the level was loaded, for a replay's header
 * @property {string} world
 * @property {Point} spawn
 * @property {Rect} bounds
 * @property {{bounds: Rect}[]} rooms
 * @property {number} roomSlide seconds
 * @property {number} scale
 * @property {string} preset
 * @property {Record<string, string>} tuning before scaling
 * @property {string} characterName
 * @property {string | null} characterFile
 * @property {CameraOptions} camera
 * @property {Record<string, string[]>} bindings
 * @property {number} deadZone
 * @property {Sheet} sheet
 * @property {{number: number, rate: number, channels: number, samples: string}[]} sounds numbered
 *   as in app/scene/stirs.h
 * @property {number} background
 * @property {number} tileSize
 * @property {boolean} plain there is too little art to show the ground, so shapes stand in for it
 * @property {number[]} unpictured ids of shapes that are drawn plain even among art
 * @property {string} thingHasArt a byte, 0 or 1, for each index of an id
 * @property {{bytes: string | null, key: number}[]} images
 * @property {Layer[]} layers
 * @property {{bounds: Rect, text: string}[]} signs
 */

export {};
