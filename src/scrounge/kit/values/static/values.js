// A tap on a value opens its form beside it. A list of values stays underneath, and is come back to.
import { read, work } from "./value_fields.js";

const GAP = 8;
let box; // The dialog, while it is open.
let trail = []; // What has been opened in it, the latest last.

const { element } = window.table;

function tool(label, sign, onclick) {
  const button = element("button", { className: "bare", onclick }, sign);
  button.setAttribute("aria-label", label);
  return button;
}

// Null if it was refused, which is then said.
async function fetched(spots, source) {
  const reply = await table.answer("values", { spots });
  if (reply.dialog) return element("template", { innerHTML: reply.dialog }).content.querySelector("[data-title]");
  if (box) complain(box.querySelector("[data-title]"), reply);
  else await table.give("values", { spots }, source);
  return null;
}

function open(anchor) {
  const dialog = (box = element("dialog", { className: "values" }));
  dialog.anchor = anchor;
  dialog.setAttribute("aria-labelledby", "values-title");
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && close());
  dialog.addEventListener("close", () => box === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
}

function close() {
  const dialog = box;
  [box, trail] = [null, []];
  dialog?.close();
  dialog?.remove();
}

function place() {
  const beside = box.classList.toggle("beside", innerWidth >= 960 && trail[0].view.matches("form"));
  if (!beside) return box.removeAttribute("style");
  const [at, { offsetWidth: width, offsetHeight: height }] = [box.anchor.getBoundingClientRect(), box];
  const top = at.bottom + GAP + height <= innerHeight ? at.bottom + GAP / 2 : at.top - GAP / 2 - height;
  const within = (wanted, most, near, far) => `clamp(${GAP}px + var(--safe-${near}), ${wanted}px, ${most - GAP}px - var(--safe-${far}))`;
  box.style.top = within(top, innerHeight - height, "top", "bottom");
  box.style.left = within(at.left, innerWidth - width, "left", "right");
}

function draw() {
  const { view, scrolled = 0, from } = trail.at(-1);
  const title = element("h2", { id: "values-title" }, view.dataset.title);
  const header = element("header", {}, trail.length > 1 ? tool("Back", "‹", back) : "", title, tool("Close", "×", close));
  box.replaceChildren(element("div", { className: "stack" }, header, view));
  view.querySelector("[data-filter]")?.dispatchEvent(new Event("input", { bubbles: true }));
  place();
  box.scrollTop = scrolled;
  const left = [...view.querySelectorAll("li")].find((row) => row.dataset.key === from)?.firstElementChild;
  const first = left ?? view.querySelector("input:not([type=radio]), :checked, select, textarea, [role=switch], li button");
  first?.focus({ preventScroll: true });
  if (first?.matches("input")) first.select();
}

async function show(spots, source) {
  const inside = box?.contains(source);
  const view = await fetched(spots, source);
  if (!view || (box ? !box.contains(source) : inside)) return; // A second tap, or it was closed meanwhile.
  if (!box) open(source);
  else Object.assign(trail.at(-1), { scrolled: box.scrollTop, from: spots[0] });
  trail.push({ spots, view });
  if (view.matches("form")) prepare(view);
  draw();
}

// The list is drawn afresh, with the same groups open and the same search.
async function refresh() {
  const step = trail.at(-1);
  const view = await fetched(step.spots, box);
  if (step !== trail.at(-1)) return;
  if (view) {
    const opened = [...step.view.querySelectorAll("details[open]:not([data-searched])")].map((it) => it.dataset.key);
    for (const group of view.querySelectorAll("details")) group.open = opened.includes(group.dataset.key);
    const search = view.querySelector("[data-filter]");
    if (search) search.value = step.view.querySelector("[data-filter]")?.value ?? "";
    step.view = view;
  }
  draw();
}

function back() {
  trail.pop();
  return trail.length ? refresh() : close();
}

function complain(view, reply) {
  view.querySelector(".error")?.remove();
  const field = [...view.querySelectorAll("[data-spot]")].find((it) => it.dataset.spot === reply.field);
  const error = element("p", { className: "error" }, reply.error);
  error.setAttribute("role", "alert");
  if (field) field.append(error);
  else view.prepend(error);
  field?.querySelector("input, select, textarea")?.focus();
  place();
  error.scrollIntoView({ block: "nearest" });
}

// Whether it was stored. A refusal is said in the dialog, which would cover the usual slip.
async function store(changes, source) {
  const reply = await table.send("change-values", { changes }, source);
  if (reply?.error && box) complain(box.querySelector("[data-title]"), reply);
  else if (reply && trail.length <= 1) table.show(reply);
  return reply && !reply.error;
}

function prepare(form) {
  const before = new Map([...form.querySelectorAll("[data-spot]")].map((field) => [field, read(field)]));
  work(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    event.stopPropagation();
    // Only what was touched is sent, so that what has changed in play meanwhile stands.
    const changed = [...before.keys()].filter((field) => read(field) !== before.get(field));
    const changes = changed.map((field) => `${field.dataset.spot}=${read(field)}`);
    if ((!changes.length || (await store(changes, form))) && form.isConnected) back();
  });
}

async function flip(button) {
  const change = `${button.dataset.flips}=${button.matches("[aria-checked=true]") ? "no" : "yes"}`;
  if (!(await store([change], button)) || !box) return;
  Object.assign(trail.at(-1), { scrolled: box.scrollTop, from: button.dataset.flips });
  refresh();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-flips]")) return flip(target.closest("[data-flips]"));
  // The words beside a pencil do as well as the pencil, unless they are being selected.
  const words = !target.closest("a, button, summary") && getSelection().isCollapsed && target.closest(".text, .what, .named");
  const source = target.closest("[data-values]") ?? (words && words.querySelector(".pencil"));
  if (source) show(JSON.parse(source.dataset.values), source);
});
