// Keeps a notebook's page alive: holds its controls while the link is down, and starts it
// again, in place, when its kernel has gone.
import { forgetDrafts, keepDrafts, restoreDrafts, startDrafts } from "./drafts.js";
import { holdLastPress } from "./last_press.js";
import { say } from "./notice.js";
import { watchSections } from "./sections.js";
import { showTerms } from "./terms.js";
import { Visit } from "./visit.js";
import { followPath } from "./way.js";
import { loadWidgets } from "./widgets.js";

export const LOST = "The connection was lost. The controls will wait until it is back.";
const MOST_MENDS = 2;
const root = document.documentElement;

export const settingsIn = (page) => JSON.parse(page.getElementById("jupyter-config-data")?.textContent ?? "null");

// `host.open(tell, isFirst)` gives a new visit's settings, and `host.connect(settings, events)` a link to its kernel.
export function runNotebook(host, signal) {
  let link, visit, focused, missedPress, unsaved, pressAgain;
  let [isHeld, mends, bugs] = [false, 0, 0];

  function hold(text) {
    if (!isHeld) focused = document.activeElement;
    isHeld = Boolean(text);
    root.classList.toggle("site-held", isHeld);
    for (const cell of document.querySelectorAll(".site-cell:not(.site-prose, .site-waiting)")) cell.inert = isHeld;
    if (!isHeld) focused?.focus({ preventScroll: true });
    say(text);
  }

  function stop() {
    keepDrafts();
    link?.close();
    visit?.end();
    link = visit = undefined;
    delete root.dataset.soReady;
  }

  async function again(text = "This page stopped, and is starting again. Your work is kept.") {
    if (!link) return;
    missedPress ||= visit.hasUnansweredPress;
    link.close();
    link = undefined;
    hold(text);
    const settings = await host.open(hold, false);
    stop();
    if (!signal.aborted) begin(settings);
  }

  function broken(error) {
    console.warn(error);
    const failed = visit;
    if (error instanceof Event) return setTimeout(() => visit === failed && again(LOST), 2000); // A script didn't load.
    if (++mends <= MOST_MENDS) return again();
    stop();
    hold(" ");
    say("A card on this page could not be drawn. Your work is kept.", { tone: "bad", label: "Reload", action: () => location.reload() });
  }

  function drawn() {
    hold("");
    restoreDrafts();
    root.dataset.soReady = "true";
    if (pressAgain) missedPress = !pressAgain();
    if (unsaved) say(`That was not saved, so do it again. ${unsaved}`, { tone: "bad", label: "Got it" });
    else if (missedPress) say("The page is back, but your last press did not get through. Press it again.", { label: "Got it" });
    missedPress = unsaved = pressAgain = false;
  }

  function begin(settings) {
    link = host.connect(settings, {
      opened: () => visit.greet(),
      received: (message) => visit.receive(message),
      silent: (isSilent) => isSilent !== isHeld && (isSilent || root.dataset.soReady) && hold(isSilent ? LOST : ""),
      isWaiting: () => visit.isWaiting,
      woken() {
        pressAgain = holdLastPress();
        again("One moment…");
      },
      lost(why) {
        unsaved = why;
        again();
      },
    });
    visit = new Visit(settings, link, {
      drawn,
      broken,
      lost: () => again(),
      isHeld: () => isHeld,
      busy: (isBusy) => root.toggleAttribute("data-so-busy", isBusy),
      bug: () => bugs++ || say("Something went wrong in this page's code. It was not your mistake.", { tone: "bad", label: "Got it" }),
    });
  }

  // With no terms, the page was cut short on its way here.
  if (!document.getElementById("terms")) return window.summitOddsLoadAgain();
  root.dataset.soPage = "true";
  startDrafts();
  watchSections(signal);
  followPath(signal);
  showTerms(signal);
  addEventListener("pagehide", keepDrafts, { signal });
  addEventListener("summit-odds-reset", () => {
    forgetDrafts();
    again("Erased. Starting afresh for the next learner.");
  }, { signal });
  signal.addEventListener("abort", () => {
    stop();
    hold("");
  });
  loadWidgets().catch(() => {}); // While the kernel gets ready. The visit asks again.
  host.open(hold, true).then((settings) => signal.aborted || begin(settings));
}
