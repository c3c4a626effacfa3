// Adjusting awards of experience, and copying a night's story.

function nudge(button) {
  const form = button.closest(".shares");
  const own = button.parentNode.querySelector("input");
  for (const input of own ? [own] : form.querySelectorAll("[name=earns]")) {
    const now = Number(input.value.replace(/\D/g, ""));
    input.value = Math.min(Number(form.dataset.most), Math.max(0, now + Number(button.dataset.nudge)));
  }
}

// The newer clipboard interface is missing over plain HTTP.
function copy(button) {
  const text = Object.assign(document.createElement("textarea"), { value: button.dataset.copyText, readOnly: true });
  Object.assign(text, { className: "to-copy", ariaLabel: "The story, to copy", added: true });
  button.parentNode.parentNode.querySelector(":scope > .to-copy")?.remove();
  button.parentNode.after(text);
  text.focus({ preventScroll: true });
  text.setSelectionRange(0, text.value.length);
  if (!document.execCommand("copy")) return; // It stays there, selected, to be copied by hand.
  text.remove();
  button.focus({ preventScroll: true });
  const label = (button.label ??= button.textContent);
  button.textContent = "✓ Copied";
  setTimeout(() => (button.textContent = label), 2500);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.nudge) nudge(button);
  if (button?.dataset.copyText) copy(button);
});
