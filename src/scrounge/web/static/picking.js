// Searching a form's long list: of boxes to tick, or of a select's options.
import { $, $$, element } from "./dom.js";
import { folded } from "./filter.js";

const MOST_HITS = 8;

function matcher(typed) {
  const words = folded(typed).split(" ").filter(Boolean);
  return (node) => words.every((word) => ` ${folded(node.textContent)}`.includes(` ${word}`));
}

function choose(field, option) {
  const select = $("select", field);
  select.value = option.value;
  $("[data-sifts]", field).value = "";
  $(".hits", field).replaceChildren();
  select.dispatchEvent(new Event("input", { bubbles: true }));
  select.focus();
}

function sift(box) {
  const [field, matches] = [box.closest(".field"), matcher(box.value)];
  // What is ticked stays in sight, since it will be sent.
  for (const tick of $$(".tick", field)) tick.hidden = !matches(tick) && !$(":checked", tick);
  if (!$("select", field)) return;
  const found = box.value.trim() ? $$("option", field).filter((it) => it.value && matches(it)) : [];
  const best = found.sort((one, other) => one.text.length - other.text.length).slice(0, MOST_HITS);
  const hits = best.map((it) => element("button", { type: "button", onclick: () => choose(field, it) }, it.text));
  const rest = found.length > MOST_HITS ? `and ${found.length - MOST_HITS} more` : found.length ? "" : "Nothing matches.";
  $(".hits", field).replaceChildren(...hits, ...(rest && box.value.trim() ? [element("small", {}, rest)] : []));
}

document.addEventListener("input", ({ target }) => target.matches("[data-sifts]") && sift(target));
document.addEventListener("reset", ({ target }) => setTimeout(() => $$("[data-sifts]", target).forEach(sift)));

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-sifts]")) return;
  event.preventDefault();
  if (event.target.value.trim()) $(".hits button, .tick:not([hidden]) :not(:checked)", event.target.closest(".field"))?.click();
});
