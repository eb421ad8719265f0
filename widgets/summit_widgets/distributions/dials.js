// A picture that follows its sliders as they move, and whose sliders and boxes follow each other.
import { morph } from "summit-odds-site/morph.js";

function render({ model, el }) {
  const picture = Object.assign(document.createElement("div"), { className: "so-surface", tabIndex: -1 });
  const voice = Object.assign(document.createElement("div"), { className: "so-reader-only", role: "status" });
  el.append(picture, voice);
  // `awaited` names the last message sent until it is answered. `next` is a slide held back till then.
  let awaited, next, inHand;

  function send(action, value, isPassing = false) {
    next = null;
    awaited = `${Math.random()}`;
    model.send({ action, value, passing: isPassing, name: awaited });
  }

  function draw() {
    const hadFocus = picture.contains(document.activeElement);
    morph(picture, model.get("html"));
    // JupyterLab takes Enter and the arrow keys as commands, unless the control itself says not to.
    for (const control of picture.querySelectorAll("input, button")) control.dataset.lmSuppressShortcuts = "true";
    if (hadFocus && !picture.contains(document.activeElement)) picture.focus({ preventScroll: true });
    if (voice.textContent !== model.get("spoken")) voice.textContent = model.get("spoken");
    if (awaited === model.get("answered")) awaited = null;
    if (!awaited && next) send(...next, true);
    if (awaited) return;
    for (const input of picture.querySelectorAll("input")) if (input !== inHand) input.value = input.defaultValue;
  }

  picture.addEventListener("input", ({ target }) => {
    inHand = target;
    if (target.type !== "range") return;
    next = [target.dataset.field, target.value];
    if (!awaited) send(...next, true);
  });
  function letGo({ target }) {
    if (target !== inHand) return;
    inHand = null;
    send(target.dataset.field, target.value);
  }
  // A slider that comes back to where it began has no change to report.
  for (const type of ["change", "focusout"]) picture.addEventListener(type, letGo);
  picture.addEventListener("pointerup", (event) => event.target.type === "range" && letGo(event));
  // In JupyterLab, Enter alone reports no change.
  picture.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && letGo(event));
  picture.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-action]");
    if (button) send(button.dataset.action, JSON.parse(button.dataset.value));
  });

  model.on("change", draw);
  draw();
  return () => model.off("change", draw);
}

export default { render };
