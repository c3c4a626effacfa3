// Sending an order so that it is carried out once.
import { door } from "./device.js";
import { element, pause } from "./dom.js";
import { hideSlip, show, showSlip } from "./replies.js";
import { GIVE_UP_AFTER, RetryingRequest, UNREACHABLE, newName } from "./requests.js";

const receipts = new Map(); // Of what was sent and never answered.
export const underWay = new Map();
const unanswered = new Map(); // Stalled, and kept for this tab's next page.
const KEPT = `unanswered ${door}`;

function keep(what, order) {
  if (order) unanswered.set(what, order);
  else unanswered.delete(what);
  try {
    sessionStorage.setItem(KEPT, JSON.stringify([...unanswered.values()]));
  } catch {
    // Some browsers refuse storage.
  }
}

// Sends once, however often it is tapped. A retry carries the same receipt, so the server acts once too.
// `repeats`: the same tap again counts, as soon as this one is answered.
export async function send(url, body, source, { receipt, repeats = false } = {}) {
  const isForm = body instanceof FormData;
  const parts = isForm ? [...body] : null;
  const files = parts?.flatMap(([, part]) => (part.size ? [part.name, part.size, part.lastModified] : [])) ?? [];
  const what = url + JSON.stringify([parts ?? body, files]);
  // The second half of a double tap may find the button already standing for the next turn.
  const busy = underWay.get(what) ?? (!isForm && !body.anyway && source.hasAttribute("aria-busy") && source.lastRequest);
  if (busy) return void busy.hurry();
  source.setAttribute("aria-busy", "true");
  receipt ??= receipts.get(what)?.receipt ?? newName();
  receipts.delete(what);
  const order = { url, ...(isForm ? { parts: parts.filter(([, part]) => !(part instanceof File)) } : { body }), receipt, at: Date.now() };
  if (isForm) body.set("_receipt", receipt);

  const doubleTap = pause(400);
  const cancel = () => request.end({ said: "Cancelled." });
  const bar = element("progress", { ariaLabel: "Progress" });
  const working = element("div", { className: "working", added: true }, bar, element("button", { type: "button", onclick: cancel }, "Cancel"));
  const request = new RetryingRequest(url, isForm ? body : { ...body, receipt }, {
    name: receipt,
    onStall: (stalled) => keep(what, stalled && !files.length && order),
    progress({ done, total }) {
      if (!working.isConnected) isForm ? source.append(working) : showSlip(["Working it out…", working], "busy");
      if (total) Object.assign(bar, { max: total, value: done });
    },
  });
  Object.assign(source, { lastRequest: request, cancel: () => working.isConnected && cancel() });
  // Taps made while the table is out of reach arrive in the order that they were made.
  const earlier = [...underWay.values()].map((each) => each.flowing);
  underWay.set(what, request);
  const reply = await request.run(Promise.all(earlier));
  if (working.closest("#slip")) hideSlip();
  working.remove();
  if (reply.error === UNREACHABLE) receipts.set(what, { receipt, pings: 0 });
  const release = () => {
    underWay.delete(what);
    source.removeAttribute("aria-busy");
  };
  if (repeats) release();
  else doubleTap.then(release);
  return reply;
}

// After two minutes of a live page, which shows what came of a tap, the same tap is a new one.
export function ageReceipts() {
  for (const [what, kept] of receipts) if (++kept.pings >= 12) receipts.delete(what);
}

// Someone who gets no answer is likely to reload the page.
export async function resume() {
  let orders = [];
  try {
    orders = JSON.parse(sessionStorage.getItem(KEPT)) ?? [];
    sessionStorage.removeItem(KEPT);
  } catch {
    return;
  }
  for (const { url, body, parts = [], receipt, at } of orders) {
    const form = new FormData();
    for (const part of parts) form.append(...part);
    if (Date.now() - at < GIVE_UP_AFTER) show(await send(url, body ?? form, element("div"), { receipt }));
  }
}
