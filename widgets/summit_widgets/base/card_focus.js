// A press can hide or disable its own button, and the focus would then fall to the top of the page.

const isUsable = (element) => element.getClientRects().length > 0 && !element.disabled;

let watcher;

export function keepFocusOnCard({ target }) {
  const card = target.closest?.("button")?.closest(".so-question, .so-prediction");
  if (!card) return;
  // Enter in a box presses a button too, and Safari gives a pressed button no focus.
  const held = card.contains(document.activeElement) ? document.activeElement : target.closest("button");
  watcher?.disconnect();
  watcher = new MutationObserver(() => {
    if (isUsable(held)) return;
    watcher.disconnect();
    if (![held, document.body].includes(document.activeElement)) return;
    card.tabIndex = -1;
    card.focus({ preventScroll: true });
  });
  watcher.observe(card, { subtree: true, childList: true, attributeFilter: ["class", "disabled"] });
}
