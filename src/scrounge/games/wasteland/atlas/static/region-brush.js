// The GM's tools on the region's map. A stroke is drawn as it is made, and sent whole when it ends.
import { apart, around, hexAt, hexesPath, linePath, middleOf } from "./hexes.js";
import { drawn } from "./svg.js";

const LONGEST = 200; // The most values that a command takes.
const STEP = 0.25;

export class Brush {
  hexes = [];

  constructor(map, button) {
    Object.assign(this, { map, button, verb: button.dataset.tool, isLine: "line" in button.dataset });
  }

  get hint() {
    return `${this.button.textContent.trim()}: ${this.isLine ? "drag along its course" : "tap or drag"}.`;
  }

  get hasWidth() {
    return !this.isLine;
  }

  get begun() {
    return this.hexes.length > 0;
  }

  begin(point) {
    [this.hexes, this.last] = [[], point];
    this.drag(point);
    return this;
  }

  drag(point) {
    const [from, steps] = [this.last, Math.ceil(apart(this.last, point) / STEP) || 1];
    for (let step = 1; step <= steps; step++) {
      this.#reach(hexAt({ x: from.x + ((point.x - from.x) * step) / steps, y: from.y + ((point.y - from.y) * step) / steps }, this.map.size));
    }
    this.last = point;
    this.#show(this.hexes);
  }

  hover(point) {
    if (!this.begun) this.#show([hexAt(point, this.map.size)]);
  }

  async drop() {
    const [hexes, brush] = [this.hexes, this.button.dataset.brush];
    this.hexes = [];
    // Each stroke has a source of its own, so that a quick second one is not taken for a double tap.
    await table.give(this.verb, { brush, hexes, wider: this.isLine ? 0 : this.map.wider }, drawn("g"), { quietly: true });
    if (!this.begun) this.cancel();
  }

  cancel() {
    this.hexes = [];
    this.map.draw("stroke");
  }

  #reach(hex) {
    const { hexes, isLine } = this;
    if (hex === hexes.at(-1)) return;
    // A line that clips a corner, or goes back on itself, was not meant to.
    while (isLine && hexes.length > 1 && apart(middleOf(hex), middleOf(hexes.at(-2))) < 1.1) hexes.pop();
    if (hex !== hexes.at(-1) && hexes.length < LONGEST) hexes.push(hex);
  }

  #show(hexes) {
    const covered = this.isLine ? hexes : [...new Set(hexes.flatMap((hex) => around(hex, this.map.wider, this.map.size)))];
    const line = this.isLine ? [drawn("path", { class: "hx-route", d: linePath(hexes.map(middleOf)) })] : [];
    this.map.draw("stroke", drawn("path", { class: "hx-stroke", d: hexesPath(covered) }), ...line);
  }
}

// A line over the picture, whose length in hexes the GM then gives.
export class Ruler {
  hint = "Drag from the middle of one of the picture's hexes to a far one, or along its scale.";
  hasWidth = false;
  begun = false;

  constructor(map, button) {
    Object.assign(this, { map, button, verb: button.dataset.tool });
  }

  begin(point) {
    [this.start, this.end, this.begun] = [point, point, true];
    return this;
  }

  drag(point) {
    this.end = point;
    this.map.draw("stroke", ...["hx-route-rim", "hx-route"].map((style) => drawn("path", { class: style, d: linePath([this.start, point]) })));
  }

  hover() {}

  drop() {
    const { start, end } = this;
    if (apart(start, end) < STEP) return this.cancel();
    table.form(this.verb, { x1: start.x, y1: start.y, x2: end.x, y2: end.y }, ["hexes"]);
    this.map.use(null);
  }

  cancel() {
    this.begun = false;
    this.map.draw("stroke");
  }
}
