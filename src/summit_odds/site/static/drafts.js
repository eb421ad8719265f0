// What a learner has typed or chosen but not yet sent, carried over a restart or a reload.
const FIELDS = "input:is([type=text], [type=radio], [type=number], :not([type])), textarea";
const touched = new Set();
const key = () => `summit-odds-drafts${window.summitOddsRecord?.query.who ?? ""}:${location.pathname}`;
const fieldsOf = (cell) => [...cell.querySelectorAll(FIELDS)];
let unkept = [];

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
  if (!touched.size) return;
  unkept = [...touched].flatMap((place) => {
    const field = fieldAt(place);
    return field?.offsetParent && (field.type !== "radio" || field.checked) ? [[place, field.value]] : [];
  });
  touched.clear();
  try {
    sessionStorage.setItem(key(), JSON.stringify(unkept));
  } catch {} // They still last while this page does.
}

export function forgetDrafts() {
  touched.clear();
  unkept = [];
  try {
    sessionStorage.removeItem(key());
  } catch {}
}

export function restoreDrafts() {
  let drafts = unkept;
  try {
    drafts = JSON.parse(sessionStorage.getItem(key())) ?? drafts;
  } catch {}
  forgetDrafts();
  for (const [place, value] of drafts) {
    const field = fieldAt(place);
    if (!field) continue;
    touched.add(place);
    if (field.type === "radio") field.click();
    else {
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
}
