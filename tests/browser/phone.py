"""What is wrong with a page on a phone."""

PHONE = {"width": 390, "height": 740}
#: Each list is in order of preference.
PICTURES = [
    ".so-scene",
    ".pc-stage",
    ".cs-routes",
    ".so-plot",
    "svg[role=img]",
    ".so-surface",
    ".so-view",
]
BUTTONS = [".cl-letter", ".primary", "[data-autofocus]", "button, [role=button], [role=slider]"]

_FIRST_SCREEN = """([pictures, buttons]) => {
  const isShown = (each) => each.checkVisibility({visibilityProperty: true}) && each.getBoundingClientRect().height;
  const first = (selectors, suits) => selectors.flatMap((selector) =>
    [...document.querySelectorAll(`.site-output :is(${selector})`)].filter(isShown).filter(suits)
  )[0];
  const opening = first(['.so-view'], () => true).closest('.site-output');
  const picture = first(pictures, (each) => opening.contains(each) && each.getBoundingClientRect().height > 80);
  const button = first(buttons, (each) => opening.contains(each) && !each.matches(':disabled, .so-toolbar *, .so-chip'));
  const faults = [];
  // A whole card stands in for a picture that has no frame, and only its top is asked for.
  const {top, bottom} = picture.getBoundingClientRect();
  const end = picture.matches('.so-surface, .so-view') ? Math.min(bottom, top + 250) : bottom;
  if (end > innerHeight) faults.push(`The picture ends at ${Math.round(end)}.`);
  const box = button.getBoundingClientRect();
  if (box.bottom > innerHeight) faults.push(`“${button.innerText}” ends at ${Math.round(box.bottom)}.`);
  const cover = button.closest('.so-actions')?.getBoundingClientRect();
  if (cover && picture.matches('.so-scene') && cover.top < bottom) faults.push('The buttons cover the picture.');
  return faults;
}"""  # noqa: E501

_BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const [range, broken] = [new Range(), new Set()];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest('svg, code, pre, script, style, .so-reader-only') || getComputedStyle(text.parentElement).clipPath !== "none" || !text.parentElement.checkVisibility({visibilityProperty: true})) continue;
    for (const {0: word, index} of text.data.matchAll(/\\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].filter((box) => box.width).map((box) => box.top)).size > 1) broken.add(word);
    }
  }
  return [...broken];
}"""  # noqa: E501


def first_screen_faults(page):
    """Why the opening's picture and main button aren't both in sight."""
    return page.evaluate(_FIRST_SCREEN, [PICTURES, BUTTONS])


def broken_words(page):
    """The words that are split across two lines."""
    return page.evaluate(_BROKEN_WORDS)
