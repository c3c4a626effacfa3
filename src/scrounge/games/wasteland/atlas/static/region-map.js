// The region's map. This looks about it, and tells whatever holds it which hex is "picked".
import { Camera } from "./camera.js";
import * as gestures from "./gestures.js";
import { Glider } from "./glider.js";
import { cellOf, hexAt, hexesPath, linePath, middleOf, within } from "./hexes.js";
import { Brush, Ruler } from "./region-brush.js";
import { Tiles } from "./region-tiles.js";
import { UNIT, drawn } from "./svg.js";
import { fetchTiles } from "./tiles.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BRUSHES = ["small", "middling", "large"];
const NAME_PIXELS = 12.5;
const [TO_TAP, CLOSE] = [32, 62]; // Pixels to a hex: the fewest that a view opens at, and enough to see its detail.

class RegionMap extends HTMLElement {
  picked = "";
  tool = null;
  wider = 0;
  touched = false;
  #party = "";

  connectedCallback() {
    document.addEventListener("updated", this.#updated);
    if (this.svg) return;
    this.surface = this.querySelector(".hexmap");
    this.svg = this.surface.firstElementChild;
    this.size = { columns: Number(this.dataset.columns), rows: Number(this.dataset.rows) };
    const [width, height] = ["width", "height"].map((side) => this.svg.getAttribute(side) / UNIT);
    this.camera = new Camera(new Glider(this.surface, this.svg, () => this.touched, () => this.#moved()), width, height, () => {});
    this.tiles = new Tiles(this, () => this.#showNames());
    new ResizeObserver(() => (this.camera.steered ? this.camera.zoom(1) : this.frame())).observe(this.surface);
    gestures.listen(this.surface, this);
    this.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    this.addEventListener("keydown", (event) => this.#key(event));
    this.surface.addEventListener("pointerdown", () => this.querySelector("details[open]")?.removeAttribute("open"));
    this.#refresh();
  }

  disconnectedCallback() {
    document.removeEventListener("updated", this.#updated);
  }

  // Names are larger on the shared screen, which is read from across a room.
  get #magnified() {
    return this.matches(".screen *") ? 1.6 : 1;
  }

  // All that is known if it can be made out, and otherwise the land about the party.
  frame() {
    const [{ party, extent, way }, { camera }] = [this.dataset, this];
    const points = `${party} ${extent} ${way}`.trim().split(" ").map(middleOf);
    camera.steered = false;
    camera.frame(points, TO_TAP, CLOSE * this.#magnified);
    if (!points.every((each) => camera.shows(each))) camera.set(points[0].x, points[0].y, camera.scale);
  }

  draw(name, ...shapes) {
    const above = this.svg.querySelector(name === "stroke" || name === "picked" ? ".hx-over" : ".hx-under");
    (above.querySelector(`[data-layer=${name}]`) ?? above.appendChild(drawn("g", { "data-layer": name }))).replaceChildren(...shapes);
  }

  drawRoute(name, hexes) {
    const points = hexes.split(" ").filter(Boolean).map(middleOf);
    const [d, end] = [linePath(points), points.at(-1)];
    const goal = end ? [drawn("circle", { class: `hx-${name}-end`, cx: end.x * UNIT, cy: end.y * UNIT, r: 12 })] : [];
    this.draw(name, drawn("path", { class: "hx-route-rim", d }), drawn("path", { class: `hx-${name}`, d }), ...goal);
  }

  pick(hex, how = "tap") {
    this.picked = hex;
    this.draw("picked", drawn("path", { class: "hx-picked", d: hexesPath(hex ? [hex] : []) }));
    if (hex && how !== "tap") this.camera.follow(middleOf(hex));
    this.dispatchEvent(new CustomEvent("picked", { bubbles: true, detail: { hex, how } }));
  }

  say(text) {
    this.querySelector(".spoken").textContent = text;
  }

  // ---- Gestures

  tap(point) {
    if (this.tool) return this.tool.begin(point).drop();
    const hex = hexAt(point, this.size);
    if (!this.matches(".watch")) this.pick(hex === this.picked ? "" : hex);
  }

  grab(point) {
    return this.tool?.begin(point);
  }

  hover(point) {
    this.tool?.hover(point);
  }

  longPress() {}

  use(button) {
    this.tool?.cancel();
    this.tool?.button.removeAttribute("aria-pressed");
    this.tool = button && new (button.dataset.tool === "line-up-region" ? Ruler : Brush)(this, button);
    const bar = this.querySelector(".brushing");
    bar.hidden = !button;
    if (!button) return delete this.dataset.using;
    button.setAttribute("aria-pressed", "true");
    this.dataset.using = button.dataset.tool;
    bar.firstChild.textContent = this.tool.hint;
    bar.querySelector("[data-wider]").hidden = !this.tool.hasWidth;
    this.surface.focus();
    this.say(`${this.tool.hint} By keyboard, Enter begins a stroke and Enter ends it.`);
  }

  #pressed(button) {
    const { look, tool, wider, done } = button?.dataset ?? {};
    const { camera } = this;
    if (look === "fit" && camera.scale > camera.wholeScale * 1.05) camera.zoom(camera.wholeScale / camera.scale);
    else if (look === "fit") this.#closeIn();
    else if (look) camera.zoom(look === "in" ? 1.4 : 1 / 1.4);
    else if (tool) this.use(button === this.tool?.button ? null : button);
    else if (done !== undefined) this.use(null);
    else if (wider !== undefined) button.textContent = `Brush: ${BRUSHES[(this.wider = (this.wider + 1) % BRUSHES.length)]}`;
    button?.closest("details")?.removeAttribute("open");
  }

  #closeIn() {
    const { x, y } = middleOf(this.dataset.party);
    this.camera.steered = true;
    this.camera.set(x, y, CLOSE);
  }

  #key(event) {
    const { key, target, shiftKey } = event;
    if (key === "Escape") return this.tool ? this.use(null) : this.picked && this.pick("");
    if (target !== this.surface || event.ctrlKey || event.metaKey || event.altKey) return;
    const [from, way, far] = [this.picked || this.dataset.party, ARROWS[key], shiftKey ? 5 : 1];
    const go = (hex) => {
      this.pick(hex, "key");
      if (this.tool?.begun) this.tool.drag(middleOf(hex));
    };
    const enter = () => (!this.tool ? this.pick(from, "enter") : this.tool.begun ? this.tool.drop() : this.tool.begin(middleOf(from)));
    const act = way ? () => go(within(cellOf(from).map((each, axis) => each + way[axis] * far), this.size)) : {
      Enter: enter,
      " ": enter,
      h: () => go(this.dataset.party),
      "+": () => this.camera.zoom(1.3),
      "=": () => this.camera.zoom(1.3),
      "-": () => this.camera.zoom(1 / 1.3),
      0: () => this.camera.whole(),
    }[key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  // ---- Keeping up

  #updated = ({ target }) => target.contains(this) && this.#refresh();

  #refresh() {
    const { party, way, extent } = this.dataset;
    if (this.#party !== party + extent + way && !this.touched && !this.tool) this.camera.steered ? this.camera.follow(middleOf(party)) : this.frame();
    this.#party = party + extent + way;
    this.drawRoute("way", way);
    this.#moved();
  }

  #moved() {
    const { scale } = this.camera;
    if (!scale) return;
    this.svg.querySelector(".hx-layer-names > g").setAttribute("font-size", this.#typeSize);
    this.toggleAttribute("data-far", scale < 16);
    this.#showNames();
    this.#measure(scale);
    this.tiles.refresh();
    fetchTiles(this.svg, this.camera);
  }

  get #typeSize() {
    return (NAME_PIXELS * this.#magnified * UNIT) / this.camera.scale;
  }

  // The server says how large each name may be before it would meet another.
  #showNames() {
    const size = this.#typeSize;
    for (const name of this.svg.querySelectorAll("[data-fits]")) name.classList.toggle("crowded", size > name.dataset.fits);
  }

  #measure(scale) {
    const [[each, unit], [words, bar]] = [this.dataset.across.split(" "), this.querySelector(".ruler").children];
    const length = [2, 5, 10, 20, 50, 100, 200].find((it) => (it / each) * scale > 48) ?? 500;
    words.textContent = `${length} ${unit}`;
    bar.setAttribute("width", (length / each) * scale);
  }
}

customElements.define("region-map", RegionMap);
