// Plain shapes, for whatever has no art.
import { offsetAt } from "./art.js";

/** @import { Outline, Role, World } from "../lib/index.js" */
/** @import { Painter } from "./painter.js" */

/** @type {Record<Role, string>} */
const ROLE_COLORS = {
  solid: "#4a3f4c", one_way: "#b9824c", ladder: "#d09a5b", hazard: "#d9484b", goal: "#ffcb45c0",
  checkpoint: "#3fc1c990", zone: "#0000",
};

/** @param {Painter} painter @param {Outline} outline @param {number} unit of a line's thickness */
function drawOutline(painter, outline, unit) {
  const { pen } = painter;
  const color = (pen.fillStyle = pen.strokeStyle = ROLE_COLORS[outline.role]);
  if (outline.type === "box") {
    const { box, role } = outline;
    if (role === "ladder") drawLadder(painter, box, unit, color);
    else if (role === "one_way") painter.fill({ ...box, height: 5 * unit }, color);
    else painter.fill(box, color);
    return;
  }
  pen.beginPath();
  if (outline.type === "circle") {
    const { center, radius } = outline;
    pen.arc(...painter.point(center.x, center.y), radius * painter.zoom, 0, 2 * Math.PI);
  } else {
    // A line lies just under its points, where feet stand on it.
    const drop = outline.type === "polyline" ? 2 * unit : 0;
    for (const { x, y } of outline.points) pen.lineTo(...painter.point(x, y + drop));
  }
  pen.lineWidth = 4 * unit * painter.zoom;
  if (outline.type === "polyline") pen.stroke();
  else pen.fill();
}

/**
 * @param {Painter} painter @param {import("../lib/index.js").Rect} box
 * @param {number} unit @param {string} color
 */
function drawLadder(painter, box, unit, color) {
  const [x, width] = [box.x + box.width / 8, (box.width * 3) / 4];
  for (const left of [x, x + width - 2 * unit]) {
    painter.fill({ ...box, x: left, width: 2 * unit }, color);
  }
  const bottom = Math.min(box.y + box.height, painter.view.y + painter.view.height);
  for (let y = box.y + unit; y < bottom; y += 8 * unit) {
    painter.fill({ x, y, width, height: 2 * unit }, color);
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
