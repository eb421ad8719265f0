import { morph } from "./morph.js";

const meaning = (element) => `${element?.dataset?.action} ${element?.dataset?.value}`;

const TYPING = "input:not([type=checkbox]), textarea, select, [contenteditable], .so-drawer";

function isInSight(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

// Keys go to the game that holds the focus or, if no card holds it, to the only game in sight.
function hasKeys(picture, focused) {
  const dialog = picture.closest("dialog");
  const onTop = focused.closest("dialog") ?? document.querySelector("dialog[open]");
  if (focused.closest(TYPING) || onTop !== dialog || picture.closest("[inert]")) return false;
  const home = picture.closest(".so-table") ?? picture;
  if (home.contains(focused)) return true;
  // In JupyterLab, keys pressed outside a game are the notebook's own commands.
  if (focused.closest(".so-view") || picture.closest(".jp-MainAreaWidget")) return false;
  const games = [...(dialog ?? document).querySelectorAll(".so-table")].filter(isInSight);
  return games.length === 1 && games[0] === home && isInSight(picture);
}

const isPlain = (event) => event.key && !(event.ctrlKey || event.metaKey || event.altKey);

function render({ model, el }) {
  const picture = Object.assign(document.createElement("div"), { className: "so-surface", tabIndex: -1 });
  const voice = Object.assign(document.createElement("div"), { className: "so-reader-only", role: "status" });
  el.append(picture, voice);
  let step, spoken, timer, firstClickStep;

  // A null is left out, since Pyodide would not turn it into None.
  const send = (action, value) => model.send(value === null ? { action, step } : { action, value, step });
  const press = (element) => send(element.dataset.action, JSON.parse(element.dataset.value));

  function preview(target) {
    const name = target?.closest?.("[data-preview]")?.dataset.preview;
    for (const mark of picture.querySelectorAll("[data-previewed]")) {
      mark.classList.toggle("shown", mark.dataset.previewed === name);
    }
  }

  function pressByItself() {
    clearTimeout(timer);
    const button = picture.querySelector("[data-auto]");
    if (!button) return;
    timer = setTimeout(() => (document.hidden ? pressByItself() : press(button)), +button.dataset.auto);
  }

  function draw() {
    const focused = picture.contains(document.activeElement) ? document.activeElement : null;
    const was = meaning(focused);
    morph(picture, model.get("html"));
    picture.dataset.step = step = model.get("step");
    if (spoken !== model.get("spoken")) voice.textContent = spoken = model.get("spoken");
    if (focused && (!focused.isConnected || focused.disabled || focused === picture || meaning(focused) !== was)) {
      (picture.querySelector("[data-autofocus]") ?? picture).focus({ preventScroll: true });
    }
    preview(picture.querySelector("[data-preview]:hover") ?? picture.querySelector(":focus-visible"));
    pressByItself();
  }

  picture.addEventListener("click", (event) => {
    const target = event.target.closest("[data-action]:not(form)");
    if (!target) return;
    // The second half of a double click belongs to the picture that the first half saw.
    if (event.detail === 2 && step !== firstClickStep) return;
    firstClickStep = step;
    press(target);
    if ("toTop" in target.dataset) el.closest(".so-view").querySelector(".so-surface").focus();
  });
  picture.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.action, event.target.querySelector("input").value);
  });
  picture.addEventListener("change", ({ target }) => {
    if (target.dataset.field) send(target.dataset.field, target.value);
  });
  picture.addEventListener("keydown", (event) => {
    if (!isPlain(event) || !["Enter", " "].includes(event.key) || event.target.matches("input")) return;
    const shape = !event.target.matches("button, summary") && event.target.closest("[data-action]:not(button, form)");
    if (shape || event.repeat) event.preventDefault();
    if (shape && !event.repeat) press(shape);
  });

  function shortcut(event) {
    if (!isPlain(event) || event.defaultPrevented) return;
    const target = picture.querySelector(`[data-shortcut="${CSS.escape(event.key.toLowerCase())}"]:not(:disabled)`);
    if (!target || !hasKeys(picture, event.target)) return;
    event.preventDefault();
    if (!picture.contains(event.target)) picture.focus({ preventScroll: true });
    if (!event.repeat) press(target);
  }
  document.addEventListener("keydown", shortcut, true);
  for (const type of ["pointerover", "focusin"]) picture.addEventListener(type, (e) => preview(e.target));
  picture.addEventListener("pointerleave", () => preview(null));

  model.on("change", draw);
  draw();
  return () => {
    clearTimeout(timer);
    document.removeEventListener("keydown", shortcut, true);
    model.off("change", draw);
  };
}

export default { render };
