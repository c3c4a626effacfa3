// A picture's tile is fetched once it is in view, at no more than the size that the screen can show.
import { UNIT } from "./svg.js";

export function fetchTiles(svg, camera) {
  const tiles = [...svg.querySelectorAll("[data-tile]")];
  const sideOf = (tile, name) => tile.getAttribute(name) / UNIT;
  const pixels = Math.max(...tiles.map((each) => sideOf(each, "width"))) * camera.scale * Math.min(2, devicePixelRatio);
  const shrink = pixels > 300 ? 1 : pixels > 150 ? 2 : 4;
  // All are measured before any is changed, or the browser would lay the page out again for each.
  const wanted = tiles.filter((tile) => {
    const [width, had] = [sideOf(tile, "width"), tile.getAttribute("href") ?? ""];
    const inView = camera.shows({ x: sideOf(tile, "x") + width / 2, y: sideOf(tile, "y") + sideOf(tile, "height") / 2 }, -width / 2);
    return had.startsWith(tile.dataset.tile) ? inView && had.at(-1) > shrink : inView || had;
  });
  for (const tile of wanted) tile.setAttribute("href", `${tile.dataset.tile}-${shrink}`);
}
