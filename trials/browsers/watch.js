// Runs before a page's own scripts: it keeps their faults, across pages, and finds things as a person would.
{
  const fault = (words) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${words}\n`);
  addEventListener("error", (it) => it.message && fault(`${it.message} at ${it.filename}:${it.lineno}`));
  addEventListener("error", ({ target }) => target.matches?.("script, link") && fault(`${target.src ?? target.href} did not load`), true);
  addEventListener("unhandledrejection", ({ reason }) => fault(`${reason} ${reason?.stack ?? ""}`));
  addEventListener("securitypolicyviolation", (it) => fault(`CSP: ${it.violatedDirective} ${it.blockedURI} ${it.sourceFile}`));

  const words = (it) => `${it.getAttribute("aria-label") ?? it.labels?.[0]?.textContent ?? it.textContent}`.replace(/\s+/g, " ").trim();
  const shown = (it) => it.checkVisibility() && it.getBoundingClientRect().width > 0;
  const all = (selector, pattern) => [...document.querySelectorAll(selector)].filter((it) => shown(it) && new RegExp(pattern).test(words(it)));
  const middle = ({ left, right, top, bottom }) => [Math.round((left + right) / 2), Math.round((top + bottom) / 2)];
  let last, meant;

  // An update can move the page between the aim and the press. A press that would miss does nothing, and is made again.
  for (const type of ["pointerdown", "mousedown", "pointerup", "pointercancel", "mouseup", "click"]) {
    addEventListener(type, (event) => {
      if (!meant || !event.isTrusted) return;
      if (type.startsWith("pointer")) {
        const under = type !== "pointercancel" && document.elementFromPoint(event.clientX, event.clientY);
        meant.missed ||= !under || !all(meant.selector, meant.pattern).some((it) => it.contains(under));
        if (type !== "pointerdown") sessionStorage.press = meant.missed ? "missed" : "made";
      }
      if (meant.missed) event.preventDefault(), event.stopImmediatePropagation();
      if (type === "click") meant = null;
    }, true);
  }
  // A busy machine can make a long press of any tap.
  addEventListener("contextmenu", (event) => (event.preventDefault(), event.stopImmediatePropagation()), true);

  window.trial = {
    find: (selector, pattern) => all(selector, pattern)[0],
    read: (selector, pattern) => all(selector, pattern).map(words),

    // Where to press it, once the page is live, and it has stopped moving and has nothing over it.
    aim(selector, pattern, toPress) {
      meant = toPress ? { selector, pattern } : null;
      delete sessionStorage.press;
      const waits = document.readyState !== "complete" || document.querySelector("[aria-busy], body[data-page]:not([data-live])");
      const thing = !waits && all(selector, pattern).find((it) => !it.disabled);
      if (!thing) return null;
      const [place, before] = [middle(thing.getClientRects()[0]), last];
      last = String(place);
      if (thing.contains(document.elementFromPoint(...place))) return before === last && place;
      thing.scrollIntoView({ block: "center", inline: "center" });
      return null;
    },

    // A point of a drawing, in its own hundredths, as a place on the screen.
    on(selector, x, y) {
      const place = new DOMPoint(x * 100, y * 100).matrixTransform(document.querySelector(selector).getScreenCTM());
      return [Math.round(place.x), Math.round(place.y)];
    },

    tooWide: () => [document.documentElement, ...document.querySelectorAll("#main, dialog[open]")].some(
      (it) => it.scrollWidth > it.clientWidth + 1 && (it.id !== "main" || getComputedStyle(it).overflowX !== "visible"),
    ),
  };
}
