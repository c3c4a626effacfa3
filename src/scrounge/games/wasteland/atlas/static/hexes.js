// Hexes on the region's map. Places are in hexes, from the sheet's top left, and a hex is named like "0712".
import { UNIT } from "./svg.js";

const COLUMN = Math.sqrt(3) / 2;
const CORNERS = [[-1, -1], [1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0]];

export const cellOf = (hex) => [Number(hex.slice(0, 2)), Number(hex.slice(2))];
export const hexOf = (cell) => cell.map((each) => String(each).padStart(2, "0")).join("");
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

export function middleOf(hex) {
  const [column, row] = cellOf(hex);
  return { x: (column - 1 / 3) * COLUMN, y: row - (column % 2) / 2 };
}

export function within([column, row], { columns, rows }) {
  return hexOf([Math.max(1, Math.min(columns, column)), Math.max(1, Math.min(rows, row))]);
}

// The nearest, for a point that is off the map.
export function hexAt(point, size) {
  const west = Math.floor(point.x / COLUMN + 1 / 3);
  const [one, other] = [west, west + 1].map((column) => within([column, Math.round(point.y + Math.abs(column % 2) / 2)], size));
  return apart(middleOf(one), point) <= apart(middleOf(other), point) ? one : other;
}

export function around(hex, reach, size) {
  const [[column, row], found] = [cellOf(hex), new Set()];
  for (let east = -reach; east <= reach; east++) {
    for (let south = -reach; south <= reach; south++) found.add(within([column + east, row + south], size));
  }
  return [...found].filter((each) => apart(middleOf(each), middleOf(hex)) < reach + 0.01);
}

const listed = (points) => points.map(({ x, y }) => `${Math.round(x * UNIT)} ${Math.round(y * UNIT)}`).join(" ");
export const linePath = (points) => (points.length ? `M${listed(points)}` : "");

export function hexesPath(hexes) {
  const corners = ({ x, y }) => CORNERS.map(([east, south]) => ({ x: x + (east * COLUMN) / 3, y: y + south / 2 }));
  return hexes.map((hex) => `${linePath(corners(middleOf(hex)))}z`).join("");
}
