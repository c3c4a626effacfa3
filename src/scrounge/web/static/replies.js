// Showing what comes back.
import { $, $$, element } from "./dom.js";
import { showOdds } from "./forms.js";
import { turnTo } from "./requests.js";

export const READ = 3000;
let slipTimer;

export function hideSlip() {
  $("#slip").replaceChildren();
}

export function showSlip(content, tone = "") {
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

export function save(name, blob) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function show(reply) {
  if (!reply) return;
  if (reply.file) save(reply.file.name, new Blob([Uint8Array.from(atob(reply.file.data), (it) => it.charCodeAt(0))], { type: reply.file.type }));
  if (reply.go) return turnTo(reply.go);
  if (reply.opens && reply.opens !== document.body.dataset.page) return turnTo(reply.opens);
  if (reply.dialog) return showDialog(reply.dialog);
  $("#dialog").close();
  if (reply.slip) showSlip(element("div", { innerHTML: reply.slip }).childNodes);
  else if (reply.error || reply.said) showSlip([element("p", {}, reply.error ?? reply.said)], reply.error ? "bad" : "");
  else hideSlip();
}

export function anyway(reply, goAhead) {
  if (!reply.objection || !document.body.classList.contains("gm")) return "";
  return element("button", { type: "button", onclick: goAhead }, "Go ahead anyway");
}

export function showObjection(reply, goAhead) {
  $("#dialog").close();
  showSlip([element("p", {}, reply.error), anyway(reply, goAhead)], "warn");
}
