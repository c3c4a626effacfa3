// A stall. A tap shows at once, and the table is told the latest count of each thing, one at a time.
import { Goods } from "./goods.js";

const PATIENCE = 4000; // For the page to show what was sent.
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const { element } = window.table;
const mostOf = (line) => Number(line.dataset.most ?? 1);

function stepper(line) {
  const name = line.querySelector("strong").textContent;
  const [less, all] = [element("button", { textContent: "−" }), element("button", { textContent: "All" })];
  const count = element("input", { type: "number", inputMode: "numeric", min: 0 });
  less.setAttribute("aria-label", `One fewer: ${name}`);
  count.setAttribute("aria-label", `How many: ${name}`);
  [less.dataset.fewer, all.dataset.every] = ["", ""];
  const row = element("div", { className: "stepper", added: true });
  row.append(all, less, count);
  return line.appendChild(row);
}

class Stall extends Goods {
  #wanted = new Map(); // What the page does not show yet, by customer and item.
  #sending = false;
  #met = false;

  constructor() {
    super();
    this.addEventListener("change", ({ target }) => {
      if (!target.matches(".stepper input")) return;
      const line = target.closest("li");
      this.#lay(line.dataset.key, Math.max(0, Math.min(mostOf(line), Math.floor(target.value) || 0)));
      target.blur();
      this.draw();
    });
  }

  // A trader who arrives on an open page is met from the top.
  connectedCallback() {
    super.connectedCallback();
    if (!this.#met && "live" in document.body.dataset) requestAnimationFrame(() => scrollTo(0, 0));
    this.#met = true;
  }

  tapped(button) {
    const [line, data] = [button.closest("li"), button.dataset];
    if (data.show) this.#show(data.show);
    if (!line) return;
    const [item, most] = [line.dataset.key, mostOf(line)];
    const count = this.#counts().get(item) ?? 0;
    if ("lay" in data) this.#lay(item, Number(data.lay));
    else if ("put" in data) this.#lay(item, most === 1 ? Number(!count) : Math.min(most, count + 1));
    else if ("fewer" in data) this.#lay(item, Math.max(0, Math.min(most, count - 1)));
    else if ("every" in data) this.#lay(item, most);
  }

  #show(side) {
    this.dataset.side = side;
    const hidden = this.querySelector(".rummage").getBoundingClientRect().bottom - this.querySelector(".shelves").getBoundingClientRect().top;
    if (hidden > 0) scrollBy(0, -hidden);
  }

  #laid(who) {
    const things = this.all(".counter").find((each) => each.dataset.key === who)?.querySelectorAll("[data-laid]");
    return new Map([...(things ?? [])].map(({ dataset }) => [dataset.key, Number(dataset.laid)]));
  }

  #counts() {
    const [current, counts] = [this.current(), this.#laid(this.current())];
    for (const { who, item, count } of this.#wanted.values()) if (who === current) counts.set(item, count);
    return counts;
  }

  async #lay(item, count) {
    if (count === (this.#counts().get(item) ?? 0)) return;
    const who = (this.customer = this.current());
    this.#wanted.set(`${who} ${item}`, { who, item, count });
    if (this.#sending) return;
    this.#sending = true;
    for (let next; (next = [...this.#wanted].find(([, each]) => !each.sent)); ) await this.#send(...next);
    this.#sending = false;
  }

  async #send(key, order) {
    const fields = { who: order.who, item: order.item, count: order.count, trader: this.dataset.key };
    const reply = await window.table.give("offer", fields, element("span"), { quietly: true });
    if (!reply) return pause(100); // The very same was sent a moment ago, and was taken for a double tap.
    order.sent = true;
    const forget = () => {
      if (this.#wanted.get(key) === order) this.#wanted.delete(key);
      this.draw();
    };
    if (reply.error) forget();
    else setTimeout(forget, PATIENCE);
    this.draw();
  }

  draw() {
    super.draw();
    // The deal that is on its way is this device's own doing, so its button must not stand for the one before.
    for (const strike of this.all(".strike")) if (this.#wanted.size) strike.seen = null;
    for (const [key, { who, item, count, sent }] of this.#wanted) {
      if (sent && (this.#laid(who).get(item) ?? 0) === count) this.#wanted.delete(key);
    }
    for (const strike of this.all(".strike")) strike.disabled = this.#wanted.size > 0;
    for (const side of this.all("[data-show]")) side.setAttribute("aria-pressed", side.dataset.show === this.dataset.side);
    const counts = this.#counts();
    for (const line of this.all(".goods li")) this.#mark(line, counts.get(line.dataset.key) ?? 0);
  }

  #mark(line, count) {
    if (!count && !line.marked) return;
    line.marked = count > 0;
    line.classList.toggle("laid", count > 0);
    const [put, row, several] = [line.querySelector("[data-put]"), line.querySelector(".stepper"), mostOf(line) > 1];
    if (!several) put.setAttribute("aria-pressed", count > 0);
    if (!count || !several) return row?.remove();
    const input = (row ?? stepper(line)).querySelector("input");
    if (input !== document.activeElement) input.value = count;
  }
}

class PriceList extends Goods {
  async tapped(button) {
    if (!("buy" in button.dataset)) return;
    const box = this.counter().querySelector("input");
    const fields = { who: this.current(), item: button.closest("li").dataset.key, count: box.value || 1, seen: button.dataset.buy };
    const reply = await window.table.give("buy", fields, button);
    if (reply && !reply.error) box.value = 1;
  }
}

customElements.define("trade-stall", Stall);
customElements.define("price-list", PriceList);
customElements.define("trade-signs", class extends Goods {});
