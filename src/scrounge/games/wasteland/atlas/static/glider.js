// Stands between a camera and a drawing that is too rich to redraw for every frame of a drag or a pinch.
// While the view keeps changing, the last drawing is slid and stretched. It is redrawn when the view comes to rest.

const REST = 140;

export class Glider {
  #drawn = null;
  #timer = 0;

  // `frame` holds `svg`, and stays where it is.
  constructor(frame, svg, isHeld, onRest) {
    Object.assign(this, { frame, svg, isHeld, onRest });
  }

  getBoundingClientRect() {
    return this.frame.getBoundingClientRect();
  }

  // The camera only ever sets the viewBox.
  setAttribute(name, view) {
    const { width, height } = this.getBoundingClientRect();
    const [x, y, across] = view.split(" ").map(Number);
    const [now, was, moving] = [{ view, x, y, across, width, height }, this.#drawn, this.#timer || this.isHeld()];
    this.#wait(now);
    if (!moving || was?.width !== width || was.height !== height) return this.#draw(now);
    const pixels = width / across;
    // Only for the while: a browser keeps such a layer at the sharpness that it first had.
    this.svg.style.willChange = "transform";
    this.svg.style.transform = `translate(${(was.x - x) * pixels}px, ${(was.y - y) * pixels}px) scale(${was.across / across})`;
  }

  #wait(now) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.isHeld() ? this.#wait(now) : this.#draw(now);
    }, REST);
  }

  #draw(now) {
    if (now === this.#drawn) return;
    this.#drawn = now;
    Object.assign(this.svg.style, { transform: "", willChange: "" });
    this.svg.setAttribute("viewBox", now.view);
    this.onRest();
  }
}
