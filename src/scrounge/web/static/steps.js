// A builder's steps are sent one after another, so that quick taps all count.
import { realDice } from "./device.js";
import { $, element } from "./dom.js";
import { morph } from "./morph.js";
import { hideSlip, show } from "./replies.js";
import { send } from "./sending.js";
import { post } from "./requests.js";

let line = Promise.resolve({});

export const allSent = () => line;

export function step(verb, fields, source) {
  const [plan, draft] = [source.closest("[data-plan]"), source.closest("[data-draft]")?.dataset.draft];
  const sent = line.then(() => (plan && verb.startsWith("draft.") ? planned(plan, verb, fields) : taken(verb, fields, draft)));
  line = sent.then(() => ({}), () => ({}));
  return sent;
}

// The page shows what came of it, so only a refusal or an answer needs saying.
async function taken(verb, fields, draft) {
  const order = { fields, real: realDice(), ...(verb.startsWith("draft.") && { draft }) };
  const reply = await send(`do/${verb}`, order, element("div"), { repeats: true });
  if (!reply) return {};
  if (reply.error || reply.dialog || !verb.startsWith("draft.")) show(reply);
  else hideSlip();
  return reply;
}

// A plan is kept nowhere but in its dialog: it is a question, put again with one more step each time.
async function planned(plan, verb, fields) {
  const question = JSON.parse(plan.dataset.plan);
  const steps = [...(question.fields.steps ?? []), JSON.stringify([verb, fields])];
  const reply = await post(`do/${question.verb}`, { fields: { ...question.fields, steps } });
  if (!plan.isConnected) return reply;
  if (reply.error) {
    $("[data-refusal]", plan).textContent = reply.error;
    return reply;
  }
  morph($("#dialog > div"), element("template", { innerHTML: reply.dialog }).content);
  $("#dialog").dispatchEvent(new Event("updated", { bubbles: true }));
  return reply;
}
