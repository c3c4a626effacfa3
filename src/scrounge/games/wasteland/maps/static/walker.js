// A token that is being moved: how far it can go, the way there, and the move itself once it is meant.
import { UNIT, drawn, middleOf, movedTo, outlinePath, squareAt, squareOf, squaresPath } from "./svg.js";

const OUT_OF_REACH = "Out of reach";

export class Walker {
  #reach = new Map();
  #paces = [];
  #goal = null;

  constructor(map, piece) {
    Object.assign(this, { map, piece, who: piece.dataset.who, verb: piece.dataset.moves, from: squareOf(piece) });
    this.ready = this.verb === "walk" ? this.#ask() : Promise.resolve();
  }

  async #ask() {
    const facts = await table.facts("reach", { who: this.who });
    if (!facts || this.map.walker !== this) return;
    this.#paces = facts.paces;
    this.#reach = new Map(facts.squares.map((each) => [String(each.at), each]));
    const bands = facts.paces.map((name, pace) => {
      const squares = [this.from, ...facts.squares.filter((each) => each.pace <= pace).map((each) => each.at)];
      const paths = name ? [drawn("path", { d: squaresPath(squares) }), drawn("path", { class: "edge", d: outlinePath(squares) })] : [];
      return drawn("g", { class: `reach pace-${pace}` }, ...paths);
    });
    this.map.layer("reach", "under").replaceChildren(...bands);
    if (this.#goal) this.#show();
  }

  get #words() {
    const step = this.#reach.get(String(this.#goal));
    if (this.verb === "place") return "";
    if (step) return [step.far, this.#paces[step.pace]].filter(Boolean).join(" · ");
    // Outside a fight the one pace has no name, and no limit.
    return this.#paces[0] === "" ? "" : OUT_OF_REACH;
  }

  drag(point) {
    const square = squareAt(this.map.within(point));
    if (String(square) === String(this.#goal)) return;
    this.#goal = square;
    this.#show();
    this.map.tell("considering", { who: this.who, square });
  }

  // A finger may have been meant to pan, so its move waits to be confirmed.
  async drop(point, sure) {
    this.drag(point);
    if (String(this.#goal) === String(this.from)) return this.cancel();
    await this.ready;
    const anyway = this.map.matches(".referee") ? "Move anyway" : "";
    const label = this.verb === "place" ? "Put here" : this.#words === OUT_OF_REACH ? anyway : "Move here";
    if (sure) this.#go();
    else this.map.prompt(this.#words, label, label ? () => this.#go() : null);
  }

  cancel() {
    this.#goal = null;
    this.map.layer("way").replaceChildren();
    this.map.prompt();
    this.map.tell("considering", { who: this.who, square: null });
  }

  async #go() {
    const [x, y] = this.#goal;
    this.map.prompt();
    if (this.verb === "place") this.map.holdStill();
    // Each move is meant by itself, so no element is kept busy against a double tap.
    await table.give(this.verb, { who: this.who, x, y }, drawn("g"), { quietly: true });
    // The next move may be waiting for its answer by now.
    if (!this.map.onYes) this.cancel();
  }

  #show() {
    const way = [];
    for (let step = this.#reach.get(String(this.#goal)); step; step = this.#reach.get(String(step.from))) {
      way.push(step.at.map((each) => (each + 0.5) * UNIT));
      if (String(step.at) === String(step.from)) break;
    }
    const ghost = drawn("g", { class: "ghost", transform: movedTo(middleOf(this.#goal)) }, this.piece.querySelector(".face").cloneNode(true));
    const line = drawn("polyline", { class: "way", points: way.join(" ") });
    this.map.layer("way").replaceChildren(line, ghost, this.map.tag(middleOf(this.#goal), this.#words, -1));
    this.map.say(this.#words);
  }
}
