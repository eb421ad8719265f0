// Submitting a form of ipywidgets, so that the kernel sees what the learner sees.

function submitOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".so-form input")) return;
  // The typed value must reach the kernel before the click does.
  if (event.target.type !== "radio") event.target.dispatchEvent(new Event("change", { bubbles: true }));
  event.target.closest(".so-form").querySelector(".so-submit")?.click();
}

// ipywidgets holds a change back until its last one is answered, so a click could overtake it.
const changed = new WeakSet();
async function letChoicesArrive(event) {
  const button = event.target.closest(".so-submit");
  const view = button?.closest(".so-view");
  if (!changed.delete(view)) return;
  event.stopPropagation();
  await view.querySelector(".so-page").roundTrip();
  button.click();
}

export function keepFormsInOrder() {
  if (window.summitOddsForms) return;
  window.summitOddsForms = true;
  document.addEventListener("keydown", submitOnEnter, true);
  document.addEventListener("click", letChoicesArrive, true);
  document.addEventListener("click", ({ target }) => target.matches(".so-view [type=radio]") && changed.add(target.closest(".so-view")), true);
}
