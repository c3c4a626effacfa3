// Drawing on a map, whose lengths are hundredths of a square.

export const UNIT = 100;

export function drawn(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const squareAt = ({ x, y }) => [Math.floor(x), Math.floor(y)];
export const middleOf = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });
export const movedTo = ({ x, y }) => `translate(${x * UNIT} ${y * UNIT})`;
export const squaresPath = (squares) => squares.map(([x, y]) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`).join("");
export const squareOf = (piece) => [Number(piece.dataset.x), Number(piece.dataset.y)];

// The sides that these squares do not share. A hole of one square, such as a tree, is not worth a line.
export function outlinePath(squares) {
  const inside = new Set(squares.map(String));
  const filled = ([x, y]) => inside.has(`${x},${y}`) || [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].every((each) => inside.has(String(each)));
  const side = (x, y, way, beyond) => (filled(beyond) ? "" : `M${x * UNIT} ${y * UNIT}${way}${UNIT}`);
  return squares.map(([x, y]) => side(x, y, "h", [x, y - 1]) + side(x, y + 1, "h", [x, y + 1]) + side(x, y, "v", [x - 1, y]) + side(x + 1, y, "v", [x + 1, y])).join("");
}
