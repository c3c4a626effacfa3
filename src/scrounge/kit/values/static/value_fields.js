// The controls of a form of values: what each holds, and how it is worked.

const DAY = 86_400;
const inputs = (field) => [...field.querySelectorAll("input, select, textarea")];
const number = (text) => (text.trim() ? Number(text.replace(",", ".")) : NaN);
// What is no number goes as it was typed, for the table to refuse in words.
const seconds = (count, typed) => (Number.isFinite(count) ? String(Math.round(count)) : typed);

const READERS = {
  switch: (field) => (field.querySelector("[aria-checked=true]") ? "yes" : "no"),
  pick: (field) => field.querySelector(":checked")?.value ?? "",
  chips: (field) => [...[...field.querySelectorAll("[data-chip]")].map((it) => it.dataset.chip), inputs(field)[0].value].join("\n").trim(),
  span(field) {
    const [count, unit] = inputs(field);
    return seconds(number(count.value) * unit.value, count.value);
  },
  moment(field) {
    const [day, time] = inputs(field);
    const [hours, minutes] = (time.value || "0:0").split(":");
    return seconds((number(day.value) - 1) * DAY + hours * 3600 + minutes * 60, day.value);
  },
};

export function read(field) {
  return READERS[field.dataset.widget]?.(field) ?? inputs(field)[0].value;
}

function addChip(adder) {
  const text = (adder.selectedOptions?.[0].text ?? adder.value).trim();
  if (!adder.value.trim()) return;
  const chip = Object.assign(document.createElement("button"), { type: "button", className: "chip", textContent: text });
  chip.dataset.chip = adder.value.trim();
  chip.setAttribute("aria-label", `Take out: ${text}`);
  adder.before(chip);
  adder.value = "";
}

function nudge(input, by) {
  const now = number(input.value || "0");
  if (Number.isFinite(now)) input.value = Number((now + by).toFixed(4));
}

export function work(form) {
  form.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    if (button.matches("[role=switch]")) button.setAttribute("aria-checked", button.matches("[aria-checked=false]"));
    if (button.dataset.nudge) nudge(button.parentNode.querySelector("input"), Number(button.dataset.nudge));
    if (button.matches("[data-chip]")) {
      button.parentNode.querySelector("[data-adds]").focus();
      button.remove();
    }
  });
  form.addEventListener("change", ({ target }) => target.matches("select[data-adds]") && addChip(target));
  form.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && target.matches("input[data-adds]") && target.value) addChip(target);
    else if (key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    else if (/^Arrow(Up|Down)$/.test(key) && target.matches(".as-number input")) nudge(target, key === "ArrowUp" ? 1 : -1);
    else return;
    event.preventDefault();
  });
}
