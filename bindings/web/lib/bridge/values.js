// The structs whose shape in JavaScript is not simply their fields.
import { SURE_EVENT_MOVE, SURE_MAX_COORDINATE } from "../generated/constants.js";
import {
  SureBody, SureBodyDef, SureEntity, SureGeometry, SureId, SureProperty, SureRect, SureRoom,
  SureStepResult, SureTunable, SureTunableWord, SureVec2,
} from "../generated/layouts.js";
import {
  GEOMETRY_TYPE_NAMES, MOVE_EVENT_NAMES, PROPERTY_TYPE_NAMES, STEP_EVENT_NAMES,
} from "../generated/names.js";
import { BODY_OPTIONS } from "../generated/options.js";
import { finite, within } from "./checks.js";
import {
  c, check, error, f64, i32, putList, readList, readText, reserve, set32, setF64, u32,
} from "./memory.js";
import { applyOptions } from "./options.js";

export { readButtons } from "./buttons.js";

/** @import { MoveEvent, StepEvent } from "../generated/names.js" */
/** @typedef {import("./buttons.js").HeldButtons} HeldButtons */
/** @typedef {import("./checks.js").Point} Point */
/** @typedef {import("./checks.js").Rect} Rect */

/** @typedef {Exclude<StepEvent, "move"> | MoveEvent | (string & {})} EventName */

/**
 * @typedef {{type: "box", box: Rect} | {type: "circle", center: Point, radius: number}
 *   | {type: "polygon" | "polyline", points: Point[]}} Geometry
 */

/**
 * An LDtk field or a Tiled property. A class is an object of its members.
 * @typedef {null | boolean | number | string | Point | PropertyList | Properties} Property
 */
/** @typedef {Property[]} PropertyList */
/** @typedef {{[name: string]: Property}} Properties */

/**
 * A line to draw, with its colour as 0xRRGGBBAA.
 * @typedef {{from: Point, to: Point, color: number}} Line
 */

// An id is one whole number: its generation, above this many indices. A player's is below 0.
const ID_INDICES = 2 ** 26;

const ORIGIN = { x: 0, y: 0 };

/** @param {number} at @returns {Point} */
export function readPoint(at) {
  return { x: f64(at + SureVec2.x), y: f64(at + SureVec2.y) };
}

/** @param {number} at @param {Point} point */
export function writePoint(at, point) {
  setF64(at + SureVec2.x, finite(point?.x, "x"));
  setF64(at + SureVec2.y, finite(point?.y, "y"));
  return at;
}

/** @param {Point} point */
export function putPoint(point) {
  return writePoint(reserve(SureVec2.SIZE), point);
}

/** A point that a body can be at. @param {Point} feet */
export function putFeet(feet) {
  within(feet?.x, "x", -SURE_MAX_COORDINATE, SURE_MAX_COORDINATE);
  within(feet?.y, "y", -SURE_MAX_COORDINATE, SURE_MAX_COORDINATE);
  return putPoint(feet);
}

/** @param {Point[]} points @returns {[first: number, count: number]} */
export function putPoints(points) {
  const list = [...points];
  return [putList(list, SureVec2.SIZE, writePoint), list.length];
}

/** @param {number} at @returns {Rect} */
export function readRect(at) {
  return {
    x: f64(at + SureRect.x),
    y: f64(at + SureRect.y),
    width: f64(at + SureRect.width),
    height: f64(at + SureRect.height),
  };
}

/** @param {number} at @param {Rect} rect */
export function writeRect(at, rect) {
  writePoint(at + SureRect.x, rect);
  setF64(at + SureRect.width, finite(rect.width, "width"));
  setF64(at + SureRect.height, finite(rect.height, "height"));
  return at;
}

/** @param {Rect} rect */
export function putRect(rect) {
  return writeRect(reserve(SureRect.SIZE), rect);
}

/**
 * Reads the struct that a function returns.
 * @template Value
 * @param {number} size @param {(at: number) => Value} read @param {(at: number) => void} call
 */
export function returned(size, read, call) {
  const at = reserve(size);
  call(at);
  return read(at);
}

/** @param {number} at */
export function readId(at) {
  const index = u32(at + SureId.index);
  if (index >= ID_INDICES) return -1 - c.sure_crowd_player(at);
  return u32(at + SureId.generation) * ID_INDICES + index;
}

/** The player that an id stands for, or -1. @param {number} id */
export function playerOfId(id) {
  return finite(id, "id") < 0 ? -1 - id : -1;
}

/** @param {number} id */
export function putId(id) {
  const number = finite(id, "id") > 0 && id <= Number.MAX_SAFE_INTEGER ? id : 0;
  const at = reserve(SureId.SIZE);
  set32(at + SureId.index, number % ID_INDICES);
  set32(at + SureId.generation, number / ID_INDICES);
  return at;
}

/** @param {number} at @param {Point} offset by which to move it @returns {Geometry} */
export function readGeometry(at, offset = ORIGIN) {
  /** @template {Point} Placed @param {Placed} placed */
  const moved = (placed) => ({ ...placed, x: placed.x + offset.x, y: placed.y + offset.y });
  const type = GEOMETRY_TYPE_NAMES.name(i32(at + SureGeometry.type));
  if (type === "box") return { type, box: moved(readRect(at + SureGeometry.box)) };
  if (type === "circle") {
    const center = moved(readPoint(at + SureGeometry.center));
    return { type, center, radius: f64(at + SureGeometry.radius) };
  }
  const count = i32(at + SureGeometry.point_count);
  const points = readList(u32(at + SureGeometry.points), count, SureVec2.SIZE, readPoint);
  return { type, points: points.map(moved) };
}

/** The SureGeometry of an outline. @param {number} at @param {Geometry} geometry */
export function writeGeometry(at, geometry) {
  GEOMETRY_TYPE_NAMES.value(geometry.type);
  if (geometry.type === "box") {
    const { x, y, width, height } = readRect(putRect(geometry.box));
    c.sure_box(at, x, y, width, height);
  } else if (geometry.type === "circle") {
    const { x, y } = readPoint(putPoint(geometry.center));
    c.sure_circle(at, x, y, finite(geometry.radius, "radius"));
  } else if (geometry.type === "polygon") {
    c.sure_polygon(at, ...putPoints(geometry.points));
  } else {
    c.sure_polyline(at, ...putPoints(geometry.points));
  }
  return at;
}

/**
 * Prepares a SureBody.
 * @param {number} at @param {import("../generated/options.js").BodyOptions} body
 * @param {number} tickRate
 */
export function writeBody(at, body, tickRate) {
  const def = reserve(SureBodyDef.SIZE);
  c.sure_body_def_default(def);
  check(c.sure_body_prepare(at, applyOptions(def, BODY_OPTIONS, body), tickRate, error));
  return at;
}

/** @param {import("../generated/options.js").BodyOptions} body @param {number} tickRate */
export function putBody(body, tickRate) {
  return writeBody(reserve(SureBody.SIZE), body, tickRate);
}

/** What a SureLineFn is given. @param {number} from @param {number} to @param {number} color */
export function readLine(from, to, color) {
  return { from: readPoint(from), to: readPoint(to), color: color >>> 0 };
}

/** Both sets of a step's events, as one list. @param {number} at @returns {EventName[]} */
export function readEvents(at) {
  const bits = u32(at + SureStepResult.events);
  const events = STEP_EVENT_NAMES.list(bits & ~SURE_EVENT_MOVE);
  const more = u32(at + SureStepResult.move_events);
  return more ? [...events, ...MOVE_EVENT_NAMES.list(more)] : events;
}

/** @param {number} tunable */
export function readWords(tunable) {
  const words = [];
  let at = u32(tunable + SureTunable.words) + SureTunableWord.text;
  for (; u32(at); at += SureTunableWord.SIZE) words.push(readText(at));
  return words;
}

/** @param {number} first @param {number} count */
function readNamed(first, count) {
  return readList(first, count, SureProperty.SIZE,
    (at) => /** @type {const} */ ([readText(at + SureProperty.name), readProperty(at)]));
}

/** @param {number} at @returns {Property} */
function readProperty(at) {
  switch (PROPERTY_TYPE_NAMES.name(i32(at + SureProperty.type))) {
    case "null":
      return null;
    case "bool":
      return f64(at + SureProperty.number) !== 0;
    case "number":
      return f64(at + SureProperty.number);
    case "text":
      return readText(at + SureProperty.text);
    case "point":
      return readPoint(at + SureProperty.point);
    case "list": {
      const items = readNamed(u32(at + SureProperty.items), i32(at + SureProperty.item_count));
      const isClass = items.some(([name]) => name !== "");
      return isClass ? Object.fromEntries(items) : items.map(([, value]) => value);
    }
  }
}

/** @param {number} at @returns {Properties} */
export function readEntityProperties(at) {
  const count = i32(at + SureEntity.property_count);
  return Object.fromEntries(readNamed(u32(at + SureEntity.properties), count));
}

/** @param {number} at @returns {Properties} */
export function readRoomProperties(at) {
  const count = i32(at + SureRoom.property_count);
  return Object.fromEntries(readNamed(u32(at + SureRoom.properties), count));
}
