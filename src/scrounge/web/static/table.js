// The server draws everything. This keeps the page live, sends what is pressed, and shows what comes back.
// It must work over plain HTTP, so it uses nothing that needs a secure context.
"use strict";

const root = document.documentElement;
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// ---- What this device remembers

function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return value; // Some browsers refuse storage.
  }
}

const realDice = () => root.classList.contains("real");

function setRealDice(on) {
  root.classList.toggle("real", on);
  $("#real-dice")?.setAttribute("aria-checked", on);
}

root.dataset.theme = remembered("theme") ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");

// ---- Updating a region in place, so that what is typed, focused or opened stays as it is

const KEPT_ATTRIBUTES = ["open", "aria-invalid", "aria-errormessage", "aria-busy", "aria-expanded", "data-searched"];

function keyOf(node) {
  const data = node.dataset ?? {};
  return `${node.nodeName} ${data.key ?? data.do ?? data.post ?? node.classList?.[0] ?? ""}`;
}

function morph(old, fresh) {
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

function fieldsOf(button) {
  return button.seen?.until > performance.now() ? button.seen.fields : JSON.parse(button.dataset.fields ?? "{}");
}

function showRegion(region, html) {
  const [focused, said] = [document.activeElement, region.id === "banner" && region.textContent];
  morph(region, element("template", { innerHTML: html }).content);
  if (focused !== document.activeElement && focused?.isConnected) focused.focus({ preventScroll: true });
  $$("[data-filter]", region).forEach(filter);
  region.dispatchEvent(new Event("updated", { bubbles: true }));
  if (region.id === "banner" && region.textContent.trim() !== said.trim()) nudge(region);
  if (region.id === "recent") $$("form[data-odds]").forEach(showOdds);
  // A result or a refusal is old news once something else has happened.
  if (["recent", "dice"].includes(region.id) && !underWay.size && $(".slip:not(.busy)")?.shownAt < performance.now() - READ) hideSlip();
}

// A turn, or an owed roll, must not be missed by someone far down their sheet.
function nudge(banner) {
  const news = $("strong, .text", banner)?.textContent;
  Object.assign($("#nudge"), { textContent: `↑ ${news}`, hidden: !news || banner.getBoundingClientRect().bottom > 60 });
}

// ---- The stream

const SILENCE = 25_000; // The server pings every ten seconds.
let stream, watchdog;

function disconnect() {
  stream?.close();
  clearTimeout(watchdog);
  delete document.body.dataset.live;
}

function connect() {
  disconnect();
  // A browser allows six connections to one server, so a hidden tab gives its own up.
  if (document.hidden) return;
  const query = new URLSearchParams(location.search);
  query.set("page", document.body.dataset.page);
  query.set("real", realDice());
  stream = new EventSource(`events?${query}`);
  stream.onerror = lost;
  watchdog = setTimeout(lost, SILENCE);
  for (const name of ["ping", "recent", "clock", "banner", "menu", "notices", "steps", "dice", "pointers", "main"]) {
    stream.addEventListener(name, ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(lost, SILENCE);
      if ($(`#${name}`)) showRegion($(`#${name}`), data);
      $("#offline").hidden = true;
      if (name === "main") document.body.dataset.live = "";
    });
  }
}

async function lost() {
  disconnect();
  $("#offline").hidden = false;
  watchdog = setTimeout(connect, 1000);
  const response = await fetch("./", { redirect: "manual" }).catch(() => null);
  if (response?.status === 401) location.reload();
}

async function waitForTable() {
  while (((await fetch(location.href).catch(() => null))?.status ?? 503) === 503) await pause(2000);
  location.reload();
}

// ---- Sending

const UNREACHABLE = "The table cannot be reached. Try again: nothing will happen twice.";
const receipts = new Map(); // Of what was sent and never answered.
const underWay = new Set();

function newReceipt() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
}

async function post(url, body, { tries = 1, signal, progress } = {}) {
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
async function send(url, body, source) {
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

// ---- Showing what comes back

const READ = 3000;
let slipTimer;

function hideSlip() {
  $("#slip").replaceChildren();
}

function showSlip(content, tone = "") {
  const body = element("div", { tabIndex: 0 }, ...content);
  const close = element("button", { className: "bare", ariaLabel: "Dismiss", onclick: hideSlip }, "×");
  $("#slip").replaceChildren(element("div", { className: `slip ${tone}`, shownAt: performance.now() }, body, tone === "busy" ? "" : close));
  clearTimeout(slipTimer);
  if (!tone) slipTimer = setTimeout(hideSlip, 6000 + 50 * body.textContent.length);
}

function showDialog(html) {
  const dialog = $("#dialog");
  hideSlip();
  dialog.replaceChildren(element("div", { className: "stack", innerHTML: html }));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  const visible = $$("input, select, textarea", dialog).filter((it) => it.offsetParent && !it.closest(".more"));
  const wanted = visible.find((it) => !it.value && (it.required || it.type === "search"));
  const typed = matchMedia("(pointer: fine)").matches && visible[0];
  const first = wanted || typed || $(".primary", dialog) || $("button", dialog);
  first.focus({ preventScroll: true });
  first.select?.();
  $$("form[data-odds]", dialog).forEach(showOdds);
}

function save(name, blob) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function show(reply) {
  if (reply.file) save(reply.file.name, new Blob([Uint8Array.from(atob(reply.file.data), (it) => it.charCodeAt(0))]));
  if (reply.go) return location.assign(reply.go);
  if (reply.opens && reply.opens !== document.body.dataset.page) return location.assign(reply.opens);
  if (reply.dialog) return showDialog(reply.dialog);
  $("#dialog").close();
  if (reply.slip) showSlip(element("div", { innerHTML: reply.slip }).childNodes);
  else if (reply.error || reply.said) showSlip([element("p", {}, reply.error ?? reply.said)], reply.error ? "bad" : "");
  else hideSlip();
}

function anyway(reply, goAhead) {
  if (!reply.objection || !document.body.classList.contains("gm")) return "";
  return element("button", { type: "button", onclick: goAhead }, "Go ahead anyway");
}

function showObjection(reply, goAhead) {
  $("#dialog").close();
  showSlip([element("p", {}, reply.error), anyway(reply, goAhead)], "warn");
}

// ---- Buttons

function orderOf(button) {
  const { verb, ...order } = JSON.parse(button.dataset.do ?? button.dataset.form);
  if (verb.startsWith("draft.")) order.draft = $("[data-draft]")?.dataset.draft ?? "";
  return [verb, { ...order, fields: { ...order.fields, ...fieldsOf(button) }, label: button.dataset.label ?? "" }];
}

async function openForm(button) {
  const [verb, order] = orderOf(button);
  show(await post(`form/${verb}`, "do" in button.dataset ? { ask: [], ...order } : order));
}

// A name or a backstory that was typed and not yet saved goes with the draft.
async function saveName() {
  const naming = $("form[action='do/draft.name']");
  if (naming && $$("input, select, textarea", naming).some((input) => input.touched)) {
    await submit(naming);
    return !$(".error", naming);
  }
  return true;
}

async function press(button, more = {}) {
  const [verb, order] = orderOf(button);
  if (button.dataset.confirm && !more.anyway && !confirm(button.dataset.confirm)) return;
  if (order.ask) return openForm(button);
  if (!(await saveName())) return;
  const reply = await send(`do/${verb}`, { ...order, real: realDice(), ...more }, button);
  if (reply?.objection) {
    showObjection(reply, () => press(button, { anyway: true, fields: order.fields }));
  } else if (reply) show(reply);
  // The builder's main button leads to its next stage, which starts at the top.
  if (order.draft && reply?.slip === "" && button.matches(".primary")) scrollTo(0, 0);
}

async function postFrom(button, body) {
  const reply = await send(button.dataset.post, body, button);
  if (reply?.objection) showObjection(reply, () => postFrom(button, { ...body, anyway: true }));
  else if (reply) show(reply);
}

// For the scripts that a game's parts bring.
window.table = {
  async give(verb, fields, source, { anyway = false, quietly = false } = {}) {
    const reply = await send(`do/${verb}`, { fields, real: realDice(), anyway }, source);
    if (reply?.objection) showObjection(reply, () => table.give(verb, fields, source, { anyway: true }));
    else if (reply && (reply.error || reply.dialog || !quietly)) show(reply);
    return reply;
  },
  form: async (verb, fields, ask) => show(await post(`form/${verb}`, { fields, ask })),
  facts: async (verb, fields) => (await post(`facts/${verb}`, { fields })).facts,
  point: async (fields) => show(await post("point", { fields })),
};

async function download(url) {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) return show((await response?.json()) ?? { error: UNREACHABLE });
  save(decodeURIComponent(response.headers.get("content-disposition").split("''")[1]), await response.blob());
}

const CLICKS = {
  do: (button) => press(button),
  form: openForm,
  ways: (button) => openForm(button.previousElementSibling),
  download: (button) => download(button.dataset.download),
  top: () => scrollTo(0, 0),
  close: () => $("#dialog").close(),
  menu: (button) => button.setAttribute("aria-expanded", $("nav").classList.toggle("open")),
  themeSwitch: () => (root.dataset.theme = remembered("theme", root.dataset.theme === "dark" ? "light" : "dark")),
  async get(button) {
    const response = await fetch(button.dataset.get).catch(() => null);
    show((await response?.json()) ?? { error: UNREACHABLE });
  },
  async post(button) {
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    if (!(await saveName())) return;
    await postFrom(button, { fields: fieldsOf(button) });
  },
  another(button) {
    const input = Object.assign(button.parentNode.querySelector("input").cloneNode(), { value: "", added: true });
    button.before(input);
    input.focus();
  },
  copy(button) {
    button.previousElementSibling.select();
    // The newer clipboard interface is missing over plain HTTP.
    if (document.execCommand("copy")) show({ said: "The link is copied." });
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.id === "real-dice") {
    setRealDice(remembered("real", String(!realDice())) === "true");
    connect(); // The table asks this seat for its saves too, so it must know.
  }
  for (const name of Object.keys(button?.dataset ?? {})) CLICKS[name]?.(button);
});

// A long press, or a right click, opens the form of a button that would act at once.
document.addEventListener("contextmenu", (event) => {
  const button = event.target.closest("[data-label]");
  if (!button) return;
  event.preventDefault();
  openForm(button);
});

document.addEventListener("pointerdown", ({ target }) => target.id === "dialog" && target.close());
document.addEventListener("close", ({ target }) => $("form", target)?.cancel?.(), true);

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") hideSlip();
  if (event.key === "Enter" && event.target.matches("dialog [data-filter]")) {
    event.preventDefault();
    $("dialog .best")?.click();
  }
  if (event.key === "/" && !event.target.matches("input, textarea, select") && !$("dialog[open]")) {
    event.preventDefault();
    $(".find")?.click();
  }
});

// ---- Forms

function dataOf(form, submitter) {
  const data = new FormData(form);
  const draft = form.closest("[data-draft]")?.dataset.draft;
  if (draft) data.set("_draft", draft);
  if (form.getAttribute("action").startsWith("do/")) data.set("_real", realDice());
  if (submitter?.name) data.set(submitter.name, submitter.value);
  return data;
}

function clearErrors(form) {
  $$(".error", form).forEach((error) => error.remove());
  for (const input of $$("[aria-invalid]", form)) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
}

function showError(form, reply, goAhead) {
  const asked = $$(":scope > .fields > [data-field]", form);
  const sole = asked.length === 1 && !reply.objection && reply.error !== UNREACHABLE ? asked[0] : null;
  const field = $$("[data-field]", form).find((each) => each.dataset.field === reply.field) ?? sole;
  const error = element("p", { className: "error", id: `error-${newReceipt()}`, added: true }, reply.error);
  error.setAttribute("role", "alert");
  error.append(anyway(reply, goAhead));
  if (field) {
    const input = $("input:not([type=hidden]), select, textarea", field);
    field.append(error);
    field.closest(".more")?.setAttribute("open", "");
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-errormessage", error.id);
    input?.focus();
  } else $(".buttons", form).before(error);
  error.scrollIntoView({ block: "nearest" });
}

// A browser will not send a file that has been saved again since it was picked.
async function changedFile(form) {
  for (const input of $$("input[type=file]", form)) {
    for (const file of input.files) {
      if (file.size && (await file.slice(0, 1).arrayBuffer().catch(() => null))) continue;
      input.value = "";
      return { error: `${file.name} ${file.size ? "has changed since you picked it" : "was empty"}. Pick it again.`, field: input.name };
    }
  }
}

async function submit(form, submitter, goingAhead = false) {
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const data = dataOf(form, submitter);
  if (goingAhead) data.set("_anyway", "true");
  const reply = (await changedFile(form)) ?? (await send(form.getAttribute("action"), data, form));
  if (!reply) return;
  clearErrors(form);
  if (reply.error && !reply.dialog) return showError(form, reply, () => submit(form, submitter, true));
  if (!reply.dialog) {
    // A form may have a field called "reset".
    HTMLFormElement.prototype.reset.call(form);
    $$("input, select, textarea", form).forEach((input) => (input.touched = false));
  }
  show(reply);
  // An answer keeps its question, to be changed and put again.
  if (reply.answer && reply.dialog && !form.isConnected) {
    const summary = element("summary", {}, "Change the question");
    $("dialog > div").append(element("details", { className: "section" }, summary, form));
  }
}

function showOdds(form) {
  clearTimeout(form.oddsTimer);
  const timer = (form.oddsTimer = setTimeout(async () => {
    if (!form.offsetParent) return;
    const reply = await post(form.dataset.odds, dataOf(form));
    if (timer !== form.oddsTimer) return;
    const [odds, wasOpen] = [$(".odds", form), $(".odds details", form)?.open];
    odds.innerHTML = reply.html ?? "";
    if (wasOpen !== undefined) $("details", odds)?.toggleAttribute("open", wasOpen);
  }, 150));
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  target.touched = true;
  if ("filter" in target.dataset) filter(target);
  else if (target.form?.dataset.odds) showOdds(target.form);
});

// ---- Searching what is on the page

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").toLowerCase();
const wordsIn = (node) => node.nodeValue ?? [...node.childNodes].map(wordsIn).join(" ");

// What Enter will open: the shortest title that has every word, or else the first match.
function markBest(items, words) {
  const title = (item) => ` ${folded(item.firstChild.textContent)}`;
  const shown = items.filter((item) => !item.hidden && words.length);
  const titled = shown.filter((item) => words.every((word) => title(item).includes(` ${word}`)));
  const best = titled.sort((one, other) => title(one).length - title(other).length)[0] ?? shown[0];
  for (const item of items) item.classList.toggle("best", item === best);
}

function filter(input) {
  const within = input.closest("dialog, #main");
  const words = folded(input.value).split(/\s+/).filter(Boolean);
  if (!words.length && !input.touched) return;
  const items = $$("[data-item]", within);
  for (const item of items) {
    const heading = item.closest("[data-group]")?.firstElementChild;
    const text = ` ${folded(`${heading?.textContent ?? ""} ${item.dataset.words ?? ""} ${wordsIn(item)}`)}`;
    item.hidden = !words.every((word) => text.includes(` ${word}`));
  }
  if (within.id === "dialog") markBest(items, words);
  const few = items.filter((item) => !item.hidden).length <= 40;
  for (const group of $$("[data-group]", within)) {
    group.hidden = words.length > 0 && !$("[data-item]:not([hidden])", group);
    const opens = words.length > 0 && few && !group.hidden;
    if (group.nodeName === "DETAILS" && opens !== "searched" in group.dataset && opens !== group.open) group.open = opens;
    group.toggleAttribute("data-searched", opens);
  }
  $("[data-nothing]", within).hidden = items.some((item) => !item.hidden);
}

document.addEventListener("DOMContentLoaded", () => {
  setRealDice(remembered("real") === "true");
  if ($("meta[name=waiting]")) waitForTable();
  if (!document.body.dataset.page) return;
  connect();
  addEventListener("scroll", () => scrollY < 60 && ($("#nudge").hidden = true));
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
});
