// The stream that keeps each region of the page as the server draws it.
import { realDice } from "./device.js";
import { $, $$, element, pause } from "./dom.js";
import { filter } from "./filter.js";
import { showOdds } from "./forms.js";
import { morph } from "./morph.js";
import { READ, hideSlip } from "./replies.js";
import { ageReceipts, underWay } from "./sending.js";
import { attempt, hurry } from "./requests.js";

const SILENCE = 25_000; // The server pings every ten seconds.
const LONG_GONE = 20_000;
const missed = new Set(); // Pictures that did not arrive.
let stream, watchdog, lostAt;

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
  for (const name of ["ping", "recent", "clock", "banner", "menu", "tabs", "glance", "tonight", "notices", "stranded", "alerts", "steps", "dice", "pointers", "main"]) {
    stream.addEventListener(name, ({ data }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(lost, SILENCE);
      if ($(`#${name}`)) showRegion($(`#${name}`), data);
      if (name === "ping") pinged();
      if (lostAt) found();
      if (name !== "main" || "live" in document.body.dataset) return;
      document.body.dataset.live = "";
      fetchMissed();
    });
  }
}

// A phone that wakes may be on no network yet, and a stream would be slow to say so.
export async function wake() {
  connect();
  if (document.hidden) return;
  hurry();
  const opened = stream;
  if (!(await attempt("seats/here")) && stream === opened && opened.readyState === EventSource.CONNECTING) lost();
}

function lost() {
  disconnect();
  lostAt ??= Date.now();
  const timer = (watchdog = setTimeout(async () => {
    // Not at once: Firefox and Safari end the stream as soon as the page begins to turn.
    $("#offline").hidden = false;
    $("#offline span").hidden = Date.now() - lostAt < LONG_GONE;
    const answer = await attempt("seats/here");
    if (answer?.status === 401) location.reload();
    else if (timer === watchdog && !document.hidden) answer ? connect() : lost();
  }, 1000));
}

function pinged() {
  attempt("seats/here"); // By this the GM sees who is still here.
  ageReceipts();
}

function found() {
  lostAt = null;
  $("#offline").hidden = true;
  hurry();
}

function fetchMissed() {
  for (const picture of missed) {
    const name = picture.hasAttribute("src") ? "src" : "href";
    const address = picture.getAttribute(name);
    picture.removeAttribute(name);
    if (address) picture.setAttribute(name, address);
  }
  missed.clear();
}

document.addEventListener("error", ({ target }) => target.matches?.("img, image") && missed.add(target), true);

export async function waitForTable() {
  while (((await attempt(location.href))?.status ?? 503) === 503) await pause(2000);
  location.reload();
}
