// The map by keyboard: a cursor that goes from square to square, says what is there, and taps.
import { drawn, middleOf, squareAt, squareOf, squaresPath } from "./svg.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function listen(svg, map) {
  let cursor = null;

  function go(square) {
    cursor = squareAt(map.within(middleOf(square)));
    map.layer("cursor").replaceChildren(drawn("path", { class: "cursor", d: squaresPath([cursor]) }));
    map.camera.follow(middleOf(cursor));
    map.hover(spot());
    const things = [map.pieceAt(middleOf(cursor), true), map.doorAt(middleOf(cursor), 0.75)];
    map.say([cursor.join(", "), ...things.map((each) => each?.querySelector("title").textContent)].filter(Boolean).join(". "));
  }

  // A wall runs between corners: the cursor's top left.
  const spot = () => (map.tool?.how === "line" ? { x: cursor[0], y: cursor[1] } : middleOf(cursor));

  function nextPiece(step) {
    const all = map.pieces.sort((one, other) => one.dataset.who.localeCompare(other.dataset.who));
    const next = all.at((all.indexOf(map.pieceAt(middleOf(cursor), true)) + step) % all.length);
    if (next) go(squareOf(next));
  }

  svg.addEventListener("focus", () => {
    if (svg.matches(":focus-visible")) go(map.lead ? squareOf(map.lead) : (cursor ?? squareAt(map.camera)));
  });

  svg.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    cursor ??= map.lead ? squareOf(map.lead) : squareAt(map.camera);
    const [way, far] = [ARROWS[event.key], event.shiftKey ? 5 : 1];
    const act = way ? () => go([cursor[0] + way[0] * far, cursor[1] + way[1] * far]) : {
      Enter: () => map.tap(spot(), true),
      " ": () => map.tap(spot(), true),
      n: () => nextPiece(1),
      N: () => nextPiece(-1),
      d: () => map.swing(map.doorAt(middleOf(cursor), 1.2)),
      p: () => map.pointAt(middleOf(cursor)),
      "+": () => map.camera.zoom(1.3),
      "=": () => map.camera.zoom(1.3),
      "-": () => map.camera.zoom(1 / 1.3),
      0: () => map.camera.whole(),
    }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
