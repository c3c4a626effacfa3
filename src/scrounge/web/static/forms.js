// Forms: sending them, their errors and their odds.
import { realDice } from "./device.js";
import { $, $$, element } from "./dom.js";
import { filter } from "./filter.js";
import "./picking.js";
import { anyway, show } from "./replies.js";
import { send } from "./sending.js";
import { UNREACHABLE, newName, post } from "./requests.js";

function dataOf(form, submitter) {
  const data = new FormData(form);
  const draft = form.closest("[data-draft]")?.dataset.draft;
  if (draft) data.set("_draft", draft);
  if (form.getAttribute("action").startsWith("do/")) data.set("_real", realDice());
  if (submitter?.name) data.set(submitter.name, submitter.value);
  return data;
}

function clearErrors(form) {
  $$(".error", form).forEach((error) => error.remove());
  for (const input of $$("[aria-invalid]", form)) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-errormessage");
  }
}

// What the field could hold instead. A tap puts one in, and sends the form again.
function choices(form, input, offered) {
  const pick = (value) => () => {
    Object.assign(input, { value, touched: true });
    submit(form);
  };
  const buttons = offered.map((value) => element("button", { type: "button", onclick: pick(value) }, value));
  return element("span", { className: "buttons" }, ...buttons);
}

function showError(form, reply, goAhead) {
  const asked = $$(":scope > .fields > [data-field]", form);
  const sole = asked.length === 1 && !reply.objection && reply.error !== UNREACHABLE ? asked[0] : null;
  const field = $$("[data-field]", form).find((each) => each.dataset.field === reply.field) ?? sole;
  const error = element("p", { className: "error", id: `error-${newName()}`, added: true }, reply.error);
  error.setAttribute("role", "alert");
  error.append(anyway(reply, goAhead));
  if (field) {
    const input = $("input:not([type=hidden]), select, textarea", field);
    if (reply.choices && input) error.replaceChildren(`${reply.cause} Did you mean:`, choices(form, input, reply.choices));
    field.append(error);
    field.closest(".more")?.setAttribute("open", "");
    input?.setAttribute("aria-invalid", "true");
    input?.setAttribute("aria-errormessage", error.id);
    input?.focus();
  } else $(".buttons", form).before(error);
  error.scrollIntoView({ block: "nearest" });
}

// A browser will not send a file that has been saved again since it was picked.
async function changedFile(form) {
  for (const input of $$("input[type=file]", form)) {
    for (const file of input.files) {
      if (file.size && (await file.slice(0, 1).arrayBuffer().catch(() => null))) continue;
      input.value = "";
      return { error: `${file.name} ${file.size ? "has changed since you picked it" : "was empty"}. Pick it again.`, field: input.name };
    }
  }
}

export async function submit(form, submitter, goingAhead = false) {
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const data = dataOf(form, submitter);
  if (goingAhead) data.set("_anyway", "true");
  const reply = (await changedFile(form)) ?? (await send(form.getAttribute("action"), data, form));
  if (!reply) return;
  clearErrors(form);
  if (reply.error && !reply.dialog) return showError(form, reply, () => submit(form, submitter, true));
  if (!reply.dialog || !(reply.answer || reply.error)) {
    // A form may have a field called "reset".
    HTMLFormElement.prototype.reset.call(form);
    $$("input, select, textarea", form).forEach((input) => (input.touched = false));
    $$("input", form).forEach((input) => input.added && input.remove());
  }
  show(reply);
  // An answer keeps its question, to be changed and put again.
  if (reply.answer && reply.dialog && !form.isConnected) {
    const summary = element("summary", {}, "Change the question");
    $("dialog > div").append(element("details", { className: "section" }, summary, form));
  }
}

export function showOdds(form) {
  clearTimeout(form.oddsTimer);
  const timer = (form.oddsTimer = setTimeout(async () => {
    if (!form.offsetParent) return;
    const reply = await post(form.dataset.odds, dataOf(form), { lane: form.dataset.odds });
    if (!reply || timer !== form.oddsTimer) return;
    const [odds, wasOpen] = [$(".odds", form), $(".odds details", form)?.open];
    odds.innerHTML = reply.html ?? "";
    if (wasOpen !== undefined) $("details", odds)?.toggleAttribute("open", wasOpen);
  }, 150));
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target, event.submitter);
});

document.addEventListener("input", ({ target }) => {
  target.touched = true;
  if ("filter" in target.dataset) filter(target);
  else if (target.form?.dataset.odds) showOdds(target.form);
});
