// What a stall, a price list and a long list of traders share: a search, and whose turn it is at the counter.
const folded = (text) => ` ${text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").toLowerCase()}`;

export class Goods extends HTMLElement {
  customer = "";

  constructor() {
    super();
    this.addEventListener("input", ({ target }) => target.matches("[data-rummage]") && this.search(true));
    this.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (!button) return;
      this.customer = "customer" in button.dataset ? button.dataset.key : this.current();
      this.tapped(button);
      this.draw();
    });
  }

  // The server's page knows nothing of what this device has picked or typed.
  #updated = ({ target }) => {
    if (!target.contains(this)) return;
    this.draw();
    this.search(false);
  };

  connectedCallback() {
    document.addEventListener("updated", this.#updated);
    this.draw();
  }

  disconnectedCallback() {
    document.removeEventListener("updated", this.#updated);
  }

  all(selector) {
    return [...this.querySelectorAll(selector)];
  }

  tapped() {}

  // Until one is picked, the first who has something on the counter.
  counter() {
    const counters = this.all(".counter");
    const picked = counters.find((each) => each.dataset.key === this.customer);
    return picked ?? counters.find((each) => each.querySelector("[data-laid]")) ?? counters[0];
  }

  current() {
    return this.counter()?.dataset.key ?? "";
  }

  draw() {
    const who = this.current();
    for (const each of this.all("[data-for]")) each.hidden = !each.dataset.for.split(" ").includes(who);
    for (const each of this.all("[data-customer]")) each.setAttribute("aria-pressed", each.dataset.key === who);
  }

  search(typed) {
    const words = folded(this.querySelector("[data-rummage]").value).split(" ").filter(Boolean);
    if (!words.length && !typed) return;
    for (const shelf of this.all(".shelf")) {
      const lines = [...shelf.querySelectorAll("li")];
      for (const line of lines) {
        const parts = [...line.querySelectorAll("strong, small, p, a")].map((each) => each.textContent);
        const text = words.length ? folded(`${line.closest(".goods")?.dataset.key ?? ""} ${parts.join(" ")}`) : "";
        line.hidden = !words.every((word) => text.includes(` ${word}`));
      }
      const found = lines.filter((line) => !line.hidden).length;
      for (const group of shelf.querySelectorAll(".goods")) {
        group.hidden = !group.querySelector("li:not([hidden])");
        if (!typed) continue;
        group.wasOpen ??= group.open;
        group.open = group.wasOpen || (words.length > 0 && found <= 60);
        if (!words.length) group.wasOpen = undefined;
      }
      shelf.lastElementChild.hidden = found > 0;
    }
  }
}
