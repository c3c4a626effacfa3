// A device remembers its size of paper. Until it is told, it guesses from where its language is spoken.

function size(picked) {
  try {
    if (picked) localStorage.setItem("paper", picked);
    return localStorage.getItem("paper");
  } catch {
    return picked; // Some browsers refuse storage.
  }
}

customElements.define(
  "print-shop",
  class extends HTMLElement {
    connectedCallback() {
      const letter = (size() ?? (/-(US|CA|MX|PH)$/i.test(navigator.language) ? "letter" : "a4")) === "letter";
      this.querySelector(letter ? "[value=letter]" : "[value=a4]").checked = true;
      this.addEventListener("change", ({ target }) => size(target.value));
    }
  },
);
