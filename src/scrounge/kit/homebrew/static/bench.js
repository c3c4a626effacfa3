// The bench: reading its form, adding and dropping rows, the preview, and saving.

const all = (selector, within) => [...within.querySelectorAll(selector)];
const inputs = (box) => all("input, select, textarea", box);
const { element } = window.table;
let added = 0;

const READERS = {
  switch: (box) => (inputs(box)[0].checked ? "yes" : "no"),
  taps: (box) => box.querySelector("input:checked")?.value ?? "",
  ticks: (box) => all("input:checked", box).map((it) => it.value),
  texts: (box) => inputs(box).map((it) => it.value).filter(Boolean),
  rows: (box) => all(":scope > fieldset > [data-row]", box).map(read),
};

const boxesOf = (row) => all("[data-box]", row).filter((box) => box.closest("[data-row]") === row);

// Only what was touched is sent, so the rest stays exactly as it is stored.
function read(row) {
  const touched = boxesOf(row).filter((box) => box.touched);
  const values = touched.map((box) => [box.dataset.box, READERS[box.dataset.widget]?.(box) ?? inputs(box)[0].value]);
  return { ...Object.fromEntries(values), ...(row.dataset.row ? { "#": Number(row.dataset.row) } : {}) };
}

function addRow(adder) {
  const row = adder.previousElementSibling.content.firstElementChild.cloneNode(true);
  added += 1;
  for (const radio of all("[type=radio]", row)) radio.name += `+${added}`;
  adder.previousElementSibling.before(row);
  inputs(row)[0].focus();
}

function insertBlank(button) {
  const [input] = inputs(button.closest("[data-box]"));
  input.setRangeText(`{${button.dataset.blank}}`, input.selectionStart, input.selectionEnd, "end");
  input.focus();
}

customElements.define(
  "content-bench",
  class extends HTMLElement {
    connectedCallback() {
      this.form = this.querySelector("form");
      this.name = this.querySelector("[data-box=name] input");
      this.name.closest("[data-box]").touched = true;
      this.addEventListener("input", ({ target }) => this.touch(target));
      this.addEventListener("click", ({ target }) => this.pressed(target.closest("button")));
      this.addEventListener("focusin", ({ target }) => target.matches(".bench-number input") && target.select());
      this.addEventListener("keydown", (event) => this.onEnter(event));
      this.addEventListener("submit", (event) => {
        event.preventDefault();
        event.stopPropagation();
        this.save();
      });
      this.preview();
    }

    get order() {
      return { ...JSON.parse(this.dataset.order), sent: JSON.stringify(read(this.form)) };
    }

    touch(node) {
      for (let box = node.closest("[data-box]"); box; box = box.parentNode.closest("[data-box]")) box.touched = true;
      this.dirty = true;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.preview(), 200);
    }

    pressed(button) {
      if (!button?.matches("[data-row-add], [data-row-drop], [data-blank]")) return;
      this.touch(button);
      if (button.matches("[data-row-add]")) return addRow(button);
      if (button.matches("[data-blank]")) return insertBlank(button);
      const list = button.closest("fieldset");
      button.closest("[data-row]").remove();
      list.lastElementChild.focus();
    }

    // In a list, Enter goes on to the next entry, as it does in a text.
    onEnter(event) {
      const row = event.target.closest(".bench-row");
      if (event.key !== "Enter" || !row || !event.target.matches("input")) return;
      event.preventDefault();
      const next = row.nextElementSibling;
      if (next.matches(".bench-row")) {
        next.querySelector(":scope > details")?.setAttribute("open", "");
        inputs(next)[0].focus();
      } else if (!row.closest("[data-box]").matches("[data-single]")) next.nextElementSibling.click();
    }

    async preview() {
      const [order, title] = [this.order, this.querySelector("[data-unnamed]")];
      title.textContent = this.name.value.trim() || title.dataset.unnamed;
      const facts = await window.table.facts("preview-listing", order);
      if (!facts || order.sent !== this.order.sent) return;
      const lines = (facts.lines ?? [facts.problem]).map((textContent) => element("p", { textContent, className: facts.lines ? "text" : "text quiet" }));
      this.querySelector("[data-lines]").replaceChildren(...lines);
    }

    async save() {
      const reply = await window.table.send("keep-listing", this.order, this.form);
      if (!reply) return;
      if (!reply.error) return window.table.show(reply);
      all(".error", this).forEach((error) => error.remove());
      const error = element("p", { className: "error", textContent: reply.error });
      error.setAttribute("role", "alert");
      const box = boxesOf(this.form).find((each) => each.dataset.box === reply.field);
      (box ?? this.querySelector(".bench-form")).append(error);
      box?.closest("details")?.setAttribute("open", "");
      if (box) inputs(box)[0]?.focus();
      error.scrollIntoView({ block: "center" });
    }
  },
);

// A stray tap beside the dialog does not throw away what has been typed.
const guard = (event) => event.target.id === "dialog" && event.target.querySelector("content-bench")?.dirty && event.stopPropagation();
document.addEventListener("pointerdown", guard, true);
