// Gives ipywidgets' controls the names, roles and keys that they lack.
import { keepVerbatim } from "summit-odds-site/verbatim.js";
import { workMenus } from "./menus.js";

function set(selector, name, value) {
  for (const element of document.querySelectorAll(selector)) {
    const text = typeof value === "function" ? value(element) : value;
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

const label = (element) =>
  element.closest(".widget-slider, .jupyter-widgets").querySelector(".widget-label")?.textContent.trim() || "Choice";

function mend() {
  // Without this, JupyterLab takes Enter and letter keys as notebook commands.
  set(".so-view", "data-lm-suppress-shortcuts", "true");
  set(".so .so-live", "aria-live", "polite");
  set(".so :is(.noUi-handle, .widget-readout)", "aria-label", label);
  // A slider with named notches would say a notch's index.
  set(".so .noUi-handle", "aria-valuetext", (handle) => handle.closest(".widget-slider").querySelector(".widget-readout").textContent);
  set(".so .widget-readout", "role", "textbox");
  set(".so .widget-checkbox input", "role", "switch");
  set(".so .widget-toggle-button", "aria-pressed", (b) => `${b.classList.contains("mod-active")}`);
  set(".so .widget-text input", "autocomplete", "off");
  // A message over 10 MB breaks the connection. Cut here, text is still long enough to be refused.
  set(".so .widget-textarea textarea", "maxlength", "6000001");
  set(".so .widget-text input", "maxlength", "5000");
}

export function keepAccessible() {
  if (window.summitOddsAccessible) return;
  window.summitOddsAccessible = true;
  workMenus();
  keepVerbatim();
  let waiting = false;
  new MutationObserver(() => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => ((waiting = false), mend()), 30);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "aria-valuetext"] });
  mend();
}
