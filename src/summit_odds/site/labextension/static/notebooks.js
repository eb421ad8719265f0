// Makes a lesson pleasant in JupyterLab: no stale cards, one button to start, and the reader
// left where they were. Nothing runs until it is asked to, as in any notebook.
const VIEW = "application/vnd.jupyter.widget-view+json";
const gate = fetch(new URL("gate.json", import.meta.url)).then(async (file) => new RegExp((await file.json()).pattern));
const BEHIND_A_GATE = `.so-asks:not(:has(.so-prediction:not(.so-gate))) ~ .jp-Cell:not(.so-failed)
  :is(.jp-RenderedMarkdown, .jp-OutputArea-output, .so-lab-only .jp-InputArea-editor)`;
const STYLES = `
  .so-start { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 14px; min-height: 56px; padding: 8px 18px; box-sizing: border-box;
    font: 15px var(--jp-ui-font-family); background: var(--jp-layout-color2); color: var(--jp-ui-font-color1); }
  .so-start button { padding: 8px 18px; font: 600 15px var(--jp-ui-font-family); color: #fff; background: #125fa8; border: 0; border-radius: 10px !important; cursor: pointer; }
  ${BEHIND_A_GATE} > * { display: none !important; }
  ${BEHIND_A_GATE}::before {
    content: "Hidden until you make or skip the prediction above."; font-style: italic; color: var(--jp-ui-font-color2); }`;

const sourceOf = (cell) => cell.model.sharedModel.getSource();
const codeCells = (panel) => panel.content.widgets.filter((cell) => cell.model.type === "code");
const errorIn = (cell) => cell.model.outputs.toJSON().find((output) => output.output_type === "error");

// A widget outlives neither its kernel nor its tab. What the learner did is in their record.
function clearCards(panel) {
  const { dirty } = panel.context.model;
  const isCard = ({ data = {} }) => data[VIEW] || /^<[A-Z]\w*[ >]/.test(data["text/plain"]);
  for (const cell of codeCells(panel)) if (cell.model.outputs.toJSON().some(isCard)) cell.model.outputs.clear();
  panel.context.model.dirty = dirty;
}

// Marked from the source, so that a prediction whose card is missing still hides its answer.
function markGates(panel, asks) {
  for (const cell of codeCells(panel)) {
    cell.toggleClass("so-asks", asks.test(sourceOf(cell)));
    cell.toggleClass("so-lab-only", Boolean(cell.model.getMetadata("tags")?.includes("lab-only"))); // Its code works the answer out.
    cell.toggleClass("so-failed", Boolean(errorIn(cell))); // What must be mended is never hidden.
  }
}

function holdPlace(app, panel) {
  const notebook = panel.content;
  let place = { index: 0, top: 0 };
  const note = () => {
    place = { index: notebook.activeCellIndex, top: notebook.outerNode.scrollTop };
  };
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, note, true);
  app.commands.commandExecuted.connect((_, { id, result }) => {
    if (!/run-all(-cells)?$/.test(id) || app.shell.currentWidget !== panel) return;
    const { index, top } = place;
    // Running them all makes the last cell the active one, and scrolls to it.
    const back = () => {
      if (notebook.activeCellIndex !== notebook.widgets.length - 1) return;
      notebook.activeCellIndex = index;
      notebook.scrollToItem(index).finally(() => requestAnimationFrame(() => notebook.outerNode.scrollTo(0, top)));
    };
    const soon = () => setTimeout(back);
    notebook.activeCellChanged.connect(soon);
    soon();
    Promise.resolve(result).finally(() => setTimeout(() => notebook.activeCellChanged.disconnect(soon), 500));
  }, panel);
}

// JupyterLab drops the cells after one that fails, so those are asked for again. Returns the failed.
async function runAll(panel, NotebookActions) {
  const failed = [];
  for (let cells = codeCells(panel); cells.length; ) {
    const hasEnded = await NotebookActions.runCells(panel.content, cells, panel.sessionContext).catch(() => false);
    const at = hasEnded ? -1 : cells.findIndex(errorIn);
    if (at < 0) break;
    failed.push(cells[at]);
    cells = errorIn(cells[at]).ename === "KeyboardInterrupt" ? [] : cells.slice(at + 1);
  }
  return failed;
}

function goTo(notebook, cell) {
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  notebook.scrollToCell(cell, "center");
}

function addStart(panel, { Widget, NotebookActions }) {
  const node = Object.assign(document.createElement("div"), { className: "so-start" });
  const [button, words] = ["button", "span"].map((name) => node.appendChild(document.createElement(name)));
  words.setAttribute("role", "status");
  const bar = new Widget({ node });
  function show(label, text, onclick) {
    Object.assign(button, { textContent: label, onclick });
    words.textContent = text;
    bar.setHidden(!label);
    panel.contentHeader.fit();
  }
  const offerStart = () => show("▶ Start", "This runs every cell, and brings back your work.", start);

  async function start() {
    button.disabled = true;
    await panel.sessionContext.ready;
    await panel.sessionContext.session?.kernel?.info; // JupyterLab drops a run that comes sooner.
    button.disabled = false;
    const failed = await runAll(panel, NotebookActions);
    if (!failed.length) return;
    let next = 0;
    const goOn = () => goTo(panel.content, failed[next++ % failed.length]);
    if (failed.length === 1) show("Show it", "One cell stopped with an error. Mend it, and run it again.", goOn);
    else show("Show the next", `${failed.length} cells stopped with an error. Mend each, and run it again.`, goOn);
    goOn();
  }

  panel.contentHeader.addWidget(bar);
  offerStart();
  panel.sessionContext.iopubMessage.connect((_, { header }) => header.msg_type === "execute_input" && show());
  panel.sessionContext.statusChanged.connect((_, status) => {
    if (!status.includes("restarting")) return;
    clearCards(panel);
    offerStart();
  });
}

// The static site has nowhere to save a notebook, so it brings a script of its own.
async function keepCodeIfPublished(model) {
  const folder = JSON.parse(document.getElementById("jupyter-config-data").textContent).static;
  const id = model.getMetadata("summit_odds")?.id;
  if (folder && id) (await import(new URL(`${folder}kept_code.js`, location.href))).keepCode(model, id);
}

export function lookAfterNotebooks(app, tracker, jupyter) {
  document.body.classList.add("so-looked-after");
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
  const lookAfter = async (panel) => {
    const [asks] = await Promise.all([gate, panel.context.ready]);
    await keepCodeIfPublished(panel.context.model);
    if (!codeCells(panel).some((cell) => sourceOf(cell).includes("summit_widgets"))) return;
    clearCards(panel);
    markGates(panel, asks);
    panel.context.model.contentChanged.connect(() => requestAnimationFrame(() => markGates(panel, asks)));
    holdPlace(app, panel);
    addStart(panel, jupyter);
  };
  tracker.forEach(lookAfter);
  tracker.widgetAdded.connect((_, panel) => lookAfter(panel));
}
