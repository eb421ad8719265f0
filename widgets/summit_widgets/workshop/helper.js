// What the workshop needs of the browser: its address, copying, printing, and boxes that follow the model.
import { workshopAddress } from "../base/workshop_address.js";

const FIELDS = ".ws-sheet [data-field]";
// Milliseconds after the last key, when a long answer is kept without waiting for it to lose focus.
const PAUSE = 1500;

function follow(view, typing) {
  for (const field of view.querySelectorAll(FIELDS)) {
    if (field.matches("select")) for (const option of field.options) option.selected = option.defaultSelected;
    else if (field !== typing && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

function copy(button) {
  // The clipboard's own interface is missing on plain HTTP, which is how a class is served.
  const source = button.closest("[data-copying]").querySelector("[data-copied]");
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  button.nextElementSibling.textContent = document.execCommand("copy") ? "Copied." : "Now press Ctrl+C.";
}

function attend(view, signal) {
  let typing, focused, keeping;
  const on = (type, listener) => view.addEventListener(type, listener, { signal, capture: true });
  on("input", ({ target }) => {
    typing = target;
    if (target.matches(".ws-box input")) target.parentNode.dataset.text = target.value;
    if (target.type === "range") target.nextElementSibling.textContent = target.value;
    if (target.matches("textarea")) {
      clearTimeout(keeping);
      keeping = setTimeout(() => target.dispatchEvent(new Event("change", { bubbles: true })), PAUSE);
    }
  });
  on("change", () => {
    typing = null;
  });
  on("focusin", ({ target }) => {
    if (target.matches(".ws-box input")) target.select();
    if (!target.matches(".so-surface")) focused = target.closest(".ws-bench") && target.dataset.field ? [target.closest(".ws-bench"), target.dataset.field] : null;
  });
  on("click", ({ target }) => target.matches("[data-copy]") && copy(target));
  on("click", ({ target }) => target.matches("[data-print]") && print());
  on("keydown", (event) => {
    const { target, key } = event;
    // An arrow key would choose at once, and a choice here can rebuild the sentence.
    if (target.matches(".ws-menu select") && key.startsWith("Arrow") && target.showPicker) {
      event.preventDefault();
      target.showPicker();
    }
    if ((event.ctrlKey || event.metaKey) && key.toLowerCase() === "z" && target !== typing && !target.matches("textarea")) {
      event.preventDefault();
      view.querySelector(`[data-action=${event.shiftKey ? "redo" : "undo"}]`)?.click();
    }
  });
  const observer = new MutationObserver(() => {
    follow(view, typing);
    const [bench, field] = focused ?? [];
    if (bench && document.activeElement.matches(".ws-sentences .so-surface")) bench.querySelector(`[data-field="${field}"]`)?.focus();
  });
  observer.observe(view, { subtree: true, attributeFilter: ["data-edition"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

function render({ model, el }) {
  const life = new AbortController();
  const address = new URL(location.href);
  model.on("msg:custom", () => {
    // The model is now in the record, and a reload must not undo changes to it.
    address.searchParams.delete("model");
    history.replaceState(history.state, "", address);
  });
  model.send({ address: workshopAddress(), link: address.searchParams.has("model") ? address.search : "" });
  const start = () => {
    const view = el.closest(".ws");
    if (view) attend(view, life.signal);
    else if (!life.signal.aborted) requestAnimationFrame(start);
  };
  start();
  el.append(document.createComment("drawn")); // The page waits for an empty widget.
  return () => life.abort();
}

export default { render };
