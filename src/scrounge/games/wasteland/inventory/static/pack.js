// Searching the lists of gear on a page: by name, by state, by figures and by group.
const folded = (text) => ` ${text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[^\p{L}\p{N}]+/gu, " ").toLowerCase()}`;

function search(box) {
  const words = folded(box?.value ?? "").split(" ").filter(Boolean);
  const packs = [...document.querySelectorAll(".pack")];
  for (const pack of packs) {
    for (const pile of pack.querySelectorAll(".pouch")) {
      const lines = [...pile.querySelectorAll("li")];
      for (const line of lines) {
        const text = words.length && folded(`${pile.dataset.key} ${line.firstElementChild.textContent}`);
        line.hidden = !words.every((word) => text.includes(` ${word}`));
      }
      pile.hidden = lines.every((line) => line.hidden);
    }
    const found = Boolean(pack.querySelector(".pouch:not([hidden])"));
    pack.querySelector("[data-key=none]").hidden = found;
    if (words.length && found && pack.matches("details")) pack.open = true;
  }
}

document.addEventListener("input", ({ target }) => target.matches("[data-gear-search]") && search(target));
document.addEventListener("updated", ({ target }) => {
  const box = target.querySelector("[data-gear-search]");
  if (box?.value) search(box);
});
