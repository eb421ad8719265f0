// What a learner has typed or chosen but not yet sent, carried over a restart or a reload.
const FIELDS = "input:is([type=text], [type=radio], [type=number], :not([type])), textarea";
const touched = new Set();
const fieldsOf = (cell) => [...cell.querySelectorAll(FIELDS)];
let key, unkept = [];
// Those whose field is still to come, as homework's cards follow the rest of its page.
const awaited = new Map();
const arrivals = new MutationObserver(fillIn);

// Call this as a page starts. By the time that it ends, the static site may have another address.
export function startDrafts() {
  key = `summit-odds-drafts${window.summitOddsRecord?.query.who ?? ""}:${location.pathname}${location.search}`;
  unkept = [];
}

addEventListener("input", ({ target, isTrusted }) => {
  const cell = target.closest?.(".site-cell");
  if (cell && (isTrusted || target.type !== "radio") && target.matches(FIELDS)) {
    touched.add(`${cell.dataset.cell} ${fieldsOf(cell).indexOf(target)}`);
  }
}, true);

function fieldAt(place) {
  const [number, index] = place.split(" ");
  const cell = document.querySelector(`.site-cell[data-cell="${number}"]`);
  return cell && fieldsOf(cell)[index];
}

export function keepDrafts() {
  arrivals.disconnect();
  if (!touched.size && !awaited.size) return;
  unkept = [...touched].flatMap((place) => {
    const field = fieldAt(place);
    return field?.offsetParent && (field.type !== "radio" || field.checked) ? [[place, field.value]] : [];
  });
  unkept.push(...awaited);
  touched.clear();
  awaited.clear();
  try {
    sessionStorage.setItem(key, JSON.stringify(unkept));
  } catch {} // They still last while this page does.
}

export function forgetDrafts() {
  touched.clear();
  awaited.clear();
  unkept = [];
  try {
    sessionStorage.removeItem(key);
  } catch {}
}

export function restoreDrafts() {
  let drafts = unkept;
  try {
    drafts = JSON.parse(sessionStorage.getItem(key)) ?? drafts;
  } catch {}
  forgetDrafts();
  for (const [place, value] of drafts) awaited.set(place, value);
  fillIn();
  const homework = document.querySelector(".so-homework");
  // Elsewhere a missing field has gone, and the next to take its place would be another question's.
  if (homework && awaited.size) arrivals.observe(homework, { childList: true, subtree: true });
  else awaited.clear();
}

function fillIn() {
  for (const [place, value] of awaited) {
    const field = fieldAt(place);
    if (!field) continue;
    awaited.delete(place);
    touched.add(place);
    if (field.type === "radio") field.click();
    else {
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
}
