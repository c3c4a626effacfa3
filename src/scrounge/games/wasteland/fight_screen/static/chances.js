// The chance of each choice, and on each foe: from where a fighter stands, or from where they are thinking of going.
import { middleOf, squareOf } from "./svg.js";

const SETTLE = 90;

export class Chances {
  #asking;

  constructor(screen) {
    this.screen = screen;
  }

  ask(who, at, from) {
    clearTimeout(this.#asking);
    const asking = (this.#asking = setTimeout(async () => {
      const [x, y] = from ?? [];
      const facts = this.screen.querySelector(".choice:not(.barred) .chance[data-own]") && (await table.facts("chances", { who, x, y, at: at ?? "" }));
      if (asking === this.#asking) this.#show(facts?.targets ?? {}, at);
    }, SETTLE));
  }

  // The square from which this choice would reach, if it does not from where they stand.
  async stepFor(who, at, choice) {
    return (await table.facts("chances", { who, at }, "step"))?.targets[at]?.steps?.[choice];
  }

  #show(targets, picked) {
    const [all, map, tags] = [(selector) => this.screen.querySelectorAll(selector), this.screen.querySelector("map-view"), []];
    for (const each of all(".choice .chance[data-own]")) each.textContent = targets[picked]?.chances[each.closest("button").dataset.choice] ?? "";
    for (const each of all("[data-about]")) each.querySelector(".range").textContent = targets[each.dataset.about]?.range ?? "";
    for (const each of all("[data-fighter]")) {
      const { fighter, side, out } = each.dataset;
      const opposed = out === undefined && (side === "foe") !== (this.screen.dataset.side === "foe");
      const { range = "", best = "" } = (opposed && targets[fighter]) || {};
      const [percent, piece] = [best.match(/\S*%/)?.[0], map?.piece(fighter)];
      each.querySelector(".odds-on").textContent = percent ?? "";
      each.querySelector(".range").textContent = range || (percent ? "" : best);
      if (percent && piece) tags[fighter === picked ? "unshift" : "push"]({ piece, percent });
    }
    if (map) showTags(map, tags);
  }
}

const overlap = (one, other, slack) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > slack && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;

// Below its token or else above, where it hides no other token or tag. The order of play has them all anyway.
function showTags(map, tags) {
  const [layer, placed] = [map.layer("chances"), []];
  layer.replaceChildren();
  for (const { piece, percent } of tags) {
    const others = map.pieces.filter((each) => each !== piece).map((each) => each.getBoundingClientRect());
    for (const side of [1, -1]) {
      const tag = layer.appendChild(map.tag(middleOf(squareOf(piece)), percent, side));
      const box = tag.getBoundingClientRect();
      if (![...placed, ...others].some((each) => overlap(box, each, box.height / 3))) {
        placed.push(box);
        break;
      }
      tag.remove();
    }
  }
}
