// The progress panel, on the home page and at the end of each lesson.
import { download, eraseInBrowser, onChange, readAll, writeAll } from "./storage.js";
import { bringIn, fileText, LARGEST_FILE, openFile, storedRecords } from "./progress_file.js";
import { checked, isSolved, STATES, stateOf } from "./records.js";
import { make } from "./make.js";

// `course` gives each lesson's record keys, and whether each is still asked.
export function standing(course, records, lessons = Object.keys(course), kind = "question") {
  const all = lessons.flatMap((lesson) => Object.entries(course[lesson]))
    .filter(([key]) => key.split("/")[1] === kind)
    .map(([key, isAsked]) => [checked(key, records[key]), isAsked])
    .filter(([record, isAsked]) => isAsked || isSolved(record))
    .map(([record]) => record);
  const states = all.map(stateOf);
  return {
    solved: all.filter(isSolved).length,
    byState: STATES.map((state) => states.filter((each) => each === state).length),
    total: all.length,
    tried: all.filter(Boolean).length,
    started: all.some(Boolean) || Object.keys(records).some((key) => lessons.some((lesson) => key.startsWith(`progress:${lesson}/`))),
  };
}

function meter({ solved, total, started }) {
  if (!total) return [];
  const text = started ? `${solved} of ${total} questions solved${solved === total ? " ✓" : ""}` : "Not started";
  const fill = make("i", { style: `width:${(100 * solved) / total}%` });
  return [make("span", { className: "so-bar" }, fill), make("span", { className: "so-small" }, text)];
}

// Exercises need a notebook, so they are no part of finishing a lesson, and are unsaid until tried.
function python(course, records, lessons) {
  const { solved, total, tried } = standing(course, records, lessons, "exercise");
  return tried ? [make("p", { className: "so-small so-python" }, `Python: ${solved} of ${total} exercises passed (self-reported)`)] : [];
}

function breakdown({ byState, started, total }) {
  const counts = STATES.map((state, n) => make("li", {}, make("b", {}, `${byState[n]}`), ` ${state}`));
  return make("ul", { className: "so-states", hidden: !(started && total) }, ...counts);
}

// `homework` has the keys of the questions that were set, if this is their page.
export function mountProgress(element, course, signal, homework) {
  const [summary, notice] = [make("div"), make("div", { role: "status" })];
  const name = make("input", { className: "so-input", maxLength: 60, autocomplete: "off" });
  const say = (tone, ...parts) => notice.replaceChildren(make("p", { className: `so-note ${tone}` }, ...parts));
  const button = (text, onclick) => make("button", { className: "so-button", type: "button", onclick }, text);

  function fileButton(text, use) {
    const input = make("input", { type: "file", hidden: true });
    input.onchange = async () => {
      try {
        if (input.files[0]) await use(await openFile(input.files[0]));
      } catch (error) {
        say("bad", `${error.message} Your progress is unchanged.`);
      }
      input.value = "";
    };
    return make("span", {}, button(text, () => input.click()), input);
  }

  async function save() {
    if (homework && !name.value.trim()) {
      say("warn", "Type your name first, so that your teacher knows whose work this is.");
      return name.focus();
    }
    const who = name.value.trim().replace(/[^\p{L}\p{N}]+/gu, "-");
    const text = await fileText(name.value.trim(), homework).catch((error) => say("bad", `Nothing was exported. ${error.message}`));
    if (!text) return;
    download(`summit-odds-progress${who && `-${who}`}.json`, text);
    if (new Blob([text]).size > LARGEST_FILE) say("warn", "Exported, but it is too big to import. Use Save in each game as well.");
    else say("good", "Exported, with your games and scores. Hand the file in, or import it on another computer.");
  }

  async function importFile(work) {
    const isKept = await bringIn(work, "the file");
    if (isKept) say("good", `Imported ${Object.keys({ ...work.records, ...work.others }).length} records.`);
    else say("warn", isKept === null ? "Nothing was imported." : "Imported for now, but this browser would not store it. Keep the file.");
  }

  function askToReset() {
    const cancel = button("Keep it", () => notice.replaceChildren());
    const erase = button("Erase it all", async () => {
      try {
        await writeAll(Object.fromEntries(Object.keys(await readAll()).map((key) => [key, null])));
      } catch (error) {
        return say("bad", `Nothing was erased. ${error.message}`);
      }
      eraseInBrowser();
      name.value = "";
      window.dispatchEvent(new Event("summit-odds-reset"));
      say("good", "Erased, and ready for the next learner.");
    });
    say("warn", "Erase every answer, prediction and game that is kept here? Export first to keep them. ", erase, " ", cancel);
    cancel.focus();
  }

  function update() {
    const records = storedRecords();
    const overall = standing(course, records);
    summary.replaceChildren(...meter(overall), breakdown(overall), ...python(course, records));
    for (const card of document.querySelectorAll("[data-lesson]")) {
      const lessons = [card.dataset.lesson];
      card.replaceChildren(...meter(standing(course, records, lessons)), ...python(course, records, lessons));
    }
  }

  // In a class the work is the class's to keep, and only the teacher brings a file in.
  const handOver = button("Hand over…", () => window.dispatchEvent(new Event("summit-odds-hand-over")));
  const tools = [button("Export progress", save), ...(window.summitOddsClass ? [handOver] : [fileButton("Import progress", importFile), button("Reset…", askToReset)])];
  const label = make("label", {}, homework ? "Your full name" : "Name for the file, if you are handing it in", name);
  // Every browser on an iPad is Safari underneath.
  const mayForget = navigator.vendor?.includes("Apple") && !window.summitOddsRecord;
  const warning = "Safari erases this work if you use it on seven days without coming back here. Export your progress before a holiday.";
  element.append(make("div", { className: "so-progress" }, summary, ...(mayForget ? [make("p", { className: "so-note warn" }, warning)] : []), label, make("div", { className: "so-line" }, ...tools), notice));
  let isDue = false; // An import changes hundreds of keys at once.
  onChange(() => {
    if (!isDue) queueMicrotask(() => ((isDue = false), update()));
    isDue = true;
  }, signal);
  update();
}
