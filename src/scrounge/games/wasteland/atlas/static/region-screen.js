// The Region page: beside the map, the card of the hex that is picked, or the list of places.
import "./region-map.js";

const SETTLE = 150; // For an arrow key that is held down.
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

class RegionScreen extends HTMLElement {
  #asked = 0;
  #timer;
  #journey = "";
  #shown = "";

  connectedCallback() {
    document.addEventListener("updated", this.#updated);
    if (this.side) return;
    this.side = this.querySelector(".roadside");
    this.looking = this.querySelector(".looking");
    this.#journey = this.#whereabouts;
    this.addEventListener("picked", ({ detail }) => this.#picked(detail));
    this.side.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    this.side.addEventListener("input", ({ target }) => target.matches(".gazetteer input") && this.#search(target.value));
    this.side.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
  }

  disconnectedCallback() {
    document.removeEventListener("updated", this.#updated);
  }

  get map() {
    return this.querySelector("region-map");
  }

  get #whereabouts() {
    return `${this.map.dataset.party} ${this.map.dataset.way} ${this.querySelector(".pressing [data-key]")?.dataset.key}`;
  }

  #picked({ hex, how }) {
    clearTimeout(this.#timer);
    this.#asked++;
    if (!hex) return this.#show(null);
    this.#timer = setTimeout(async () => {
      const card = await this.#look();
      if (!card) return;
      this.#scrollToIt();
      if (how === "enter") card.focus({ preventScroll: true });
      else this.map.say([...card.querySelectorAll("header > *, .what strong")].map((each) => each.textContent.trim()).filter(Boolean).join(". "));
    }, how === "key" ? SETTLE : 0);
  }

  async #ask(verb, fields, selector) {
    const [asked, reply] = [++this.#asked, await table.answer(verb, fields)];
    if (asked !== this.#asked) return null;
    const holder = document.createElement("template");
    holder.innerHTML = reply.dialog ?? "";
    return holder.content.querySelector(selector) ?? Object.assign(document.createElement("p"), { className: "text bad", textContent: reply.error });
  }

  async #look() {
    const card = await this.#ask("hex", { hex: this.map.picked }, ".hex-card");
    if (!card) return null;
    // An unchanged card is left alone, with whatever is open or focused in it.
    if (card.outerHTML !== this.#shown) this.#show(card);
    return this.looking.lastChild;
  }

  #show(content) {
    const [open, focused] = [this.looking.querySelector("details[open]"), this.looking.contains(document.activeElement)];
    const close = Object.assign(document.createElement("button"), { className: "bare", ariaLabel: "Close", textContent: "×", onclick: () => this.#close() });
    this.#shown = content?.outerHTML ?? "";
    if (open && content?.dataset.key === open.closest("[data-route]")?.dataset.key) content.querySelector(`details[data-key="${open.dataset.key}"]`)?.setAttribute("open", "");
    this.looking.replaceChildren(...(content ? [close, Object.assign(content, { tabIndex: -1 })] : []));
    if (focused) (content ?? this.map.surface).focus({ preventScroll: true });
    this.map.drawRoute("route", content?.dataset.route ?? "");
    this.querySelector("[data-places]")?.setAttribute("aria-expanded", Boolean(content?.matches(".gazetteer")));
  }

  // Past a meeting, if there is one above it.
  #scrollToIt() {
    const below = this.looking.getBoundingClientRect().top - this.side.getBoundingClientRect().top - 8;
    this.side.scrollTop = this.querySelector(".pressing") ? this.side.scrollTop + below : 0;
  }

  #close() {
    this.map.pick("");
    this.side.scrollTop = 0;
  }

  async #pressed(button) {
    if (button?.dataset.hex) return this.map.pick(button.dataset.hex, "enter");
    if (!button?.matches("[data-places]")) return;
    const shown = button.ariaExpanded === "true";
    this.#close();
    const list = !shown && (await this.#ask("places", {}, ".gazetteer"));
    if (!list) return;
    this.#show(list);
    this.#scrollToIt();
    (matchMedia("(pointer: fine)").matches ? list.querySelector("input") : list).focus({ preventScroll: true });
  }

  #search(typed) {
    const words = folded(typed).split(/\s+/);
    for (const item of this.looking.querySelectorAll("li")) item.hidden = !words.every((word) => folded(item.textContent).includes(word));
  }

  // Once the party sets out, the journey is what matters. Any other change may have changed the card.
  #updated = ({ target }) => {
    if (!["main", "recent"].includes(target.id) || !this.map) return;
    const moved = this.#journey !== this.#whereabouts;
    this.#journey = this.#whereabouts;
    if (moved && this.map.picked) this.#close();
    else if (!this.map.picked && !this.looking.querySelector(".gazetteer")) this.#show(null);
    else if (this.map.picked) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#look(), SETTLE);
    }
    if (moved) this.side.scrollTop = 0;
  };
}

customElements.define("region-screen", RegionScreen);
