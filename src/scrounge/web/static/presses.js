// What a press means, made the same in every browser.

const LONG_PRESS = 550;
const SLOP = 10;
let press = null;

// An iPhone has no `contextmenu`, so a finger that is held on a button is timed here.
function hold(button) {
  button.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
}

function isOn({ clientX: x, clientY: y }, { left, top, right, bottom }) {
  return x >= left && x <= right && y >= top && y <= bottom;
}

function begin(event) {
  const { target, pointerType } = event;
  clearTimeout(press?.timer);
  press = { event };
  if (target.nodeName === "DIALOG") {
    // A press on the backdrop closes a dialog, and must not go on to what lay behind it. Its scrollbar is no backdrop.
    if (isOn(event, target.getBoundingClientRect())) event.stopPropagation();
    else press.spent = true;
  }
  const button = pointerType !== "mouse" && event.isPrimary && target.closest("[data-label]");
  if (button) press.timer = setTimeout(hold, LONG_PRESS, button);
}

function moved({ clientX, clientY }) {
  if (press && Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY) > SLOP) clearTimeout(press.timer);
}

// Where the browser has a long press too, the first of the two counts.
function held(event) {
  if (!press?.timer || !event.target.closest("[data-label], dialog")) return;
  clearTimeout(press.timer);
  if (press.spent) swallow(event);
  press.spent = true;
}

function clicked(event) {
  const [spent, byMouse] = [press?.spent && event.detail > 0, press?.event.pointerType === "mouse"];
  press = null;
  if (spent) return swallow(event);
  // Safari gives a button no focus, so Escape would miss what holds it, and a dialog would have nowhere to return to.
  if (event.detail > 0 && byMouse) event.target.closest("button")?.focus({ preventScroll: true });
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

const ended = () => clearTimeout(press?.timer);
const LISTENERS = { pointerdown: begin, pointermove: moved, pointerup: ended, pointercancel: ended, contextmenu: held, click: clicked };
for (const [type, listener] of Object.entries(LISTENERS)) addEventListener(type, listener, true);
addEventListener("keydown", () => (ended(), (press = null)), true);
