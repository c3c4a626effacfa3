// What part of a map is in view. Places are in squares, and `scale` is the pixels of the screen to a square.
import { UNIT } from "./svg.js";

const CLOSEST = 160;

export class Camera {
  x = 0;
  y = 0;
  scale = 0;
  steered = false;

  constructor(svg, width, height, onMove) {
    Object.assign(this, { svg, width, height, onMove });
  }

  get box() {
    return this.svg.getBoundingClientRect();
  }

  get wholeScale() {
    return Math.min(this.box.width / this.width, this.box.height / this.height);
  }

  at({ clientX, clientY }) {
    const { left, top, width, height } = this.box;
    return { x: this.x + (clientX - left - width / 2) / this.scale, y: this.y + (clientY - top - height / 2) / this.scale };
  }

  shows({ x, y }, margin = 0) {
    const { width, height } = this.box;
    return Math.abs(x - this.x) <= width / 2 / this.scale - margin && Math.abs(y - this.y) <= height / 2 / this.scale - margin;
  }

  // With a few squares to spare, since a room is wider than its label.
  fits(points, scale) {
    const span = (axis) => Math.max(...points.map((each) => each[axis])) - Math.min(...points.map((each) => each[axis]));
    return (span("x") + 6) * scale <= this.box.width && (span("y") + 6) * scale <= this.box.height;
  }

  whole() {
    this.set(this.width / 2, this.height / 2, this.wholeScale);
  }

  // All of these points if they can be made out at that distance, and otherwise as many as fit around the first.
  // It goes no closer than `roomy`.
  frame(points, smallest, roomy) {
    if (!points.length || this.wholeScale >= roomy * 0.6) return this.whole();
    const [xs, ys, { width, height }] = [points.map(({ x }) => x), points.map(({ y }) => y), this.box];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const scale = Math.max(smallest, Math.min(width / (right - left + 3), height / (bottom - top + 4), roomy));
    const near = (middle, first, size) => Math.max(first - size / 2 / scale + 1.5, Math.min(first + size / 2 / scale - 1.5, middle));
    this.set(near((left + right) / 2, xs[0], width), near((top + bottom) / 2, ys[0], height), scale);
  }

  // The point of the map that was under the fingers stays under them.
  hold(point, under, scale = this.scale) {
    const { left, top, width, height } = this.box;
    scale = this.#allowed(scale);
    this.steered = true;
    this.set(point.x - (under.clientX - left - width / 2) / scale, point.y - (under.clientY - top - height / 2) / scale, scale);
  }

  zoom(times) {
    this.steered = true;
    this.set(this.x, this.y, this.scale * times);
  }

  follow(point) {
    if (!this.shows(point, 0.5)) this.set(point.x, point.y, this.scale);
  }

  set(x, y, scale) {
    const { width, height } = this.box;
    if (!width || !height) return;
    this.scale = this.#allowed(scale);
    const [across, down] = [width / this.scale, height / this.scale];
    // The edge comes a little way in, from under the buttons, and no further.
    const kept = (middle, seen, size) => (seen > size + 3 ? size / 2 : Math.max(seen / 2 - 1.5, Math.min(size + 1.5 - seen / 2, middle)));
    [this.x, this.y] = [kept(x, across, this.width), kept(y, down, this.height)];
    this.svg.setAttribute("viewBox", [this.x - across / 2, this.y - down / 2, across, down].map((each) => each * UNIT).join(" "));
    this.onMove();
  }

  #allowed(scale) {
    return Math.max(this.wholeScale * 0.9, Math.min(Math.max(CLOSEST, this.wholeScale), scale));
  }
}
