// The search box. The actions are all in the dialog already; the rest is asked of the table as one types.
import { $ } from "./dom.js";
import { filter } from "./filter.js";
import { get } from "./requests.js";

const BOX = "dialog:has(#found) [data-filter]";
let timer;

async function look(box) {
  clearTimeout(timer);
  const typed = box.value;
  const reply = await get(`found?${new URLSearchParams({ for: typed })}`, { lane: "found" });
  if (!reply || typed !== box.value || !box.isConnected) return;
  $("#found").innerHTML = reply.html ?? "";
  filter(box);
  // The group with the best match leads.
  const best = $("dialog .best")?.closest("#found, [data-group]:not(#found *)");
  if (best) box.parentNode.after(best);
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches(BOX)) return;
  clearTimeout(timer);
  timer = setTimeout(look, 120, target);
});

document.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter" || !event.target.matches(BOX)) return;
  event.preventDefault();
  await look(event.target);
  $("dialog .best")?.click();
});
