// The server draws everything. These modules keep the page live, send what is pressed, and show what comes back.
// They must work over plain HTTP, so they use nothing that needs a secure context.
import { door, realDice, remembered, setRealDice } from "./device.js";
import { $, element } from "./dom.js";
import "./following.js";
import { hideSlip, show, showObjection } from "./replies.js";
import "./search.js";
import { resume, send } from "./sending.js";
import { step } from "./steps.js";
import "./alerts.js";
import { connect, disconnect, waitForTable, wake } from "./stream.js";
import { attempt, post } from "./requests.js";

// For the scripts that a game's parts bring.
window.table = {
  async give(verb, fields, source, { anyway = false, quietly = false } = {}) {
    const reply = await send(`do/${verb}`, { fields, real: realDice(), anyway }, source);
    if (reply?.objection) showObjection(reply, () => table.give(verb, fields, source, { anyway: true }));
    else if (reply && (reply.error || reply.dialog || !quietly)) show(reply);
    else if (reply) hideSlip();
    return reply;
  },
  element,
  step,
  // For a script that says refusals in a place of its own.
  send: (verb, fields, source) => send(`do/${verb}`, { fields }, source),
  show,
  form: async (verb, fields, ask) => show(await post(`form/${verb}`, { fields, ask }, { lane: "dialog" })),
  answer: (verb, fields) => post(`do/${verb}`, { fields }),
  facts: async (verb, fields, lane = `facts/${verb}`) => (await post(`facts/${verb}`, { fields }, { lane }))?.facts,
  point: async (fields) => show(await post("point", { fields }, { lane: "point" })),
  // One try, for a script that asks again by itself.
  async text(url) {
    const request = await attempt(url, { wait: 15_000 });
    return request?.status === 200 ? request.responseText : null;
  },
};

setRealDice(remembered(`real ${door}`) === "true");
if ($("meta[name=waiting]")) waitForTable();
else resume();
if (document.body.dataset.page) {
  connect();
  addEventListener("recovered", connect);
  $("#tabs .tabs")?.scrollTo($("#tabs [aria-current]")?.offsetLeft - 120, 0);
  addEventListener("scroll", () => scrollY < 60 && ($("#nudge").hidden = true));
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
}
