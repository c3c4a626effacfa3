// Fingers and the mouse. One finger taps, drags or pans; a second always pinches, and calls any drag off.

const SLOP = { touch: 10, pen: 6, mouse: 4 };
const LONG_PRESS = 550;

// `map.grab(point, event)` gives what is to be dragged from there, with `drag`, `drop` and `cancel`, or nothing for a pan.
export function listen(svg, map) {
  const [camera, fingers] = [map.camera, new Map()];
  let press, grip;

  function middle() {
    const [one, other = one] = fingers.values();
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    return { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2, spread };
  }

  function regrip() {
    map.touched = fingers.size > 0;
    grip = fingers.size ? { point: camera.at(middle()), spread: middle().spread, scale: camera.scale } : null;
  }

  function letGo() {
    clearTimeout(press?.timer);
    press?.dragged?.cancel();
    press = null;
  }

  svg.addEventListener("pointerdown", (event) => {
    svg.setPointerCapture(event.pointerId);
    // A first finger means that no other is down, even if a system gesture kept its lifting from us.
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    letGo();
    regrip();
    if (fingers.size > 1 || event.button) return;
    const point = camera.at(event);
    press = { event, point, timer: setTimeout(() => map.longPress(point) && letGo(), LONG_PRESS) };
  });

  svg.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return map.hover(camera.at(event));
    fingers.set(event.pointerId, event);
    if (press && !press.dragged) {
      if (Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) < (SLOP[event.pointerType] ?? 6)) return;
      clearTimeout(press.timer);
      press.dragged = map.grab(press.point, press.event);
      if (!press.dragged) press = null;
    }
    if (press) return press.dragged.drag(camera.at(event));
    const now = middle();
    camera.hold(grip.point, now, grip.spread ? (grip.scale * now.spread) / grip.spread : camera.scale);
  });

  for (const name of ["pointerup", "pointercancel"]) {
    svg.addEventListener(name, (event) => {
      if (!fingers.delete(event.pointerId)) return;
      if (press && name === "pointerup") {
        const { dragged, point } = press;
        press.dragged = null;
        if (dragged) dragged.drop(camera.at(event), event.pointerType === "mouse");
        else map.tap(point);
      }
      letGo();
      regrip();
    });
  }

  svg.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari would zoom the whole page as well. A trackpad has no fingers down, and its pinch goes on to be a wheel.
  svg.addEventListener("gesturestart", (event) => fingers.size && event.preventDefault());
  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A trackpad's pinch comes as a wheel with Ctrl, in far smaller steps.
    const steps = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 0.01 : 0.002);
    camera.hold(camera.at(event), event, camera.scale * Math.exp(-Math.max(-0.5, Math.min(0.5, steps))));
  }, { passive: false });
}
