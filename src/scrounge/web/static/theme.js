// No module, since it must run before the page is first drawn.
document.documentElement.dataset.theme = matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
try {
  document.documentElement.dataset.theme = localStorage.theme ?? document.documentElement.dataset.theme;
} catch {
  // Some browsers refuse storage.
}
