// What a button does when it is pressed.
import { door, realDice, remembered, setRealDice } from "./device.js";
import { $, root } from "./dom.js";
import { fieldsOf } from "./morph.js";
import { hideSlip, save, show, showObjection } from "./replies.js";
import { send } from "./sending.js";
import { allSent } from "./steps.js";
import { connect } from "./stream.js";
import { get, post } from "./requests.js";

function orderOf(button) {
  const { verb, ...order } = JSON.parse(button.dataset.do ?? button.dataset.form);
  if (verb.startsWith("draft.")) order.draft = $("[data-draft]")?.dataset.draft ?? "";
  return [verb, { ...order, fields: { ...order.fields, ...fieldsOf(button) }, label: button.dataset.label ?? "" }];
}

// A form on the page whose words the dialog's form starts with. It is cleared once they are sent.
let lender = null;

async function openForm(button) {
  const [verb, order] = orderOf(button);
  const from = button.closest("[data-starts-from]")?.dataset.startsFrom;
  lender = from ? $(from) : null;
  for (const [name, typed] of lender ? new FormData(lender) : []) if (typed) order.fields[name] = typed;
  show(await post(`form/${verb}`, "do" in button.dataset ? { ask: [], ...order } : order, { lane: "dialog" }));
}

async function press(button, more = {}) {
  const [verb, order] = orderOf(button);
  if (button.dataset.confirm && !more.anyway && !confirm(button.dataset.confirm)) return;
  if (order.ask) return openForm(button);
  await allSent();
  const reply = await send(`do/${verb}`, { ...order, real: realDice(), ...more }, button);
  if (reply?.objection) {
    showObjection(reply, () => press(button, { anyway: true, fields: order.fields }));
  } else if (reply) show(reply);
}

async function postFrom(button, body) {
  const reply = await send(button.dataset.post, body, button);
  if (reply?.objection) showObjection(reply, () => postFrom(button, { ...body, anyway: true }));
  else if (reply) show(reply);
}

async function download(url) {
  const reply = await get(url, { blob: true, lane: url });
  if (reply?.blob) save(decodeURIComponent(reply.disposition.split("''")[1]), reply.blob);
  else show(reply);
}

export const CLICKS = {
  do: (button) => press(button),
  form: openForm,
  ways: (button) => openForm(button.previousElementSibling),
  download: (button) => download(button.dataset.download),
  top: () => scrollTo(0, 0),
  close: () => $("#dialog").close(),
  menu: (button) => button.setAttribute("aria-expanded", $("nav").classList.toggle("open")),
  themeSwitch: () => (root.dataset.theme = remembered("theme", root.dataset.theme === "dark" ? "light" : "dark")),
  get: async (button) => show(await get(button.dataset.get, { lane: "dialog" })),
  async post(button) {
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    await allSent();
    await postFrom(button, { fields: fieldsOf(button) });
  },
  another(button) {
    const input = Object.assign(button.parentNode.querySelector("input").cloneNode(), { value: "", added: true });
    button.before(input);
    input.focus();
  },
  copy(button) {
    button.previousElementSibling.select();
    // The newer clipboard interface is missing over plain HTTP.
    if (document.execCommand("copy")) show({ said: "The link is copied." });
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.id === "real-dice") {
    setRealDice(remembered(`real ${door}`, String(!realDice())) === "true");
    connect(); // The table asks this seat for its saves too, so it must know.
  }
  for (const name of Object.keys(button?.dataset ?? {})) CLICKS[name]?.(button);
});

// A long press, or a right click, opens the form of a button that would act at once.
document.addEventListener("contextmenu", (event) => {
  const button = event.target.closest("[data-label]");
  if (!button) return;
  event.preventDefault();
  openForm(button);
});

document.addEventListener("pointerdown", ({ target }) => target.id === "dialog" && target.close());
document.addEventListener("reset", ({ target }) => {
  if (!lender || !target.closest("dialog")) return;
  lender.reset();
  for (const input of lender.elements) input.touched = false;
});
document.addEventListener("close", () => (lender = null), true);
document.addEventListener("close", ({ target }) => $("form", target)?.cancel?.(), true);

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") hideSlip();
  if (event.key === "/" && !event.target.matches("input, textarea, select") && !$("dialog[open]")) {
    event.preventDefault();
    $(".find")?.click();
  }
});
