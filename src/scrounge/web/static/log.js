// The log's filters. They are kept in the address, and the stream then brings what fits.
import { $$ } from "./dom.js";
import { connect } from "./stream.js";

const TYPING = 250;
let timer;

document.addEventListener("input", ({ target }) => {
  const filters = target.closest(".log-filters");
  if (!filters) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    const given = $$("[name]", filters).filter((it) => it.value);
    history.replaceState(null, "", `?${new URLSearchParams(given.map((it) => [it.name, it.value]))}`);
    connect();
  }, target.nodeName === "SELECT" ? 0 : TYPING);
});
