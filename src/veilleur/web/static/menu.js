// The header's menu. It is a <details>, which opens by itself: this closes it.

const menu = /** @type {HTMLDetailsElement} */ (document.getElementById("menu"));
const menuButton = /** @type {HTMLElement} */ (menu.querySelector("summary"));

/** The focus goes back to its button, which is where a dialog will leave it when it closes. */
function close() {
  menu.open = false;
  menuButton.focus();
}

menu.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button")) close();
});

menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !menu.open) return;
  event.preventDefault();
  close();
});

for (const kind of ["pointerdown", "focusin"]) {
  document.addEventListener(kind, ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
}
