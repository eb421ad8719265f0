// Puts the kernel's cells on the page. They are drawn unseen first, so each comes whole.
import { showSections } from "./sections.js";

const CARD_PATIENCE = 300; // Looks, which unlike seconds don't run out while a slow tablet is busy.

const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const holder = () => document.querySelector(".site-cells");

function cellElement({ number, section, html }) {
  const element = document.createElement("div");
  element.className = html === undefined ? "site-cell" : "site-cell site-prose";
  Object.assign(element.dataset, { cell: number, section });
  element.innerHTML = html ?? "";
  return element;
}

// Safari has no scroll anchoring, and no browser follows a cell that is replaced.
function keepingPlace(change) {
  const anchor = [...holder().children].find((cell) => cell.matches("[data-cell]:not(.site-away)") && cell.getBoundingClientRect().bottom > 0);
  const prose = anchor?.matches(".site-waiting") && scrollY > anchor.offsetTop ? anchor.nextElementSibling : anchor;
  const top = prose?.getBoundingClientRect().top;
  change();
  const now = holder().querySelector(`[data-cell="${prose?.dataset.cell}"][data-section="${CSS.escape(prose?.dataset.section)}"]:not(.site-away)`);
  if (now && scrollY) scrollBy(0, now.getBoundingClientRect().top - top);
}

export async function showCells(widgets, { cells, ...reach }) {
  const unseen = Object.assign(document.createElement("div"), { className: "site-unseen" });
  const elements = cells.map(cellElement);
  unseen.append(...elements);
  holder().append(unseen);
  try {
    await Promise.all(cells.map(({ outputs }, n) => outputs && widgets.draw(elements[n], outputs)));
    for (let looks = 0; !widgets.isDrawn || !looks; looks++) {
      if (looks > CARD_PATIENCE) throw new Error("A card was never drawn.");
      await pause(Math.min(looks * 4, 50));
    }
  } finally {
    unseen.remove();
  }
  placeCells(elements, reach);
}

// Adds cells that have been drawn, or at first puts them in place of the opening. It shows `count`.
export function placeCells(elements, { count, isFirst, ...reach }) {
  function place() {
    holder()[isFirst ? "replaceChildren" : "append"](...elements);
    [...holder().children].forEach((cell, n) => {
      cell.hidden = n >= count;
    });
    showSections(reach);
  }
  if (isFirst) keepingPlace(place);
  else place();
}
