// A player's phone turns to the table when something begins there, unless they are in the middle of something.
import { $ } from "./dom.js";

const summons = () => $("#tabs [data-summons]")?.dataset.summons;
let known = summons();

function follow() {
  const [before, now] = [known, summons()];
  const busy = $("dialog[open]") || document.activeElement?.matches("input, textarea, select") || $("#dice .pad");
  if (busy) return;
  known = now;
  if (now && now !== before && !["table", "builder"].includes(document.body.dataset.page)) location.assign("table");
}

if (document.body.classList.contains("player")) {
  $("#tabs").addEventListener("updated", follow);
  $("#dialog").addEventListener("close", () => setTimeout(follow, 2000));
}
