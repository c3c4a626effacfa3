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

export const realDice = () => root.classList.contains("real");

export function setRealDice(on) {
  root.classList.toggle("real", on);
  $("#real-dice")?.setAttribute("aria-checked", on);
}
