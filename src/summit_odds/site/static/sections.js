// Shows a lesson a section at a time, and keeps the learner's place.
import { read, write } from "./storage.js";

const WAITS = { gate: "Lock in your prediction to go on.", teacher: "Your teacher will open the next section." };
const find = (selector) => document.querySelector(selector);
const steps = () => [...document.querySelectorAll(".site-outline [data-section]")];
// What the kernel last said: the titles of the sections within reach, and what stops the rest.
let reach;
// The section wanted, whether the whole lesson is, and the last of the teacher's leads followed.
let place = {};

function recall() {
  try {
    return { ...JSON.parse(read(find(".site-outline").dataset.place)).values };
  } catch {
    return {};
  }
}

function keep(change) {
  place = { ...place, ...change };
  write(find(".site-outline").dataset.place, JSON.stringify({ version: 1, values: place }));
}

const wanted = () => Math.max(0, steps().findIndex((step) => step.dataset.section === place.section));
const shown = () => Math.min(wanted(), reach.titles.length - 1);

function draw() {
  const { titles, stop } = reach;
  const [all, at] = [steps(), shown()];
  const { section } = all[at].dataset;
  const isAtEnd = Boolean(place.whole) || at === titles.length - 1;
  all.forEach((step, n) => {
    step.disabled = n >= titles.length;
    step.title = step.lastElementChild.textContent = titles[n] ?? "";
    step.setAttribute("aria-current", n === at && !place.whole ? "step" : "false");
  });
  for (const cell of find(".site-cells").children) cell.classList.toggle("site-away", !place.whole && cell.dataset.section !== section);
  find(".site-whole").setAttribute("aria-pressed", Boolean(place.whole));
  const [back, why, on] = find(".site-turn").children;
  find(".site-turn").hidden = false;
  back.hidden = !at || Boolean(place.whole);
  why.textContent = (isAtEnd && WAITS[stop]) || "";
  on.hidden = isAtEnd;
  on.textContent = `Next: ${titles[at + 1] ?? ""} ›`;
  find(".site-onward")?.toggleAttribute("hidden", !isAtEnd || Boolean(stop));
  find("main").classList.remove("site-resuming");
  dispatchEvent(new CustomEvent("summit-odds-section", { detail: section }));
}

function go(section) {
  keep({ section });
  draw();
  const first = [...find(".site-cells").children].find((cell) => cell.dataset.section === steps()[shown()].dataset.section);
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
  if (place.whole) first.scrollIntoView();
  else scrollTo(0, 0);
}

// Each turn is a step in the browser's history, so that its Back goes back a section.
function turnTo(section) {
  const [lesson, from] = [find(".site-outline").dataset.place, steps()[shown()].dataset.section];
  if (section !== from) {
    history.replaceState({ lesson, section: from }, "");
    history.pushState({ lesson, section }, "");
  }
  go(section);
}

// Jupyter names a heading by its words, with hyphens for spaces. It may be in another section.
function followLink(event) {
  const link = event.target.closest?.('.site-cells .site-prose a[href^="#"]');
  if (!link?.hash) return;
  const name = decodeURIComponent(link.hash.slice(1).replace(/%(?![\da-f]{2})/gi, "%25"));
  const places = document.querySelectorAll(".site-cell:not([hidden]) :is([id], a[name], h1, h2, h3, h4, h5, h6)");
  const found = [...places].find((each) => [each.id, each.name, each.textContent.trim().replaceAll(" ", "-")].includes(name));
  if (!found) return;
  event.preventDefault();
  if (found.closest(".site-away")) turnTo(found.closest(".site-cell").dataset.section);
  found.scrollIntoView();
}

function cameBack({ state }) {
  if (state?.lesson !== find(".site-outline").dataset.place) return;
  if (reach) go(state.section);
  else keep({ section: state.section });
}

// Each lead is followed once, so that a learner can look back afterwards.
function takeLead() {
  const { pace, page } = window.summitOddsClass ?? {};
  const lead = pace?.lead;
  const isNew = Boolean(lead) && lead.page === page && lead.number !== place.led;
  if (isNew) keep({ section: lead.section, led: lead.number, whole: false });
  return isNew;
}

export function showSections({ titles, stop }) {
  if (!find(".site-outline")) return find(".site-onward")?.toggleAttribute("hidden", Boolean(stop));
  reach = { titles, stop };
  takeLead();
  // Or the page would turn by itself when the teacher opens more.
  if (stop === "teacher" && wanted() > shown()) keep({ section: steps()[shown()].dataset.section });
  draw();
}

export function watchSections(signal) {
  addEventListener("click", followLink, { signal });
  if (!find(".site-outline")) return;
  [reach, place] = [undefined, recall()];
  const isElsewhere = !place.whole && wanted() > 0;
  if (isElsewhere) find("main").classList.add("site-resuming");
  addEventListener("click", ({ target }) => {
    const pressed = target.closest?.(".site-outline button, .site-turn button");
    if (!pressed || !reach) return;
    const { section, turn } = pressed.dataset;
    if (section || turn) return turnTo(section ?? steps()[shown() + (turn === "on" ? 1 : -1)].dataset.section);
    keep({ whole: !place.whole });
    draw();
  }, { signal });
  addEventListener("popstate", cameBack, { signal });
  addEventListener("summit-odds-pace", () => reach && takeLead() && go(place.section), { signal });
  addEventListener("summit-odds-reset", () => {
    place = {};
  }, { signal });
}
