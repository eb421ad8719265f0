// A learner's edits to a notebook on the static site. Only the cells that they changed or added are
// kept, each under its own key, and laid over the notebook as it is published now.
import { showCodeBar, unhide } from "./code_bar.js";
import { keys, read, setAside, warn, write } from "./storage.js";

const OLDER = "# Your code, from before this lesson changed.\n";
const isText = (value) => typeof value === "string";

// `was` is the published text that was edited, and `after` has the ids of the cells above.
function parsed(text) {
  try {
    const edit = JSON.parse(text);
    const isSound = ["code", "markdown", "raw"].includes(edit.type) && [edit.source, ...edit.after, ...edit.tags].every(isText);
    return edit.version === 1 && isSound ? edit : undefined;
  } catch {
    return undefined;
  }
}

export function keepCode(model, lesson) {
  const notebook = model.sharedModel;
  const start = `code:${lesson}/`;
  const ids = () => notebook.cells.map((cell) => cell.id);
  const published = new Map(notebook.cells.map((cell) => [cell.id, cell.getSource()]));
  const stored = new Map(); // As this tab last knew it, so that it leaves another tab's work alone.

  function restore(id, { type, source, was, after, tags }) {
    if (published.get(id) === source) return;
    if (published.has(id) && published.get(id) === was) return notebook.cells[ids().indexOf(id)].setSource(source);
    const above = [...after, id].findLast((each) => ids().includes(each));
    const place = above ? ids().indexOf(above) + 1 : after.length ? ids().length : 0;
    const note = isText(was) && type === "code" ? OLDER : "";
    notebook.insertCell(place, { id: published.has(id) ? undefined : id, cell_type: type, source: note + source, metadata: { tags } });
  }

  function save() {
    const edits = new Map();
    for (const [place, cell] of notebook.cells.entries()) {
      const [source, was] = [cell.getSource(), published.get(cell.id)];
      if (source !== was) unhide(cell);
      const edit = { version: 1, type: cell.cell_type, source, was, after: ids().slice(0, place), tags: cell.getMetadata("tags") ?? [] };
      if (source && source !== was) edits.set(start + cell.id, JSON.stringify(edit));
    }
    let isKept = true;
    for (const [key, text] of edits) {
      if (stored.get(key) === text) continue;
      if (write(key, text)) stored.set(key, text);
      else isKept = false;
    }
    if (!isKept) return;
    for (const key of [...stored.keys()].filter((each) => !edits.has(each))) {
      write(key, null);
      stored.delete(key);
    }
    model.dirty = false;
  }

  const found = [];
  for (const key of keys().filter((each) => each.startsWith(start))) {
    const edit = parsed(read(key));
    if (edit) {
      found.push([key.slice(start.length), edit]);
      stored.set(key, read(key));
    } else {
      setAside(key, read(key));
      write(key, null);
      warn("Some of your code could not be read. It has been set aside, and Export progress includes it.");
    }
  }
  for (const [id, edit] of found.sort(([, a], [, b]) => a.after.length - b.after.length)) restore(id, edit);
  save();
  showCodeBar((cell) => stored.has(start + cell.id));
  model.contentChanged.connect(() => queueMicrotask(save));
  addEventListener("summit-odds-reset", () => location.reload()); // The next learner gets it as published.
}
