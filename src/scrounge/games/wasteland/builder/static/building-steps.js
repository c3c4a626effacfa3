// A builder's taps. Each shows at once, and is sent in its turn.
const hoped = new Map(); // What an element should show until the table has caught up.
let waiting = 0;
let settling;

function hope(element, show) {
  hoped.set(element, show);
  show();
}

async function send(source, json, more = {}) {
  const { verb, fields } = JSON.parse(json);
  const stages = stagesNow();
  if (stages) stages.shown ??= stages.dataset.screen; // A dialog comes with no update.
  clearTimeout(settling);
  waiting++;
  const reply = await table.step(verb, { ...fields, ...more }, source);
  if (--waiting === 0) settling = setTimeout(settle, reply.error ? 0 : 1500);
}

// A step that was refused, or changed nothing, brings no new page.
function settle() {
  for (const element of hoped.keys()) {
    if (element.matches("output")) element.textContent = element.dataset.value;
    element.removeAttribute("data-hoped");
  }
  hoped.clear();
}

function nudge(button) {
  const [stepper, by] = [button.parentNode, Number(button.dataset.by)];
  const output = stepper.querySelector("output");
  const value = Number(output.textContent) + by;
  if (by < 0 && value < Number(stepper.dataset.least)) return false;
  hope(output, () => (output.textContent = value));
  return true;
}

document.addEventListener("click", ({ target }) => {
  const adding = target.closest("[data-add-typed]");
  if (adding) enter(adding.parentNode.querySelector("input"));
  const button = target.closest("button[data-step]");
  if (!button || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  if ("by" in button.dataset && !nudge(button)) return;
  const was = button.getAttribute("aria-pressed");
  if (was) hope(button, () => button.toggleAttribute("data-hoped", button.getAttribute("aria-pressed") === was));
  send(button, button.dataset.step);
});

function enter(input) {
  const [words, adds] = [input.value.trim(), "adds" in input.dataset];
  if (words || (!adds && input.matches("textarea, [data-may-be-empty]"))) send(input, input.dataset.typed, { [input.name]: words });
  if (adds) input.value = "";
}

document.addEventListener("change", ({ target }) => target.matches("[data-typed]:not([data-adds])") && enter(target));
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.matches("input[data-typed]")) "adds" in target.dataset ? enter(target) : target.blur();
});

const stagesNow = () => document.querySelector("dialog[open] .build-stages") ?? document.querySelector(".build-stages");

function follow() {
  for (const show of hoped.values()) show();
  for (const input of document.querySelectorAll("input[data-typed]:not([data-adds], :focus)")) {
    if (!waiting && input.defaultValue !== (input.drawn ?? input.defaultValue)) input.value = input.defaultValue;
    input.drawn = input.defaultValue;
  }
  const stages = stagesNow();
  if (!stages || stages.dataset.screen === stages.shown) return;
  if (stages.shown) (stages.closest("dialog") ?? window).scrollTo(0, 0);
  stages.shown = stages.dataset.screen;
  const [stops, stop] = [stages.firstElementChild, stages.querySelector("[aria-current]")];
  if (stop) stops.scrollLeft = stop.offsetLeft - (stops.clientWidth - stop.offsetWidth) / 2;
}

// A plan is kept nowhere else, so closing it asks first.
function keepPlan(event) {
  const closing = event.type === "click" ? event.target.closest("[data-close]") : event.target.id === "dialog";
  if (!closing || !document.querySelector("dialog[open] [data-plan][data-begun]")) return;
  if (confirm("Close this, and spend nothing?")) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ["click", "pointerdown", "cancel"]) document.addEventListener(type, keepPlan, true);

document.addEventListener("updated", follow);
follow();
