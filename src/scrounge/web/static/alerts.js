// What has happened to this player, and what is new. The table sends the latest; this phone remembers what was seen.
import { remembered } from "./device.js";
import { $, $$ } from "./dom.js";

const page = document.body.dataset.page;
const shown = new Set(); // What was new when this page showed it keeps its mark until the page is left.
let seen;

const box = () => $("#alerts .alerts");
const marks = () => JSON.parse(box().dataset.marks).map(([key, thing, page, entry]) => ({ key, thing, page, entry }));
const allKeys = () => [...$$("li", box()).map((each) => each.dataset.key), ...marks().map((each) => each.key)];

// A phone that is new to the table starts with nothing to catch up on.
function recall() {
  try {
    const stored = JSON.parse(remembered(`seen ${box().dataset.seat}`));
    seen = new Set([...(seen ?? []), ...(stored ?? (seen ? [] : allKeys()))]);
  } catch {
    seen ??= new Set(allKeys());
  }
}

function see(keys) {
  recall();
  for (const key of keys) seen.add(key);
  remembered(`seen ${box().dataset.seat}`, JSON.stringify([...seen].slice(-1000)));
  show();
}

const looking = new IntersectionObserver(
  (entries) => {
    const things = entries.filter((each) => each.isIntersecting && !document.hidden).map((each) => each.target.dataset.key);
    const keys = marks().filter((each) => !seen.has(each.key) && things.some((it) => stands(it, each)));
    for (const each of keys) shown.add(each.key);
    if (keys.length) see(keys.map((each) => each.key));
  },
  { rootMargin: "-52px 0px -110px 0px" }, // Less the bars.
);

// A row's key is cut short.
const stands = (key, mark) => key === mark.thing || key === mark.thing.slice(0, 40);

function showMarks() {
  looking.disconnect();
  for (const each of $$("[data-new]")) each.removeAttribute("data-new");
  for (const each of $$("[data-dot]")) for (const name of ["data-dot", "title"]) each.removeAttribute(name);
  const live = marks().filter((each) => shown.has(each.key) || !seen.has(each.key));
  const rows = live.length ? $$("#main :is(li, article)[data-key]") : [];
  for (const mark of live) {
    const [row, unseen] = [rows.find((each) => stands(each.dataset.key, mark)), !seen.has(mark.key)];
    row?.toggleAttribute("data-new", true);
    if (!unseen) continue;
    if (row) looking.observe(row);
    const entry = $$("#menu li").find((each) => each.dataset.key === mark.entry);
    const ways = [entry?.firstElementChild, !entry?.matches(".thumb") && $("#menu [data-menu]"), $(`#tabs a[href="${mark.page}"]`), row?.closest("details")?.firstElementChild];
    // A title is read out after the name, and leaves the name as it is.
    for (const way of ways.filter(Boolean)) [way.dataset.dot, way.title] = ["", "Something new"];
  }
}

function show() {
  const [lines, rest] = [$$("li", box()), $(".rest", box())];
  // In a fight, all but bad news waits, and leaves the line to what has just happened.
  const urgent = $("[data-urgent]");
  for (const line of lines) line.hidden = seen.has(line.dataset.key) || Boolean(urgent && !line.matches(".bad, .warn"));
  const count = lines.filter((line) => !line.hidden).length;
  if (count < 2) box().removeAttribute("data-open");
  const open = "open" in box().dataset;
  Object.assign(rest, { hidden: count < 2, textContent: open ? "Fold" : `+${count - 1}` });
  rest.setAttribute("aria-label", open ? "Fold" : `+${count - 1} more`);
  rest.setAttribute("aria-expanded", open);
  box().hidden = !count;
  // Whatever else keeps to the foot of the screen makes room.
  if (!open) document.documentElement.style.setProperty("--news", `${box().offsetHeight}px`);
  showMarks();
}

// Its own page is a look at a thing. So is the page that should have it and has not, unless that is another character's.
function settle() {
  recall();
  const keys = $$("#main [data-key]").map((each) => each.dataset.key);
  const absent = (mark) => mark.page === page && !$("#main > .tabs") && !keys.some((key) => stands(key, mark));
  see(marks().filter((each) => each.thing === page || absent(each)).map((each) => each.key));
}

function pressed({ target }) {
  const [line, what] = [target.closest("li"), target.closest("button")?.dataset.alerts];
  const unseen = $$("li:not([hidden])", box()).map((each) => each.dataset.key);
  if (line) see([line.dataset.key]);
  else if (what === "seen") see("open" in box().dataset ? unseen : unseen.slice(0, 1));
  else if (what === "rest") {
    box().toggleAttribute("data-open");
    show();
  }
}

if (box()) {
  settle();
  $("#alerts").addEventListener("click", pressed);
  document.addEventListener("updated", ({ target }) => ["alerts", "main", "menu", "tabs"].includes(target.id) && show());
  addEventListener("resize", show);
  document.addEventListener("visibilitychange", () => see([]));
}
