// Plain shapes, for whatever has no art.

/** @import { Outline, Point, Rect, Role, World } from "../lib/index.js" */
/** @import { Painter } from "./painter.js" */

/** @type {Record<Role, string>} */
const ROLE_COLORS = {
  solid: "#4a3f4c", one_way: "#b9824c", ladder: "#d09a5b", hazard: "#d9484b", goal: "#ffcb45",
  checkpoint: "#3fc1c9", zone: "#0000",
};
const MOST_PARTS = 1000; // rungs or thorns in one box

/**
 * How far a shape has moved after a number of ticks that may have a fraction.
 * @param {World} world @param {number} id @param {number} ticks
 */
function offsetAt(world, id, ticks) {
  const [from, to] = [0, 1].map((next) => world.offset(id, Math.floor(ticks) + next));
  const share = ticks % 1;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Painter} painter @param {Point[]} points */
function tracePoints(painter, points) {
  painter.pen.beginPath();
  for (const { x, y } of points) painter.pen.lineTo(...painter.point(x, y));
}

/** @typedef {(painter: Painter, box: Rect, unit: number, color: string) => void} BoxDrawer */

/** @type {BoxDrawer} */
function drawLadder(painter, box, unit, color) {
  const [x, width] = [box.x + box.width / 8, (box.width * 3) / 4];
  for (const left of [x, x + width - 2 * unit]) {
    painter.fill({ ...box, x: left, width: 2 * unit }, color);
  }
  for (let rung = 0; rung < Math.min(box.height / (8 * unit), MOST_PARTS); rung++) {
    painter.fill({ x, y: box.y + (8 * rung + 1) * unit, width, height: 2 * unit }, color);
  }
}

/** @type {BoxDrawer} */
function drawThorns(painter, box, unit, color) {
  const count = Math.min(Math.ceil(box.width / (8 * unit)), MOST_PARTS);
  const height = Math.min(box.height, 14 * unit);
  tracePoints(painter, Array.from({ length: 2 * count + 1 }, (_, i) =>
    ({ x: box.x + (box.width * i) / (2 * count), y: box.y + box.height - (i % 2) * height })));
  painter.pen.fill();
  painter.fill(box, `${color}30`);
}

/** @type {BoxDrawer} */
function drawFlag(painter, box, unit, color) {
  const height = Math.min(Math.max(box.height, 16 * unit), 32 * unit);
  const [x, y] = [box.x + box.width / 2 - 4 * unit, box.y + box.height - height];
  tracePoints(painter, [{ x, y }, { x: x + 12 * unit, y: y + 4 * unit }, { x, y: y + 9 * unit }]);
  painter.pen.fill();
  painter.fill(box, `${color}30`);
  painter.fill({ x: x - 2 * unit, y, width: 2 * unit, height }, "#f4ecd6");
}

/** @type {Partial<Record<Role, BoxDrawer>>} */
const BOX_DRAWERS = {
  solid: (painter, box, unit, color) => painter.fill(box, color),
  one_way: (painter, box, unit, color) => painter.fill({ ...box, height: 5 * unit }, color),
  ladder: drawLadder, hazard: drawThorns, goal: drawFlag, checkpoint: drawFlag,
};

/** @param {Painter} painter @param {Outline} outline @param {number} unit */
function drawOutline(painter, outline, unit) {
  const { pen } = painter;
  const color = (pen.fillStyle = pen.strokeStyle = ROLE_COLORS[outline.role]);
  if (outline.type === "box") {
    BOX_DRAWERS[outline.role]?.(painter, outline.box, unit, color);
  } else if (outline.type === "circle") {
    const { center, radius } = outline;
    pen.beginPath();
    pen.arc(...painter.point(center.x, center.y), radius * painter.zoom, 0, 2 * Math.PI);
    pen.fill();
  } else if (outline.type === "polygon") {
    tracePoints(painter, outline.points);
    pen.fill();
  } else {
    // A line lies just under its points, so that feet stand on it.
    tracePoints(painter, outline.points.map(({ x, y }) => ({ x, y: y + 2 * unit })));
    pen.lineWidth = 4 * unit * painter.zoom;
    pen.stroke();
  }
}

/**
 * @param {Painter} painter
 * @param {World} world
 * @param {number} ticks may have a fraction
 * @param {number} unit a sixteenth of a tile
 * @param {(outline: Outline) => boolean} wanted
 */
export function drawShapes(painter, world, ticks, unit, wanted) {
  const tick = Math.floor(ticks);
  for (const outline of world.outlines(painter.view, tick).filter(wanted)) {
    if (outline.column < 0) {
      const [now, then] = [offsetAt(world, outline.id, ticks), world.offset(outline.id, tick)];
      painter.pen.translate(Math.round((now.x - then.x) * painter.zoom),
        Math.round((now.y - then.y) * painter.zoom));
    }
    drawOutline(painter, outline, unit);
    painter.pen.resetTransform();
  }
}
