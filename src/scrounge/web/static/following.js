// A player's phone turns to the table when something begins there, unless they are in the middle of something.
import { $ } from "./dom.js";
import { turnTo } from "./requests.js";

const summons = () => $("#tabs [data-summons]")?.dataset.summons;
let known = summons();

const plays = () => Boolean($("#tabs [data-plays]"));
let played = plays();
let building;
let leaving = false;

// Their first character has arrived or, in the builder, the one that they had open is approved.
function welcome() {
  const approved = $("#main [data-approved]");
  const sheet = building && approved?.dataset.approved === building ? approved.href : plays() && !played && "sheet";
  [building, played] = [$("[data-draft]")?.dataset.draft, plays()];
  // One approval changes both regions, and a second turning would cut the first short.
  if (sheet && !leaving) turnTo(sheet);
  leaving ||= Boolean(sheet);
}

function follow() {
  const [before, now] = [known, summons()];
  const busy = $("dialog[open]") || document.activeElement?.matches("input, textarea, select") || $("#dice .pad");
  if (busy) return;
  known = now;
  if (now && now !== before && !["table", "builder"].includes(document.body.dataset.page)) turnTo("table");
}

if (document.body.classList.contains("player")) {
  $("#tabs").addEventListener("updated", follow);
  for (const region of [$("#tabs"), $("#main")]) region.addEventListener("updated", welcome);
  welcome();
  $("#dialog").addEventListener("close", () => setTimeout(follow, 2000));
}
