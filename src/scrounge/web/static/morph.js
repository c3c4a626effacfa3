// Updating a region in place, so that what is typed, focused or opened stays as it is.
import { underWay } from "./sending.js";

const KEPT_ATTRIBUTES = ["open", "aria-invalid", "aria-errormessage", "aria-busy", "aria-expanded", "data-searched"];

function keyOf(node) {
  const data = node.dataset ?? {};
  return `${node.nodeName} ${data.key ?? data.do ?? data.post ?? node.classList?.[0] ?? ""}`;
}

export function morph(old, fresh) {
  const waiting = new Map();
  for (const node of old.childNodes) {
    if (!node.added) waiting.set(keyOf(node), [...(waiting.get(keyOf(node)) ?? []), node]);
  }
  const pairs = [...fresh.childNodes].map((node) => [waiting.get(keyOf(node))?.shift(), node]);
  for (const node of [...waiting.values()].flat()) node.remove();
  let place = old.firstChild;
  for (const [kept, node] of pairs) {
    while (place?.added) place = place.nextSibling;
    if (kept && kept === place) place = place.nextSibling;
    else old.insertBefore(kept ?? node, place);
    if (kept && !kept.isEqualNode(node)) update(kept, node);
  }
}

function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if ("own" in old.dataset) return;
  if (old.dataset.fields !== fresh.dataset.fields) rememberSeen(old);
  const picked = old.nodeName === "SELECT" && old.touched ? old.value : null;
  const scripts = old.dataset.kept?.split(" ") ?? []; // The attributes that a part's own script looks after.
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !KEPT_ATTRIBUTES.includes(name) && !scripts.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !scripts.includes(name)) old.setAttribute(name, value);
  }
  morph(old, fresh);
  if (picked !== null) old.value = picked;
}

// A finger that is already on its way means what the button said a moment ago, unless this device changed it.
const REACTION = 400;

function rememberSeen(button) {
  const [before, mine] = [fieldsOf(button), underWay.size > 0];
  button.seen = mine ? null : { fields: before, until: performance.now() + REACTION };
}

export function fieldsOf(button) {
  return button.seen?.until > performance.now() ? button.seen.fields : JSON.parse(button.dataset.fields ?? "{}");
}
