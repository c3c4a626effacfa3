// The map as a list, for a screen reader: what is on it, nearest first, and a way to go to any square.
import { middleOf, squareAt, squareOf } from "./svg.js";

const { element } = window.table;

function bearing([fromX, fromY], [x, y]) {
  const part = (far, less, more) => far && `${Math.abs(far)} ${far < 0 ? less : more}`;
  return [part(y - fromY, "north", "south"), part(x - fromX, "west", "east")].filter(Boolean).join(" and ") || "here";
}

export function toggleList(map, button) {
  const shown = map.querySelector(".map-list");
  button.setAttribute("aria-expanded", !shown);
  if (shown) return shown.remove(), button.focus();
  const mover = map.walker?.piece;
  const from = (mover ?? map.lead) ? squareOf(mover ?? map.lead) : [0, 0];
  const then = (act) => () => (toggleList(map, button), act());
  const things = [...map.pieces, ...map.querySelectorAll("[data-door]")].map((thing) => {
    const { who, door, x, y } = thing.dataset;
    const square = squareAt({ x, y });
    const act = door ? () => map.swing(thing) : () => map.tap(middleOf(square), true);
    const words = `${thing.querySelector("title").textContent}: ${bearing(from, square)}, at ${square.join(", ")}`;
    const point = element("button", { ariaLabel: `Point at ${words}`, onclick: then(() => map.pointAt(middleOf(square))) }, "Point");
    const item = element("li", {}, element("button", { onclick: then(act) }, words), who ? point : "");
    return { item, far: Math.hypot(square[0] - from[0], square[1] - from[1]) };
  });
  const list = element("div", { className: "map-list", added: true }, element("ul", { ariaLabel: "On the map" }, ...things.sort((one, other) => one.far - other.far).map(({ item }) => item)));
  if (mover || map.aiming) {
    const inputs = from.map((value) => element("input", { type: "number", min: 0, value }));
    const go = then(() => {
      map.tap(middleOf(inputs.map((each) => Number(each.value))), true);
      // The answer takes a moment, and then waits to be confirmed.
      map.focusesPrompt = true;
    });
    const labels = ["Column", "Row"].map((name, axis) => element("label", {}, name, inputs[axis]));
    list.prepend(element("p", {}, ...labels, element("button", { onclick: go }, map.aiming ? "Aim there" : "Go there")));
  }
  map.append(list);
  list.querySelector("input, button")?.focus();
}
