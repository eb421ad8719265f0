// Keeps a browser's translation off what it would spoil: numbers, dice, maths, codes and secret words.
const NAMED = "math, code, pre, kbd, .so-dice, .so-scene, .so-plot, .widget-readout, .site-brand, .personal-code, .class-address";
// "13/162", "104 of 1,296", "B4" or a letter on its own.
const isFigure = (text) => /^\p{Lu}$/u.test(text) || (/\d/.test(text) && !/\p{L}{3}/u.test(text));

function mark(element) {
  const isPlain = !element.firstElementChild && element instanceof HTMLElement;
  if (element.matches(NAMED) || (isPlain && isFigure(element.textContent.trim()))) element.setAttribute("translate", "no");
  else if (element.getAttribute("translate") !== "no") markVerbatim(element);
}

export function markVerbatim(parent) {
  for (const child of parent.children) mark(child);
}

// An observer's turn comes before the translator's, which has to ask a server or a worker.
export function keepVerbatim() {
  if (window.summitOddsVerbatim) return;
  window.summitOddsVerbatim = true;
  for (const part of document.querySelectorAll(".so")) mark(part);
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.closest?.("[translate=no]")) continue;
      for (const node of addedNodes) if (node.nodeName !== "FONT" && node.closest?.(".so")) mark(node);
    }
  }).observe(document.body, { subtree: true, childList: true });
}
