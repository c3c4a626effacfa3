// The layers of the region's map. A tile is fetched once it is in view, and stays until its successor has come.
import { drawn } from "./svg.js";

const [WIDE, HIGH] = [8.66, 11];
const OVERHANG = 5; // A name may reach this many hexes out of its tile.
const FIRST = ".hx-layer-glyphs, .hx-layer-land, .hx-layer-symbols, .hx-layer-names";
const AT_ONCE = 4; // A browser allows six connections, and the stream and a tap need one each.
const TRY_AGAIN = 1500;
const BATCH = 40; // The map is redrawn for this many tiles at a time, and not for each.

const slotOf = (name) => name.slice(0, name.lastIndexOf("-"));

export class Tiles {
  #fetching = new Set();
  #failed = new Set();
  #arrived = new Map();

  constructor(map, onLoad) {
    Object.assign(this, { map, onLoad });
  }

  refresh() {
    const [all, { box }] = [[...this.map.svg.querySelectorAll("[data-tiles]")], this.map.camera];
    const layers = [...all.filter((each) => each.matches(FIRST)), ...all.filter((each) => !each.matches(FIRST))];
    for (const layer of layers) {
      const [names, held] = [layer.dataset.tiles.split(" ").filter(Boolean), [...layer.firstElementChild.children]];
      const [slots, had] = [new Set(names.map(slotOf)), new Set(held.map((each) => each.dataset.name))];
      for (const tile of held) if (!slots.has(slotOf(tile.dataset.name))) tile.remove();
      for (const name of names) {
        const seenTo = [had, this.#fetching, this.#failed, this.#arrived].some((some) => some.has(name));
        if (!seenTo && this.#fetching.size < AT_ONCE && this.#inView(name, box)) this.#fetch(name);
      }
    }
    if (this.#arrived.size >= (this.#fetching.size ? BATCH : 1)) this.#lay(layers);
    this.map.surface.toggleAttribute("data-loading", this.#fetching.size > 0);
  }

  #inView(name, { width, height }) {
    const [layer, column, row] = name.split("-");
    const [{ x, y, scale }, beyond] = [this.map.camera, layer === "names" ? OVERHANG : 3];
    const near = (at, number, size, seen) => Math.abs(at - (Number(number) + 0.5) * size) < size / 2 + seen / scale / 2 + beyond;
    return layer === "glyphs" || (near(x, column, WIDE, width) && near(y, row, HIGH, height));
  }

  async #fetch(name) {
    this.#fetching.add(name);
    const url = `pictures/${encodeURIComponent(this.map.dataset.region)}/${name}`;
    const text = await table.text(url);
    this.#fetching.delete(name);
    if (text) this.#arrived.set(name, text);
    else {
      // Either the table cannot be reached, or the map has changed and a newer name is on its way.
      this.#failed.add(name);
      setTimeout(() => this.#failed.delete(name) && this.map.isConnected && this.refresh(), TRY_AGAIN);
    }
    if (this.map.isConnected) this.refresh();
  }

  #lay(layers) {
    for (const [name, text] of this.#arrived) {
      const held = layers.find((each) => each.dataset.tiles.includes(name))?.firstElementChild;
      if (!held) continue;
      const tile = Object.assign(drawn("g", { "data-name": name }), { innerHTML: text });
      tile.replaceChildren(...tile.firstChild.childNodes);
      [...held.children].find((each) => slotOf(each.dataset.name) === slotOf(name))?.remove();
      held.append(tile);
    }
    this.#arrived.clear();
    this.onLoad();
  }
}
