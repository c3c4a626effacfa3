// A picker shows one group, or whatever a search finds in them all.
const folded = (text) => ` ${text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").toLowerCase()}`;
const chosen = new Map(); // By picker, so that it comes back as it was left.

function draw(picker) {
  const words = folded(picker.querySelector("[data-pick-search]")?.value ?? "").split(" ").filter(Boolean);
  const groups = [...picker.querySelectorAll(".build-group")];
  const open = groups.find((group) => group.dataset.key === chosen.get(picker.dataset.key)) ?? groups[0];
  for (const group of groups) {
    const picks = [...group.querySelectorAll("li")];
    for (const pick of picks) {
      const text = words.length ? folded(`${pick.dataset.words} ${pick.textContent}`) : "";
      pick.hidden = !words.every((word) => text.includes(` ${word}`));
    }
    group.hidden = words.length ? "repeats" in group.dataset || picks.every((pick) => pick.hidden) : group !== open;
  }
  for (const tab of picker.querySelectorAll("[data-pick-group]")) {
    tab.setAttribute("aria-pressed", !words.length && tab.dataset.key === open.dataset.key);
  }
  picker.lastElementChild.hidden = !words.length || groups.some((group) => !group.hidden);
}

document.addEventListener("input", ({ target }) => target.matches("[data-pick-search]") && draw(target.closest(".build-picker")));
document.addEventListener("updated", ({ target }) => target.querySelectorAll(".build-picker").forEach(draw));
document.addEventListener("click", ({ target }) => {
  const tab = target.closest("[data-pick-group]");
  if (!tab) return;
  const picker = tab.closest(".build-picker");
  chosen.set(picker.dataset.key, tab.dataset.key);
  picker.querySelector("[data-pick-search]").value = "";
  draw(picker);
});
