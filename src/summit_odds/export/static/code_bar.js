// The Code view's way out of an endless loop, and its word on a Python that can't start.
// A browser's Python can't be interrupted, so Stop starts a new one.
import { make } from "./make.js";
import { folder } from "./python.js";
import { obstacle, reasonFor } from "./starting.js";

// Seconds before Stop is offered. A published cell may be slow only because it fetches packages.
const PATIENCE = { own: 3, published: 30 };
const PLACE = "position: fixed; z-index: 99; inset: auto 0 0; display: flex; flex-wrap: wrap; align-items: center; gap: 6px 14px; padding: 12px 18px;";
const LOOK = "font: 15px var(--jp-ui-font-family); color: var(--jp-ui-font-color1); background: var(--jp-layout-color2); border-top: 3px solid var(--jp-warn-color1);";
let bar;

function show(text, label, onclick) {
  bar?.remove();
  if (!text) return;
  bar = make("div", { className: "so-start so-stop", style: PLACE + LOOK }, make("button", { onclick }, label), text);
  bar.setAttribute("role", "alert");
  document.body.append(bar);
}

// A prediction hides the code that would give its answer away, but never what a learner must mend.
export function unhide(cell) {
  const tags = cell.getMetadata("tags");
  if (tags?.includes("lab-only")) cell.setMetadata("tags", tags.filter((tag) => tag !== "lab-only"));
}

async function stop(panel, cell) {
  const notebook = panel.content;
  show("");
  unhide(cell.model.sharedModel);
  await panel.sessionContext.restartKernel();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  await notebook.scrollToCell(cell, "center");
  notebook.mode = "edit";
}

// `isOwn(cell)` says whether the learner has changed or added it.
export function showCodeBar(isOwn) {
  let running, seconds;
  const watching = setInterval(() => {
    const panel = window.jupyterapp.shell.currentWidget;
    const cell = panel?.content.widgets.find((each) => each.model.executionState === "running");
    if (cell !== running) {
      [running, seconds] = [cell, 0];
      show("");
    } else if (cell && ++seconds === PATIENCE[isOwn(cell.model) ? "own" : "published"]) {
      show("A cell is still running. If its loop never ends, stop it and mend it. Your work is kept.", "■ Stop", () => stop(panel, cell));
    }
  }, 1000);

  function failed(reason) {
    clearInterval(watching);
    show(`Python could not go on. Your work is kept. ${reason}`, "Try again", () => location.reload());
  }
  new BroadcastChannel(folder.href).onmessage = ({ data }) => failed(reasonFor(data));
  if (obstacle()) failed(obstacle());
}
