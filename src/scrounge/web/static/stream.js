// The stream that keeps each region of the page as the server draws it.
import { realDice } from "./device.js";
import { $, $$, element, pause } from "./dom.js";
import { filter } from "./filter.js";
import { showOdds } from "./forms.js";
import { morph } from "./morph.js";
import { READ, hideSlip } from "./replies.js";
import { underWay } from "./sending.js";

const SILENCE = 25_000; // The server pings every ten seconds.
let stream, watchdog;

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

export function disconnect() {
  stream?.close();
  clearTimeout(watchdog);
  delete document.body.dataset.live;
}

export function connect() {
  disconnect();
  // A browser allows six connections to one server, so a hidden tab gives its own up.
  if (document.hidden) return;
  const query = new URLSearchParams(location.search);
  query.set("page", document.body.dataset.page);
  query.set("real", realDice());
  stream = new EventSource(`events?${query}`);
  stream.onerror = lost;
  watchdog = setTimeout(lost, SILENCE);
  for (const name of ["ping", "recent", "clock", "banner", "menu", "tabs", "glance", "tonight", "notices", "tidings", "steps", "dice", "pointers", "main"]) {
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

export async function waitForTable() {
  while (((await fetch(location.href).catch(() => null))?.status ?? 503) === 503) await pause(2000);
  location.reload();
}
