// Turning over what the dice gave, one at a time.
const turned = new Map();
const keyOf = (reveal) => `turned ${reveal.closest("[data-draft]")?.dataset.draft} ${reveal.dataset.name}`;

function remembered(key, count) {
  if (count !== undefined) turned.set(key, count);
  try {
    if (count !== undefined) localStorage.setItem(key, count);
    return turned.get(key) ?? Number(localStorage.getItem(key));
  } catch {
    return turned.get(key) ?? 0; // The browser keeps nothing.
  }
}

function draw(reveal, more = 0) {
  const finds = [...reveal.querySelectorAll("ol > li")].reverse();
  const open = Math.min(finds.length, Math.max(Number(reveal.dataset.open), remembered(keyOf(reveal))) + more);
  if (more) remembered(keyOf(reveal), open);
  finds.forEach((find, at) => (find.hidden = at >= open));
  const latest = finds[open - 1];
  if (open > (reveal.opened ?? open) && latest.getBoundingClientRect().top > innerHeight - 160) latest.scrollIntoView({ block: "nearest" });
  reveal.opened = open;
  reveal.firstElementChild.hidden = open === finds.length;
  const next = [finds[open]?.dataset.kind, `${finds.length - open} to go`];
  reveal.querySelector("[data-next]").textContent = next.filter(Boolean).join(" · ");
}

const drawAll = () => document.querySelectorAll(".build-reveal").forEach((reveal) => draw(reveal));
document.addEventListener("updated", drawAll);
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".build-deck [data-turn]");
  if (button) draw(button.closest(".build-reveal"), button.dataset.turn === "all" ? Infinity : 1);
});
drawAll();
