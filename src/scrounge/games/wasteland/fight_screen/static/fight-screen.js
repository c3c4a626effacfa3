// Tap a foe, tap the attack; or the other way about. This holds what is picked.
import { Chances } from "./chances.js";
import "./map-view.js";
import { drawn, middleOf, squareOf, squaresPath } from "./svg.js";

const NONE = Symbol();

class FightScreen extends HTMLElement {
  #actor = null;
  #turn = null;
  #target = null;
  #pickedOut; // One who was out of it already when picked, and so is meant.
  #targets = new Map(); // Each fighter's last.
  #armed = null;
  #group = null;
  #from = null;
  #stepping = false;
  #chances = new Chances(this);

  connectedCallback() {
    document.addEventListener("updated", this.#updated);
    if (this.listening || !this.querySelector(".dock")) return;
    this.listening = true;
    this.addEventListener("click", ({ target }) => this.#pressed(target.closest("button")));
    this.addEventListener("picked", ({ detail }) => this.#pick(detail.who));
    this.addEventListener("aimed", ({ detail }) => this.#aim(detail));
    this.addEventListener("considering", ({ detail }) => this.#consider(detail));
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.#arm(null));
    this.#refresh();
  }

  disconnectedCallback() {
    document.removeEventListener("updated", this.#updated);
  }

  get #map() {
    return this.querySelector("map-view");
  }

  // On a phone the choices fold away to leave the map more room, as they do out of one's turn.
  get #folds() {
    return Boolean(this.#map) && matchMedia("(max-width: 959.9px)").matches;
  }

  #all(selector) {
    return [...this.querySelectorAll(selector)];
  }

  #fighter(id) {
    return this.#all("[data-fighter]").find((each) => each.dataset.fighter === id);
  }

  #isFriend(id) {
    return (this.#fighter(id)?.dataset.side === "foe") === (this.dataset.side === "foe");
  }

  #updated = ({ target }) => target.contains(this) && (this.listening ? this.#refresh() : this.#showActing());

  #showActing() {
    this.querySelector(".lineup .acting")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  #refresh() {
    // A player may line up a target while they wait. The GM's pick was for whoever had the turn.
    const waited = this.dataset.actor === this.#actor && !this.matches(".gm *") && !this.#isFriend(this.#target);
    if (this.dataset.actor !== this.#actor || (this.dataset.turn !== this.#turn && !waited)) {
      this.#actor = this.dataset.actor;
      [this.#target, this.#from] = [this.#targets.get(this.#actor), null];
    }
    if (this.dataset.turn !== this.#turn) {
      [this.#turn, this.#group] = [this.dataset.turn, this.#folds && !this.matches(".gm *, .yours, :has([data-moves=walk])") ? NONE : null];
      this.#arm(null);
      this.querySelector(".choices").scrollTop = 0;
      // On a phone, the foes come first in one's own turn.
      if (this.matches(".yours")) this.querySelector(".lineup").scrollTo(0, 0);
      else this.#showActing();
    }
    if (this.#armed && !this.#armed.isConnected) this.#arm(null);
    const foes = this.#all("[data-fighter]:not([data-out])").filter((each) => !this.#isFriend(each.dataset.fighter));
    const fallen = !this.#fighter(this.#target) || ((this.#target !== this.#pickedOut || this.#target === this.#targets.get(this.#actor)) && "out" in this.#fighter(this.#target).dataset);
    if (fallen) this.#target = this.#actor && foes.length === 1 ? foes[0].dataset.fighter : null;
    this.#show();
  }

  #pressed(button) {
    const { fighter, groupOf, choice, fuller } = button?.dataset ?? {};
    if (fighter) this.#armed && this.#map?.aiming && this.#map.piece(fighter) ? this.#aim({ square: squareOf(this.#map.piece(fighter)) }) : this.#pick(fighter);
    else if (groupOf) this.#showGroup((this.#group = this.#folds && button.ariaPressed === "true" ? NONE : groupOf));
    else if (choice) this.#choose(button);
    else if (fuller !== undefined) this.#form(button.previousElementSibling);
    if (button?.dataset.do) button.closest(".picked details")?.removeAttribute("open");
  }

  #pick(id) {
    this.#target = id;
    this.#pickedOut = this.#fighter(id)?.matches("[data-out]") ? id : undefined;
    const piece = this.#map?.piece(id);
    this.#fighter(id)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (piece) this.#map.camera.follow(middleOf(squareOf(piece)));
    if (this.#armed && !this.#map?.aiming) this.#give(this.#armed);
    this.#show();
  }

  #choose(button) {
    const { aims, area } = JSON.parse(button.dataset.order);
    const fits = this.#target && this.#isFriend(this.#target) === (aims === "friend");
    if (button === this.#armed) this.#arm(null);
    else if (area && this.#map?.piece(this.#actor)) this.#arm(button);
    else if (area) this.#form(button);
    else if (!aims || fits) this.#give(button);
    else this.#arm(button);
  }

  #arm(button) {
    this.#armed?.removeAttribute("aria-pressed");
    this.#armed = button;
    button?.setAttribute("aria-pressed", "true");
    const [{ area, aims } = {}, map] = [button ? JSON.parse(button.dataset.order) : undefined, this.#map];
    const hint = button ? `${button.querySelector("strong").textContent}: tap ${area ? "a square" : aims === "friend" ? "whom it is for" : "a target"}.` : "";
    this.querySelector(".hint").textContent = hint;
    if (!map?.svg || !(area || map.aiming)) return;
    map.walker?.cancel();
    map.aiming = Boolean(area);
    map.layer("blast", "under").replaceChildren();
    map.prompt(area ? hint : undefined);
    const mark = area?.[1] && this.#likeliest(aims);
    if (mark) this.#aim({ square: squareOf(mark) });
  }

  #standing(aims) {
    return this.#all("[data-fighter]:not([data-out])").map((each) => each.dataset.fighter).filter((id) => this.#isFriend(id) === (aims === "friend"));
  }

  // An area starts on whoever is picked, or else on the nearest that it is meant for.
  #likeliest(aims) {
    const [meant, [x, y]] = [this.#standing(aims), squareOf(this.#map.piece(this.#actor))];
    const away = (piece) => Math.hypot(squareOf(piece)[0] - x, squareOf(piece)[1] - y);
    const pieces = (meant.includes(this.#target) ? [this.#target] : meant).map((id) => this.#map.piece(id)).filter(Boolean);
    return pieces.sort((one, other) => away(one) - away(other))[0];
  }

  async #aim({ square }) {
    const button = this.#armed;
    if (!square || !button) return this.#arm(null);
    const [[shape, metres], [x, y]] = [JSON.parse(button.dataset.order).area, square];
    const caught = await table.facts("caught", { who: this.#actor, x, y, shape, metres });
    if (!caught || button !== this.#armed) return;
    this.#map.layer("blast", "under").replaceChildren(drawn("path", { class: "blast", d: squaresPath(caught.squares) }));
    // With no size, it is only a place to go.
    const [told, label] = metres ? [caught.told, "Let fly"] : [button.querySelector("strong").textContent, "There"];
    this.#map.prompt(told, label, () => this.#give(button, { at: `${x},${y}` }));
  }

  #fields(button) {
    const { fields, aims, field, many } = JSON.parse(button.dataset.order);
    return aims && this.#target ? { ...fields, [field]: many ? [this.#target] : this.#target } : fields;
  }

  #form(button) {
    const { verb, ask, more, aims, area, field, many } = JSON.parse(button.dataset.order);
    // With no map and nobody picked, an area starts with all whom it is meant for.
    const everyone = area && aims && many && !this.#target ? { [field]: this.#standing(aims) } : {};
    table.form(verb, { ...this.#fields(button), ...everyone }, [...new Set([...(aims || area ? [field] : []), ...ask, ...more])]);
  }

  async #give(button, place) {
    const { verb, fields, ask, aims } = JSON.parse(button.dataset.order);
    const given = place ? { ...fields, ...place } : this.#fields(button);
    this.#arm(null);
    if (aims === "foe" && !place) {
      const name = this.#fighter(this.#target).dataset.name;
      if (this.#isFriend(this.#target) && !confirm(`${name} is on the same side. Go ahead?`)) return;
      if (!this.#isFriend(this.#target)) this.#targets.set(this.#actor, this.#target);
    }
    if (ask.length) table.form(verb, given, ask);
    else if (place || aims !== "foe" || (await this.#stepUp(button))) table.give(verb, given, button);
  }

  // Whether the attack can go ahead. One that needs a few steps first takes them.
  async #stepUp(button) {
    const [who, target] = [this.#actor, this.#target];
    const [from, to] = [who, target].map((id) => this.#map?.piece(id)).map((each) => each && squareOf(each));
    if (!from || !to || Math.hypot(from[0] - to[0], from[1] - to[1]) < 1.5 || /^~?[\d<>]/.test(button.querySelector(".chance").textContent)) return true;
    if (this.#stepping) return false;
    this.#stepping = true;
    try {
      const [x, y] = (await this.#chances.stepFor(who, target, button.dataset.choice)) ?? [];
      if (x === undefined) return true;
      const { seen } = JSON.parse(button.dataset.order).fields;
      const reply = await table.give("walk", { who, x, y, seen }, this.querySelector(".targets"));
      return Boolean(reply) && !(reply.error || reply.waiting);
    } finally {
      this.#stepping = false;
    }
  }

  #consider({ who, square }) {
    if (who !== this.#actor || String(square) === String(this.#from)) return;
    this.#from = square;
    this.#chances.ask(this.#actor, this.#target, this.#from);
  }

  #showGroup(wanted) {
    const lists = this.#all("[data-options]");
    const folded = wanted === NONE && this.querySelector(".groups");
    const open = folded ? null : (lists.find((each) => each.dataset.options === wanted) ?? lists[0]);
    for (const each of lists) each.hidden = each !== open;
    for (const each of this.#all("[data-group-of]")) each.setAttribute("aria-pressed", each.dataset.groupOf === open?.dataset.options);
  }

  #show() {
    this.#showGroup(this.#group);
    for (const each of this.#all("[data-fighter]")) each.setAttribute("aria-pressed", each.dataset.fighter === this.#target);
    for (const each of this.#all("[data-about]")) each.hidden = each.dataset.about !== this.#target;
    for (const each of this.#all(".piece")) each.toggleAttribute("data-picked", each.dataset.who === this.#target);
    this.#chances.ask(this.#actor, this.#target, this.#from);
  }
}

customElements.define("fight-screen", FightScreen);
