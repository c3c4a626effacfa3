// The pad for real dice: a tap for each face, or the digits of a total. Nothing is sent until Done, since faces stand.
import { CLICKS } from "./buttons.js";
import { $, $$, element } from "./dom.js";
import { show, showObjection } from "./replies.js";
import { send } from "./sending.js";

const givenOn = (pad) => (pad.given ??= { faces: [], digits: "" });
const takesTotal = (pad) => "totals" in pad.dataset;

// On percentile dice, 00 is 100.
const numberOf = (pad, digits) => (digits === "00" && pad.dataset.sides === "100" ? 100 : Number(digits));

function drawPad(pad) {
  const [{ faces, digits }, number] = [givenOn(pad), Number(pad.dataset.number)];
  const chips = takesTotal(pad) ? [digits] : Array.from({ length: number }, (_, at) => faces[at] ?? (at === faces.length ? digits : ""));
  $("output", pad).replaceChildren(...chips.map((face) => element("b", {}, String(face))));
  $("[data-pad=done]", pad).disabled = !(digits || faces.length === number);
}

async function give(pad, body) {
  const reply = await send(pad.dataset.roll, body, pad);
  if (reply?.objection) showObjection(reply, () => give(pad, { ...body, anyway: true }));
  else if (reply?.field) Object.assign($(".error", pad), { textContent: reply.error, hidden: false });
  else if (reply) show(reply);
}

const PAD = {
  face: (pad, value) => givenOn(pad).faces.length < Number(pad.dataset.number) && givenOn(pad).faces.push(Number(value)),
  digit: (pad, value) => (givenOn(pad).digits = (givenOn(pad).digits + value).slice(0, 7)),
  back(pad) {
    const given = givenOn(pad);
    if (given.digits) given.digits = given.digits.slice(0, -1);
    else given.faces.pop();
  },
  switch(pad) {
    pad.toggleAttribute("data-totals");
    pad.given = null;
  },
  leave: (pad, value) => give(pad, { fields: { leave: value } }),
  done(pad) {
    const given = givenOn(pad);
    if (takesTotal(pad)) return give(pad, { fields: { total: numberOf(pad, given.digits) } });
    // A die with many sides is typed, and Done then moves on to the next.
    if (given.digits) given.faces.push(numberOf(pad, given.digits));
    given.digits = "";
    if (given.faces.length === Number(pad.dataset.number)) give(pad, { dice: given.faces });
  },
};

function onPad(pad, key, value) {
  $(".error", pad).hidden = true;
  PAD[key](pad, value);
  drawPad(pad);
}

CLICKS.pad = (button) => onPad(button.closest(".pad"), button.dataset.pad, button.value);

document.addEventListener("keydown", (event) => {
  const pad = $("#dice > section > .pad");
  if (!pad || event.target.matches("input, textarea, select") || event.ctrlKey || event.metaKey || $("dialog[open]")) return;
  const face = !takesTotal(pad) && Number(pad.dataset.sides) < 10 && $(`.faces [value="${Number(event.key)}"]`, pad);
  if (face) onPad(pad, "face", event.key);
  else if (/^\d$/.test(event.key) && (takesTotal(pad) || Number(pad.dataset.sides) >= 10)) onPad(pad, "digit", event.key);
  else if (event.key === "Backspace") onPad(pad, "back");
  else if (event.key === "Enter" && !$("[data-pad=done]", pad).disabled) onPad(pad, "done");
  else return;
  event.preventDefault();
});

const drawNew = () => $$(".pad").forEach((pad) => pad.given || drawPad(pad));
if ($("#dice")) new MutationObserver(drawNew).observe($("#dice"), { childList: true });
drawNew();
