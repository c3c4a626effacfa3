// The spots that people point at, each shown for a moment.
import { drawn, movedTo, squareAt } from "./svg.js";

const SHOWN_FOR = 4000;

export function showPointers(map, region) {
  map.pointed ??= new Set();
  for (const { dataset, textContent } of region.children) {
    if (dataset.on !== map.dataset.map || map.pointed.has(dataset.key)) continue;
    const point = { x: Number(dataset.x), y: Number(dataset.y) };
    const mark = drawn("g", { class: "pointer" }, drawn("circle", { r: 70, transform: movedTo(point) }), map.tag(point, textContent));
    map.pointed.add(dataset.key);
    map.layer("pointers").append(mark);
    // The map must not slide under a finger that is at work on it.
    if (!map.touched) map.camera.follow(point);
    map.say(`${textContent} points at ${squareAt(point).join(", ")}.`);
    setTimeout(() => mark.remove(), SHOWN_FOR);
  }
}
