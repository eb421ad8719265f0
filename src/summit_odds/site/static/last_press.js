// The press that woke a resting page, to be made again once its cards are back.
const PRESSABLE = "button, [data-action]:not(form), input[type=checkbox]";
const RECENT = 1500; // Milliseconds.
let last;

const meaningOf = (element) => [element.textContent, element.dataset.action, element.dataset.value].join("\n");
const alikeIn = (cell, meaning) => [...cell.querySelectorAll(PRESSABLE)].filter((each) => meaningOf(each) === meaning);

// A finger coming down counts too, since leaving a text box wakes the page before the click.
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, ({ target }) => {
    const [pressed, cell] = [PRESSABLE, ".site-cell"].map((selector) => target.closest?.(selector));
    // Once the page is held, that finger's click lands on something behind the button.
    if (!pressed || !cell) return;
    const meaning = meaningOf(pressed);
    last = { cell: cell.dataset.cell, meaning, place: alikeIn(cell, meaning).indexOf(pressed), time: performance.now() };
  }, true);
}

// Gives a function that makes it again, and says whether there was none left unmade.
export function holdLastPress() {
  const woke = performance.now();
  return () => {
    if (!last || Math.abs(last.time - woke) > RECENT) return true;
    const cell = document.querySelector(`.site-cell[data-cell="${last.cell}"]`);
    return Boolean(cell && alikeIn(cell, last.meaning)[last.place]?.dispatchEvent(new MouseEvent("click", { bubbles: true })));
  };
}
