// Voila runs every cell and draws their widgets. This puts them on the page once they are whole,
// as far as the first shut prediction.
import { placeCells } from "./cells.js";
import { forgetDrafts, keepDrafts, restoreDrafts, startDrafts } from "./drafts.js";
import { say } from "./notice.js";
import { watchSections } from "./sections.js";
import { showTerms } from "./terms.js";
import { followPath } from "./way.js";

const PATIENCE = 1200; // Looks at cards that are not yet drawn, before they are shown as they are.
const BETWEEN_ASKS = 5000; // Milliseconds.
const root = document.documentElement;
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const offerReload = (text, tone) => say(text, { tone, label: "Reload", action: () => location.reload() });

// A prediction whose card is missing still hides its answer.
const isShut = (cell) =>
  Boolean(cell.querySelector(".so-gate")) ||
  (cell.matches("[data-asks]:has([data-widget], .site-error)") && !cell.querySelector(".so-prediction"));

// A box holds an empty stand-in for each child that is still to come.
const isDrawn = (output) =>
  output.querySelector(".jupyter-widgets") &&
  [...output.querySelectorAll(".widget-container > [class='lm-Widget']")].every((child) => child.hasChildNodes());

function reachOf(cells, titles) {
  const shut = cells.findIndex(isShut);
  const count = shut < 0 ? cells.length : shut + 1;
  const reached = new Set(cells.slice(0, count).map((cell) => cell.dataset.section));
  return { count, titles: titles.slice(0, reached.size), stop: shut < 0 ? "" : "gate" };
}

function watchKernel(kernel, cells) {
  const unanswered = new Set();
  kernel.anyMessage.connect((_, { msg, direction }) => {
    if (direction !== "send" || msg.header.msg_type !== "comm_msg") return;
    unanswered.add(msg.header.msg_id);
    root.toggleAttribute("data-so-busy", true);
  });
  // Unlike that signal, this one waits for the messages before it to be dealt with.
  kernel.iopubMessage.connect((_, { content, parent_header }) => {
    if (content.execution_state === "idle") unanswered.delete(parent_header.msg_id);
    root.toggleAttribute("data-so-busy", unanswered.size > 0);
  });

  // Voila mends a short cut by itself. A kernel that has died has lost the page's widgets.
  let [hasConnected, hasDied] = [kernel.connectionStatus === "connected", false];
  function linkChanged() {
    hasConnected ||= kernel.connectionStatus !== "connecting";
    hasDied ||= /dead|restarting/.test(kernel.status);
    const isLost = hasDied || (hasConnected && kernel.connectionStatus !== "connected");
    if (isLost === root.classList.contains("site-held")) return;
    root.classList.toggle("site-held", isLost);
    for (const cell of cells) cell.inert = isLost && !cell.matches(".site-prose");
    offerReload(isLost ? "This page has lost its connection, or was left for a long time. Your work is kept." : "");
  }
  kernel.connectionStatusChanged.connect(linkChanged);
  kernel.statusChanged.connect(linkChanged);
  // Nothing tells a page that its kernel was culled. Asking after it doesn't keep it alive.
  setInterval(async () => {
    if (hasDied || document.hidden) return;
    const answer = await fetch(`${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`).catch(() => {});
    hasDied ||= answer?.status === 404;
    linkChanged();
  }, BETWEEN_ASKS);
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
  watchKernel(manager.kernel, cells);
  const isWhole = () => [...arriving.querySelectorAll("[data-widget]")].every(isDrawn) && !root.hasAttribute("data-so-busy");
  // Twice running, since one card's drawing may ask the kernel for more.
  let wholes = 0;
  for (let looks = 0; wholes < 2 && looks < PATIENCE; looks++) {
    await pause(25);
    wholes = isWhole() ? wholes + 1 : 0;
  }
  if (!wholes) console.error("A card was never drawn.");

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
