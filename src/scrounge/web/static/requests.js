// Every request goes through here. One that meets silence is sent again under the same name, so the table acts once.
import { $, element } from "./dom.js";

export const UNREACHABLE = "The table did not answer. Try again: nothing will happen twice.";
const SIGN_AFTER = 2000;
const FIRST_WAIT = 4000; // Each try waits half as long again as the last, in case the table is only slow.
const LONGEST_WAIT = 20_000;
const PAUSES = [0, 500, 1000, 2000]; // The first is nothing, since Safari drops a request on a socket that lay idle.
export const GIVE_UP_AFTER = 120_000;

const stalled = new Set();
const lanes = new Map();

export function newName() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");
}

// One try. It gives the finished request, or null if it broke or fell silent. `fetch` cannot tell that an upload is moving.
export function attempt(url, { body, name, blob, signal, wait = FIRST_WAIT, moving } = {}) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    const abort = () => request.abort();
    let timer = setTimeout(abort, wait);
    request.onprogress = request.upload.onprogress = (event) => {
      clearTimeout(timer);
      timer = setTimeout(abort, wait);
      moving?.(request, event);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      resolve(request.status ? request : null);
    };
    signal?.addEventListener("abort", abort);
    request.open(body ? "POST" : "GET", url);
    if (name) request.setRequestHeader("idempotency-key", name);
    if (blob) request.responseType = "blob";
    request.send(body instanceof FormData ? body : body && JSON.stringify(body));
  });
}

const typeOf = (request) => request.getResponseHeader("content-type");

// Slow work answers in lines: its progress, and last its result.
function lastLine(request) {
  const text = typeOf(request) === "application/x-ndjson" ? request.responseText : "";
  const end = text.lastIndexOf("\n");
  return end > 0 ? JSON.parse(text.slice(text.lastIndexOf("\n", end - 1) + 1, end)) : null;
}

// Null if it is worth another try.
async function replyOf(request, again) {
  // A busy seat may be busy with this request's own earlier tries.
  if (!request || request.status === 408 || (again && request.status === 429)) return null;
  if (request.responseType === "blob" && request.status === 200) return { blob: request.response, disposition: request.getResponseHeader("content-disposition") };
  const text = request.responseType === "blob" ? await request.response.text() : request.responseText;
  if (typeOf(request) === "application/json") return JSON.parse(text);
  if (typeOf(request) === "application/x-ndjson") return lastLine(request)?.progress ? null : lastLine(request);
  return request.status < 500 ? { error: text } : null;
}

export class RetryingRequest {
  #try;
  #heard;
  #timer;
  #sent = 65_536; // No buffer is smaller.
  #ended;
  flowing = Promise.resolve(); // Pending while it is stalled.
  #flows;

  // A newer request in the same `lane` takes the place of one that is stalled, whose reply is then null.
  constructor(url, body, { name = newName(), blob, lane, progress, onStall } = {}) {
    Object.assign(this, { url, body, name, blob, lane, progress, onStall });
  }

  async run(after) {
    if (stalled.has(lanes.get(this.lane))) lanes.get(this.lane).end(null);
    if (this.lane) lanes.set(this.lane, this);
    this.#moving();
    await after;
    let reply = null;
    for (let tries = 0; !reply && !this.#ended; tries++) {
      if (Date.now() - this.#heard > GIVE_UP_AFTER) break;
      reply = await this.#once(tries);
      if (reply && tries) dispatchEvent(new Event("recovered"));
    }
    clearTimeout(this.#timer);
    this.#setStalled(false);
    return reply ?? (this.#ended ? this.#ended.reply : { error: UNREACHABLE });
  }

  end(reply) {
    this.#ended = { reply };
    this.#try?.abort();
  }

  hurry() {
    if (stalled.has(this)) this.#try?.abort();
  }

  async #once(tries) {
    const { signal } = (this.#try = new AbortController());
    const wait = Math.min(FIRST_WAIT * 1.5 ** tries, LONGEST_WAIT);
    const moving = (request, { loaded }) => {
      // What an earlier try sent too may only be filling this device's own buffers again.
      const answering = request.readyState > XMLHttpRequest.OPENED;
      if (answering || loaded > this.#sent) this.#moving();
      if (!answering) this.#sent = Math.max(this.#sent, loaded);
      const line = answering && !this.blob && lastLine(request);
      if (line?.progress) this.progress?.(line.progress);
    };
    const request = await attempt(this.url, { body: this.body, name: this.name, blob: this.blob, signal, wait, moving });
    const reply = await replyOf(request, tries > 0).catch(() => null);
    if (reply || signal.aborted) return reply;
    await new Promise((resume) => {
      setTimeout(resume, PAUSES[tries] ?? PAUSES.at(-1));
      signal.addEventListener("abort", resume);
    });
    return null;
  }

  #moving() {
    this.#heard = Date.now();
    this.#setStalled(false);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#setStalled(true), SIGN_AFTER);
  }

  #setStalled(is) {
    if (is === stalled.has(this)) return;
    if (is) this.flowing = new Promise((resolve) => (this.#flows = resolve));
    else this.#flows();
    stalled[is ? "add" : "delete"](this);
    this.onStall?.(is);
    showSign();
  }
}

export const hurry = () => stalled.forEach((request) => request.hurry());
const giveUp = () => stalled.forEach((request) => request.end({ error: UNREACHABLE }));

const sign = element("p", { id: "stalled", added: true }, "Waiting for the table…");
sign.append(element("button", { type: "button", onclick: giveUp }, "Stop"));
sign.setAttribute("role", "status");

// Only what is inside an open dialog can be seen and pressed.
function showSign() {
  if (stalled.size) ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(sign);
  else sign.remove();
}

export const post = (url, body, options) => new RetryingRequest(url, body, options).run();
export const get = (url, options) => post(url, undefined, options);

const cutOff = () => stalled.size > 0 || $("#offline")?.hidden === false;

// A page that fails to load is the browser's own, and would not come back by itself.
export async function turnTo(url) {
  const reply = cutOff() ? await get("seats/here", { lane: "page" }) : {};
  if (reply && reply.error !== UNREACHABLE) location.assign(url);
}

addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]:not([target], [download], [href^='#'])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || !cutOff()) return;
  event.preventDefault();
  turnTo(link.getAttribute("href"));
});

document.addEventListener("close", showSign, true);
addEventListener("online", hurry);
