// Searching what is on the page.
import { $, $$ } from "./dom.js";

export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").toLowerCase();
// As in search.py.
const FILLERS = ["a", "an", "the", "my", "our", "some", "of", "to", "for", "how", "do", "i"];
const wordsIn = (node) => node.nodeValue ?? [...node.childNodes].map(wordsIn).join(" ");

// What Enter will open: the shortest title that has every word, or else the first match. A rule or a listing comes last.
function markBest(items, words) {
  const title = (item) => ` ${folded(item.firstChild.textContent)}`;
  const shown = items.filter((item) => !item.hidden && words.length);
  const titled = shown.filter((item) => words.every((word) => title(item).includes(` ${word}`)));
  const rank = (item) => title(item).length + (item.matches("#found button") ? 1000 : 0);
  const best = titled.sort((one, other) => rank(one) - rank(other))[0] ?? shown[0];
  for (const item of items) item.classList.toggle("best", item === best);
}

export function filter(input) {
  const within = input.closest("dialog, #main");
  const typed = folded(input.value).split(/\s+/).filter(Boolean);
  const telling = typed.filter((word) => !FILLERS.includes(word));
  const words = telling.length ? telling : typed;
  if (!words.length && !input.touched) return;
  const items = $$("[data-item]", within);
  for (const item of items) {
    const heading = item.closest("[data-group]")?.firstElementChild;
    const text = ` ${folded(`${heading?.textContent ?? ""} ${item.dataset.words ?? ""} ${wordsIn(item)}`)}`;
    item.hidden = !words.every((word) => text.includes(` ${word}`));
  }
  if (within.id === "dialog") markBest(items, words);
  const few = items.filter((item) => !item.hidden).length <= 40;
  for (const group of $$("[data-group]", within)) {
    group.hidden = words.length > 0 && !$("[data-item]:not([hidden])", group);
    const opens = words.length > 0 && few && !group.hidden;
    if (group.nodeName === "DETAILS" && opens !== "searched" in group.dataset && opens !== group.open) group.open = opens;
    group.toggleAttribute("data-searched", opens);
  }
  $("[data-nothing]", within).hidden = items.some((item) => !item.hidden);
}
