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
      if (percent && piece) tags.push(map.tag(middleOf(squareOf(piece)), percent));
    }
    map?.layer("chances").replaceChildren(...tags);
  }
}
