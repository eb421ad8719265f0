// Voila runs every cell and draws their widgets. This puts them on the page once they are whole,
// as far as the first shut prediction.
import { placeCells } from "./cells.js";
import { forgetDrafts, keepDrafts, restoreDrafts, startDrafts } from "./drafts.js";
import { say } from "./notice.js";
import { watchSections } from "./sections.js";
import { showTerms } from "./terms.js";
import { followPath } from "./way.js";

const PATIENCE = 1200; // Looks at cards that are not yet drawn, before they are shown as they are.
const root = document.documentElement;
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const offerReload = (text, tone) => say(text, { tone, label: "Reload", action: () => location.reload() });

// A prediction whose card is missing still hides its answer.
const isShut = (cell) =>
  Boolean(cell.querySelector(".so-gate")) ||
  (cell.matches("[data-asks]:has([data-widget], .site-error)") && !cell.querySelector(".so-prediction"));

// A box holds an empty stand-in for each child that is still to come.
const isDrawn = (output) => output.querySelector(".jupyter-widgets") && !output.querySelector(".widget-container > [class='lm-Widget']:empty");

function reachOf(cells, titles) {
  const shut = cells.findIndex(isShut);
  const count = shut < 0 ? cells.length : shut + 1;
  const reached = new Set(cells.slice(0, count).map((cell) => cell.dataset.section));
  return { count, titles: titles.slice(0, reached.size), stop: shut < 0 ? "" : "gate" };
}

function watchKernel(kernel) {
  const unanswered = new Set();
  kernel.anyMessage.connect((_, { msg, direction }) => {
    if (direction === "send" && msg.header.msg_type === "comm_msg") unanswered.add(msg.header.msg_id);
  });
  // Unlike that signal, this one waits for the messages before it to be dealt with.
  kernel.iopubMessage.connect((_, { content, parent_header }) => {
    if (content.execution_state === "idle") unanswered.delete(parent_header.msg_id);
    root.toggleAttribute("data-so-busy", unanswered.size > 0);
  });
  kernel.anyMessage.connect(() => unanswered.size && root.toggleAttribute("data-so-busy", true));

  function linkChanged() {
    const isLost = kernel.connectionStatus !== "connected" || /dead|restarting/.test(kernel.status);
    if (!isLost || !root.dataset.soReady) return;
    root.classList.add("site-held");
    for (const cell of document.querySelectorAll(".site-cell:not(.site-prose, .site-turn, .site-onward)")) cell.inert = true;
    offerReload("This page has lost its connection, or was left for a long time. Your work is kept.");
  }
  kernel.connectionStatusChanged.connect(linkChanged);
  kernel.statusChanged.connect(linkChanged);
}

export async function followVoila(signal) {
  const arriving = document.getElementById("arriving");
  if (!arriving) return window.summitOddsLoadAgain(); // The page was cut short on its way here.
  const { titles } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const cells = [...arriving.children];
  root.dataset.soPage = "true";
  startDrafts();
  watchSections(signal);
  followPath(signal);
  showTerms(signal);
  addEventListener("pagehide", keepDrafts);
  addEventListener("summit-odds-reset", forgetDrafts);

  const app = await window.summitOddsVoila.app;
  await app.started;
  const manager = app.widgetManager;
  if (!manager) return offerReload("This page could not start. Your work is kept.", "bad");
  watchKernel(manager.kernel);
  const isWhole = () => [...arriving.querySelectorAll("[data-widget]")].every(isDrawn) && !root.hasAttribute("data-so-busy");
  // Twice running, since one card's drawing may ask the kernel for more.
  for (let looks = 0, wholes = 0; wholes < 2 && looks < PATIENCE; looks++) {
    await pause(25);
    wholes = isWhole() ? wholes + 1 : 0;
  }

  let shown = reachOf(cells, titles);
  placeCells(cells, { ...shown, isFirst: true });
  arriving.remove();
  new MutationObserver(() => {
    const reach = reachOf(cells, titles);
    if (reach.count !== shown.count || reach.stop !== shown.stop) placeCells([], reach);
    shown = reach;
  }).observe(document.querySelector(".site-cells"), { subtree: true, childList: true, attributeFilter: ["class"] });
  restoreDrafts();
  root.dataset.soReady = "true";
}
