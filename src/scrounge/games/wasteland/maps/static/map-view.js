// A map that the server has drawn. This looks about it, and turns taps and drags into commands.
// It tells whatever holds it of "picked", "aimed" and "considering".
import { Camera } from "./camera.js";
import * as gestures from "./gestures.js";
import * as keys from "./keys.js";
import { toggleList } from "./list.js";
import { showPointers } from "./pointers.js";
import { UNIT, drawn, middleOf, squareAt, squareOf } from "./svg.js";
import { fetchTiles } from "./tiles.js";
import { Tool } from "./tools.js";
import { Walker } from "./walker.js";

const TAG_PIXELS = 14;
const ANSWERED_WITHIN = 2000;
const FINGERTIP = 16; // Pixels from a token's middle.
const [TO_WATCH, TO_MOVE] = [13, 28]; // The fewest pixels to a square that a player's map starts at.
const SMALL_FLOOR = [48, 72]; // Pixels to a square, on a device and on the shared screen.

class MapView extends HTMLElement {
  tool = null;
  walker = null;
  aiming = false;
  touched = false;
  focusesPrompt = false;
  #leading = "";
  #still = 0;

  connectedCallback() {
    document.addEventListener("updated", this.#updated);
    if (this.svg) return;
    this.svg = this.querySelector(".board");
    this.camera = new Camera(this.svg, Number(this.dataset.width), Number(this.dataset.height), () => this.#moved());
    new ResizeObserver(() => (this.camera.steered ? this.camera.zoom(1) : this.frame())).observe(this);
    gestures.listen(this.svg, this);
    if (this.matches(".watch")) return;
    keys.listen(this.svg, this);
    this.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.#answer(false));
    this.#refresh();
  }

  disconnectedCallback() {
    document.removeEventListener("updated", this.#updated);
  }

  get pieces() {
    return [...this.querySelectorAll(".piece")];
  }

  // Whom this seat most wants to see.
  get lead() {
    return this.#mover ?? this.querySelector(".piece.acting") ?? this.querySelector(".piece[data-side=party]");
  }

  get #mover() {
    return this.querySelector(".acting[data-moves=walk]") ?? this.querySelector(".piece[data-moves=walk]");
  }

  piece(id) {
    return this.pieces.find((each) => each.dataset.who === id);
  }

  // From far off a token is smaller than a fingertip, so near enough will do; but not for a friend, since one may mean to stand there.
  pieceAt(point, exactly = false) {
    const far = (piece) => Math.hypot(middleOf(squareOf(piece)).x - point.x, middleOf(squareOf(piece)).y - point.y);
    const wanted = (piece) => !this.#mover || piece === this.#mover || piece.dataset.side !== this.#mover.dataset.side;
    const near = exactly ? [] : this.pieces.filter((each) => wanted(each) && far(each) * this.camera.scale < FINGERTIP);
    return this.pieces.findLast((each) => String(squareOf(each)) === String(squareAt(point))) ?? near.sort((one, other) => far(one) - far(other))[0];
  }

  doorAt({ x, y }, within) {
    const far = (door) => Math.hypot(door.dataset.x - x, door.dataset.y - y);
    return [...this.querySelectorAll("[data-door]")].filter((each) => far(each) < within).sort((one, other) => far(one) - far(other))[0];
  }

  markAt({ x, y }) {
    const far = (mark) => Math.hypot(mark.dataset.x - x, mark.dataset.y - y);
    return [...this.querySelectorAll("[data-mark]")].filter((each) => far(each) < 0.5).sort((one, other) => far(one) - far(other))[0];
  }

  within({ x, y }) {
    return { x: Math.max(0, Math.min(this.camera.width - 0.001, x)), y: Math.max(0, Math.min(this.camera.height - 0.001, y)) };
  }

  frame() {
    const points = [this.lead, ...this.pieces].filter(Boolean).map((each) => middleOf(squareOf(each)));
    this.camera.steered = false;
    // A map with labels is one to find the way by, so more of it is shown.
    const [marks, screen] = [[...this.querySelectorAll(".mark")], Number(this.matches(".screen *"))];
    const everything = [...points, ...marks.map(({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) }))];
    // A small floor is shown close, however much bare ground lies round it.
    if (marks.length && this.camera.fits(everything, SMALL_FLOOR[screen])) return this.camera.frame(everything, 0, SMALL_FLOOR[screen]);
    const roomy = (marks.length ? [30, 44] : [56, 110])[screen];
    this.camera.frame(points, this.matches(".play") ? (this.#mover ? TO_MOVE : TO_WATCH) : 0, roomy);
  }

  // ---- Drawing on it

  layer(name, where = "over") {
    return this.svg.querySelector(`.${where} > [data-layer=${name}]`) ?? this.svg.querySelector(`g.${where}`).appendChild(drawn("g", { "data-layer": name }));
  }

  // Words above a point, or below it, which stay readable at any distance.
  tag({ x, y }, text, side = 1) {
    return drawn("text", { class: "tag", x: x * UNIT, y: (y + side * 0.5) * UNIT, dy: `${side * 0.55}em` }, text);
  }

  say(text) {
    const spoken = this.querySelector(".spoken");
    if (spoken && text) spoken.textContent = text;
  }

  // With no words, it goes away.
  prompt(text, label = "", onYes = null) {
    const box = this.querySelector(".prompt");
    if (text === undefined && this.tool && this.tool.verb !== "point") text = this.tool.hint;
    [box.hidden, box.children[0].textContent, box.children[1].textContent] = [text === undefined, text ?? "", label];
    box.children[2].textContent = this.tool ? "Done" : "Cancel";
    box.children[1].classList.toggle("primary", !label.endsWith("anyway"));
    this.onYes = onYes;
    if (onYes && this.focusesPrompt) box.children[1].focus();
    if (onYes) this.focusesPrompt = false;
  }

  tell(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }

  // ---- What gestures and keys do

  tap(point, byKey = false) {
    if (this.matches(".watch")) return;
    if (this.tool) return this.tool.tap(point, byKey);
    const [piece, square] = [this.pieceAt(point, byKey), squareAt(this.within(point))];
    const again = this.onYes && String(square) === this.tapped;
    this.tapped = String(square);
    if (again && byKey) return this.#answer(true);
    if (this.aiming) return this.tell("aimed", { square, who: piece?.dataset.who });
    const mark = !this.pieceAt(point, true) && this.walker?.verb !== "place" && this.markAt(point);
    if (mark) return this.follow(mark);
    const door = this.doorAt(point, piece ? 0.25 : 0.4);
    if (door) return this.swing(door);
    if (!piece) return this.walker?.drop(point, false);
    this.walker?.cancel();
    // With nobody's turn to move, the GM's tap takes a token up, to be put down by another.
    if (piece.dataset.moves && (piece.dataset.moves === "walk" || !this.#mover)) {
      this.#walk(this.walker?.piece === piece && piece.dataset.moves === "place" ? null : piece);
    }
    this.tell("picked", { who: piece.dataset.who });
  }

  grab(point) {
    if (this.tool) return this.tool.how === "tap" ? null : this.tool.begin(point);
    const piece = !this.aiming && !this.matches(".watch") && this.pieceAt(point);
    if (!piece?.dataset?.moves) return null;
    if (this.walker?.piece !== piece) this.#walk(piece);
    return this.walker;
  }

  hover(point) {
    this.tool?.drag(point);
  }

  longPress(point) {
    const points = !this.tool && this.querySelector("[data-tool=point]") && !this.pieceAt(point)?.dataset.moves;
    if (points) this.pointAt(point);
    return points;
  }

  pointAt(point) {
    table.point({ on: this.dataset.map, ...this.within(point) });
  }

  swing(door) {
    if (door) table.give("swing-door", { how: door.dataset.door, x: Number(door.dataset.x), y: Number(door.dataset.y) }, door, { quietly: true });
  }

  follow(mark) {
    const { verb, fields } = JSON.parse(mark.dataset.mark);
    this.walker?.cancel();
    table.give(verb, fields, mark);
  }

  // What the GM has just placed or drawn must not move the map under their next click.
  holdStill() {
    this.camera.steered = true;
    this.#still = performance.now() + ANSWERED_WITHIN;
  }

  use(button) {
    this.tool?.cancel();
    this.walker?.cancel();
    this.tool?.button.removeAttribute("aria-pressed");
    this.tool = button ? new Tool(this, button) : null;
    button?.setAttribute("aria-pressed", "true");
    this.toggleAttribute("data-busy", Boolean(button) && this.tool.verb !== "point");
    this.prompt();
    if (button) this.svg.focus();
    this.say(this.tool?.hint);
  }

  #pressed(button) {
    const { look, answer, tool } = button?.dataset ?? {};
    if (look === "fit") this.camera.scale > this.camera.wholeScale * 1.05 ? this.camera.zoom(this.camera.wholeScale / this.camera.scale) : this.frame();
    else if (look === "list") toggleList(this, button);
    else if (look) this.camera.zoom(look === "in" ? 1.4 : 1 / 1.4);
    else if (answer) this.#answer(answer === "yes");
    else if (tool) this.use(button === this.tool?.button ? null : button);
    button?.closest("details")?.removeAttribute("open");
  }

  #answer(yes) {
    if (yes) return this.onYes?.();
    if (this.querySelector(".map-list")) toggleList(this, this.querySelector("[data-look=list]"));
    this.use(null);
    this.tell("aimed", {});
  }

  #walk(piece) {
    this.layer("reach", "under").replaceChildren();
    this.layer("way").replaceChildren();
    this.walker = piece && new Walker(this, piece);
  }

  // ---- Keeping up

  #updated = ({ target }) => {
    if (target.id === "pointers") showPointers(this, target);
    if (target.contains(this)) this.#refresh();
  };

  #refresh() {
    const [mover, lead] = [this.#mover, this.lead];
    const leading = `${lead?.dataset.who} ${lead && squareOf(lead)} ${Boolean(mover)} ${this.pieces.length}`;
    if (leading !== this.#leading && !this.touched && performance.now() > this.#still) {
      // Not at once: what lies around the map may be about to change its size.
      requestAnimationFrame(() => (this.camera.steered ? lead && this.camera.follow(middleOf(squareOf(lead))) : this.frame()));
    }
    this.#leading = leading;
    // What can be reached is asked again, unless a move is being made up.
    const kept = this.walker?.piece.isConnected && this.walker.piece.dataset.moves === this.walker.verb ? this.walker : null;
    if (!this.matches(".watch") && !(kept && this.layer("way").childElementCount && String(kept.from) === String(squareOf(kept.piece)))) {
      if (this.onYes && !this.aiming) this.prompt();
      this.#walk(kept?.verb === "walk" ? kept.piece : mover);
    }
    this.#moved();
  }

  #moved() {
    if (!this.camera.scale) return;
    const pixels = this.matches(".watch") ? 2 * TAG_PIXELS : Math.max(10, Math.min(TAG_PIXELS, this.camera.scale * 0.7));
    this.svg.querySelector("g.over").setAttribute("font-size", (pixels * UNIT) / this.camera.scale);
    fetchTiles(this.svg, this.camera);
  }
}

customElements.define("map-view", MapView);
