// The GM's tools, and pointing. Each takes a tap, or a stroke from one point to another: by a drag, or by two taps.
import { UNIT, drawn, squareAt } from "./svg.js";

const HINTS = {
  line: "Drag from end to end.",
  box: "Drag over the squares.",
  circle: "Drag from its middle to its edge.",
  tap: "Tap the spot.",
  erase: "Tap a thing, or drag a box.",
  "line-up": "Drag a box along the picture's own lines, a few squares wide.",
};
// A wall that ends near a corner of the grid, or half way along a side, is meant to end there.
const snapped = (value) => (Math.abs(value - Math.round(value)) < 0.3 ? Math.round(value) : Math.round(value * 4) / 4);
const tidy = (value) => Math.round(value * 1000) / 1000;

export class Tool {
  #start = null;

  constructor(map, button) {
    const { tool: verb, kind, how } = button.dataset;
    Object.assign(this, { map, button, verb, kind, how, name: button.ariaLabel ?? button.textContent });
  }

  get hint() {
    return `${this.name}: ${HINTS[this.verb] ?? HINTS[this.how]}`;
  }

  tap(point, byKey) {
    if (this.#start) return this.drop(point);
    if (this.how === "line" || this.verb === "line-up" || (byKey && this.how !== "tap")) return this.begin(point).drag(point);
    this.#start = this.#placed(point);
    this.drop(point);
  }

  begin(point) {
    this.#start ??= this.#placed(point);
    return this;
  }

  drag(point) {
    if (!this.#start) return;
    const [x1, y1, x2, y2] = this.#ends(point).map((each) => each * UNIT);
    const shape = {
      line: ["path", { d: `M${x1} ${y1}L${x2} ${y2}` }],
      circle: ["circle", { cx: x1, cy: y1, r: Math.hypot(x2 - x1, y2 - y1) }],
    }[this.how] ?? ["path", { d: `M${x1} ${y1}H${x2}V${y2}H${x1}z` }];
    this.map.layer("stroke").replaceChildren(drawn(shape[0], { class: "stroke", ...shape[1] }));
  }

  drop(point) {
    const [[x1, y1, x2, y2], [x, y], map] = [this.#ends(point).map(tidy), squareAt(this.map.within(point)), this.map.dataset.map];
    const give = (fields) => table.give(this.verb, fields, drawn("g"), { quietly: true });
    const trap = this.map.querySelector("[name=trap]")?.checked;
    this.cancel();
    if (this.verb !== "point") this.map.holdStill();
    if (this.how === "tap" || this.verb === "line-up") this.map.use(null);
    if (this.verb === "point") this.map.pointAt(point);
    else if (this.verb === "place") give({ who: this.kind, x, y });
    else if (this.verb === "place-side") give({ side: this.kind, x, y });
    else if (this.verb === "line-up") table.form(this.verb, { x1, y1, x2, y2, map }, ["squares"]);
    else give({ x1, y1, x2, y2, map, ...{ draw: { kind: this.kind, trap }, fog: { how: this.kind } }[this.verb] });
  }

  cancel() {
    this.#start = null;
    this.map.layer("stroke").replaceChildren();
  }

  #placed(point) {
    if (this.how === "line") return { x: snapped(this.map.within(point).x), y: snapped(this.map.within(point).y) };
    return this.verb === "line-up" ? point : this.map.within(point);
  }

  #ends(point) {
    const [one, other] = [this.#start, this.#placed(point)];
    if (this.how !== "box") return [one.x, one.y, other.x, other.y];
    const [low, high] = [(axis) => Math.floor(Math.min(one[axis], other[axis])), (axis) => Math.floor(Math.max(one[axis], other[axis])) + 1];
    return [low("x"), low("y"), high("x"), high("y")];
  }
}
