// Sending an order so that it is carried out once.
import { element, pause } from "./dom.js";
import { hideSlip, showSlip } from "./replies.js";

export const UNREACHABLE = "The table cannot be reached. Try again: nothing will happen twice.";
const receipts = new Map(); // Of what was sent and never answered.
export const underWay = new Set();

export function newReceipt() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
}

export async function post(url, body, { tries = 1, signal, progress } = {}) {
  const json = !(body instanceof FormData);
  const options = { method: "POST", signal, body: json ? JSON.stringify(body) : body };
  for (; tries > 0 && !signal?.aborted; tries--) {
    try {
      const response = await fetch(url, options);
      if (response.headers.get("content-type") === "application/x-ndjson") return await lastLine(response, progress);
      if (response.headers.get("content-type") === "application/json") return await response.json();
      if (response.status < 500) return { error: await response.text() };
    } catch {
      // Tried again, or reported below.
    }
    if (tries > 1) await pause(700);
  }
  return signal?.aborted ? { said: "Cancelled." } : { error: UNREACHABLE };
}

async function lastLine(response, progress) {
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  for (let text = ""; ; ) {
    const { done, value } = await reader.read();
    if (done) throw new Error("cut short");
    const lines = (text + decoder.decode(value, { stream: true })).split("\n");
    text = lines.pop();
    for (const line of lines.map((each) => JSON.parse(each))) {
      if (!line.progress) return line;
      progress(line.progress);
    }
  }
}

// Sends once, however often it is tapped. A retry carries the same receipt, so the server acts once too.
export async function send(url, body, source) {
  const isForm = body instanceof FormData;
  const what = url + JSON.stringify(isForm ? [...body] : body);
  // The second half of a double tap may find the button already standing for the next turn.
  if (underWay.has(what) || (!isForm && !body.anyway && source.hasAttribute("aria-busy"))) return;
  underWay.add(what);
  source.setAttribute("aria-busy", "true");
  if (!receipts.has(what)) receipts.set(what, newReceipt());
  if (isForm) body.set("_receipt", receipts.get(what));
  else body = { ...body, receipt: receipts.get(what) };

  const [doubleTap, cancel] = [pause(400), new AbortController()];
  const bar = element("progress", { ariaLabel: "Progress" });
  const working = element("div", { className: "working", added: true }, bar);
  working.append(element("button", { type: "button", onclick: () => cancel.abort() }, "Cancel"));
  const progress = ({ done, total }) => {
    if (!working.isConnected) isForm ? source.append(working) : showSlip(["Working it out…", working], "busy");
    if (total) Object.assign(bar, { max: total, value: done });
  };
  source.cancel = () => working.isConnected && cancel.abort();
  const reply = await post(url, body, { tries: /^(do\/|dice\/|undo|redo)/.test(url) ? 3 : 1, signal: cancel.signal, progress });
  if (working.closest("#slip")) hideSlip();
  working.remove();
  if (reply.error !== UNREACHABLE) receipts.delete(what);
  doubleTap.then(() => {
    underWay.delete(what);
    source.removeAttribute("aria-busy");
  });
  return reply;
}
