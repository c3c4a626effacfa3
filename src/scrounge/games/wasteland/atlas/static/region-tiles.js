// The layers of the region's map. A tile is fetched once it is in view, and stays until its successor has come.
import { drawn } from "./svg.js";

const [WIDE, HIGH] = [8.66, 11];
const OVERHANG = 5; // A name may reach this many hexes out of its tile.
const AT_ONCE = 4;
const TRY_AGAIN = 1500;

const slotOf = (name) => name.slice(0, name.lastIndexOf("-"));

export class Tiles {
  #fetching = new Set();
  #failed = new Set();

  constructor(map, onLoad) {
    Object.assign(this, { map, onLoad });
  }

  refresh() {
    for (const layer of this.map.svg.querySelectorAll("[data-tiles]")) {
      const [names, held] = [layer.dataset.tiles.split(" ").filter(Boolean), [...layer.firstElementChild.children]];
      const [slots, had] = [new Set(names.map(slotOf)), new Set(held.map((each) => each.dataset.name))];
      for (const tile of held) if (!slots.has(slotOf(tile.dataset.name))) tile.remove();
      for (const name of names) {
        const waits = had.has(name) || this.#fetching.has(name) || this.#failed.has(name) || this.#fetching.size >= AT_ONCE;
        if (!waits && this.#inView(name)) this.#fetch(layer, name);
      }
    }
    this.map.svg.toggleAttribute("data-loading", this.#fetching.size > 0);
  }

  #inView(name) {
    const [layer, column, row] = name.split("-");
    const [{ x, y, scale, box }, beyond] = [this.map.camera, layer === "names" ? OVERHANG : 1];
    const near = (at, number, size, seen) => Math.abs(at - (Number(number) + 0.5) * size) < size / 2 + seen / scale / 2 + beyond;
    return layer === "glyphs" || (near(x, column, WIDE, box.width) && near(y, row, HIGH, box.height));
  }

  async #fetch(layer, name) {
    this.#fetching.add(name);
    const url = `pictures/${encodeURIComponent(this.map.dataset.region)}/${name}`;
    const text = await fetch(url).then((response) => response.ok && response.text()).catch(() => null);
    this.#fetching.delete(name);
    if (!text) {
      // Either the table cannot be reached, or the map has changed and a newer name is on its way.
      this.#failed.add(name);
      setTimeout(() => this.#failed.delete(name) && this.map.isConnected && this.refresh(), TRY_AGAIN);
    } else if (layer.dataset.tiles.includes(name)) {
      const [tile, held] = [drawn("g", { "data-name": name }), layer.firstElementChild];
      tile.innerHTML = text;
      tile.replaceChildren(...tile.firstChild.childNodes);
      [...held.children].find((each) => slotOf(each.dataset.name) === slotOf(name))?.remove();
      held.append(tile);
      this.onLoad(tile);
    }
    this.refresh();
  }
}
