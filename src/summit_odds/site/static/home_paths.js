// The home page's lessons, in the order of the chosen path, and what to do next.
import { standing } from "./progress.js";
import { storedRecords } from "./progress_file.js";
import { onChange, read } from "./storage.js";
import { keepWay, keptWay } from "./way.js";

const all = (selector) => [...document.querySelectorAll(selector)];

// The lesson last worked on or, once that is finished, the next on the path that isn't.
function placeToCarryOn(order, rows, standings) {
  const started = [...rows.keys()].filter((id) => standings.get(id).started);
  // Work that came from a class or a file has only its answers' times to go by.
  const newest = started.sort((a, b) => standings.get(a).latest - standings.get(b).latest).at(-1);
  const last = rows.has(keptWay().lesson) ? keptWay().lesson : newest;
  if (!last || !standings.get(last).isFinished) return last;
  const after = order.indexOf(last) + 1;
  return [...order.slice(after), ...order.slice(0, after)].find((id) => !standings.get(id).isFinished && !rows.get(id).matches(".optional"));
}

function hasClimbed() {
  try {
    return JSON.parse(read("card:first-climb/place")).values.stage === "end";
  } catch {
    return false;
  }
}

function isNewcomer(standings) {
  return !hasClimbed() && read("game:cant-stop") === null && ![...standings.values()].some((each) => each.started);
}

// The main button comes first.
function leadWith(id) {
  const main = document.getElementById(id);
  if (main.matches(".primary")) return;
  for (const link of main.parentNode.children) link.classList.toggle("primary", link === main);
  main.parentNode.prepend(main);
}

function offer(row, kicker) {
  const card = document.querySelector("#next > li");
  for (const part of [".home-art", "h3", ".so-small"]) {
    const [shown, wanted] = [card.querySelector(part), row.querySelector(part)];
    if (!shown.isEqualNode(wanted)) shown.replaceWith(wanted.cloneNode(true));
  }
  card.querySelector(".so-kicker").textContent = kicker;
}

export function showPaths(course, signal) {
  const rows = new Map(all(".home-lesson").map((row) => [row.dataset.id, row]));
  const choices = all(".home-path input");
  const [trail, others] = ["trail", "others"].map((id) => document.getElementById(id));
  let shown = choices[0];

  function arrange(chosen, order) {
    const rest = [...rows].filter(([id, row]) => !order.includes(id) && !row.matches(".own"));
    trail.replaceChildren(...order.map((id) => rows.get(id)));
    others.querySelector("ul").replaceChildren(...rest.map(([, row]) => row));
    for (const [id, row] of rows) row.querySelector(".home-place").textContent = order.indexOf(id) + 1 || "";
    others.hidden = !rest.length;
    for (const about of all("[data-about]")) about.hidden = about.dataset.about !== chosen.value;
    shown = chosen;
  }

  function update() {
    const chosen = choices.find((choice) => choice.value === keptWay().path) ?? choices[0];
    const order = JSON.parse(chosen.dataset.order);
    chosen.checked = true;
    if (chosen !== shown) arrange(chosen, order);
    const records = storedRecords();
    const standings = new Map([...rows.keys()].map((id) => {
      const each = standing(course, records, [id]);
      return [id, { ...each, isFinished: each.total > 0 && each.solved === each.total }];
    }));
    const place = placeToCarryOn(order, rows, standings) ?? order[0];
    for (const [id, row] of rows) {
      row.classList.toggle("finished", standings.get(id).isFinished);
      row.classList.toggle("current", id === place);
    }
    const { started, isFinished } = standings.get(place);
    const number = order.indexOf(place) + 1;
    const what = isFinished ? "Look back" : started || place === keptWay().lesson ? "Carry on" : number === 1 ? "First lesson" : "Next lesson";
    offer(rows.get(place), number ? `${what} · ${number} of ${order.length}` : what);
    leadWith(isNewcomer(standings) ? "first-climb" : "play");
  }

  for (const choice of choices) choice.addEventListener("change", () => keepWay({ path: choice.value }));
  onChange(update, signal);
  update();
}
