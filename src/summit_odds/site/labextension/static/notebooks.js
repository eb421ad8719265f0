// Makes a lesson pleasant in JupyterLab: no stale cards, one button to start, and the reader
// left where they were. Nothing runs until it is asked to, as in any notebook.
const VIEW = "application/vnd.jupyter.widget-view+json";
const gate = fetch(new URL("gate.json", import.meta.url)).then(async (file) => new RegExp((await file.json()).pattern));
const BEHIND_A_GATE = `.so-asks:not(:has(.so-prediction:not(.so-gate))) ~ .jp-Cell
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

function addStart(app, panel, Widget) {
  const node = Object.assign(document.createElement("div"), { className: "so-start" });
  const button = Object.assign(document.createElement("button"), { textContent: "▶ Start" });
  node.append(button, "This runs every cell, and brings back your work.");
  const bar = new Widget({ node });
  const show = (isShown) => {
    bar.setHidden(!isShown);
    panel.contentHeader.fit();
  };
  button.onclick = async () => {
    button.disabled = true;
    await panel.sessionContext.ready;
    await panel.sessionContext.session?.kernel?.info; // JupyterLab drops a run that comes sooner.
    button.disabled = false;
    app.commands.execute("notebook:run-all-cells");
  };
  panel.contentHeader.addWidget(bar);
  panel.sessionContext.iopubMessage.connect((_, { header }) => header.msg_type === "execute_input" && show(false));
  panel.sessionContext.statusChanged.connect((_, status) => {
    if (!status.includes("restarting")) return;
    clearCards(panel);
    show(true);
  });
}

// The static site has nowhere to save a notebook, so it brings a script of its own.
async function keepCodeIfPublished(model) {
  const folder = JSON.parse(document.getElementById("jupyter-config-data").textContent).static;
  const id = model.getMetadata("summit_odds")?.id;
  if (folder && id) (await import(new URL(`${folder}kept_code.js`, location.href))).keepCode(model, id);
}

export function lookAfterNotebooks(app, tracker, Widget) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLES }));
  const lookAfter = async (panel) => {
    const [asks] = await Promise.all([gate, panel.context.ready]);
    await keepCodeIfPublished(panel.context.model);
    if (!codeCells(panel).some((cell) => sourceOf(cell).includes("summit_widgets"))) return;
    clearCards(panel);
    markGates(panel, asks);
    panel.context.model.contentChanged.connect(() => requestAnimationFrame(() => markGates(panel, asks)));
    holdPlace(app, panel);
    addStart(app, panel, Widget);
  };
  tracker.forEach(lookAfter);
  tracker.widgetAdded.connect((_, panel) => lookAfter(panel));
}
