// Opens and shuts each `controls.menu`, with no word to the kernel.
const OPEN = ".so-menu-button[aria-expanded=true]";

function shut(opener, takesFocus) {
  opener.setAttribute("aria-expanded", "false");
  if (takesFocus) opener.focus({ preventScroll: true });
}

// A switch leaves its menu open, since several may be wanted.
function pressed({ target }) {
  const [open, opener] = [document.querySelector(OPEN), target.closest?.(".so-menu-button")];
  const isInside = Boolean(open?.closest(".so-menu").contains(target));
  if (open && (!isInside || target.closest("button"))) shut(open, isInside);
  if (opener && opener !== open) opener.setAttribute("aria-expanded", "true");
}

export function workMenus() {
  document.addEventListener("click", pressed);
  document.addEventListener("focusin", ({ target }) => {
    const open = document.querySelector(OPEN);
    // A press on a label first gives the focus to whatever surrounds the menu.
    if (open && !open.closest(".so-menu").contains(target) && !target.contains(open)) shut(open, false);
  });
  document.addEventListener("keydown", ({ key }) => {
    const open = document.querySelector(OPEN);
    if (open && key === "Escape") shut(open, true);
  }, true);
}
