// What this device remembers.
import { $, root } from "./dom.js";

export function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return value; // Some browsers refuse storage.
  }
}

// Each seat has a door of its own, and a browser may hold several.
export const door = location.pathname.split("/")[1];

export const realDice = () => root.classList.contains("real");

export function setRealDice(on) {
  root.classList.toggle("real", on);
  $("#real-dice")?.setAttribute("aria-checked", on);
}
