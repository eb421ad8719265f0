// Submitting a form of ipywidgets, so that the kernel sees what the learner sees.

import { keepFocusOnCard } from "./card_focus.js";

function submitOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".so-form input")) return;
  // The typed value must reach the kernel before the click does.
  if (event.target.type !== "radio") event.target.dispatchEvent(new Event("change", { bubbles: true }));
  const form = event.target.closest(".so-form");
  // In a diagram, Enter goes on to the next empty box until there is none.
  const boxes = [...form.querySelectorAll("[data-field]")];
  const after = boxes.indexOf(event.target) + 1;
  const empty = [...boxes.slice(after), ...boxes].find((box) => box !== event.target && !box.value.trim());
  if (empty) empty.focus();
  else form.querySelector(".so-submit")?.click();
}

export function keepFormsInOrder() {
  if (window.summitOddsForms) return;
  window.summitOddsForms = true;
  document.addEventListener("keydown", submitOnEnter, true);
  document.addEventListener("click", keepFocusOnCard, true);
}
