// The link to Python in this browser.
import { say } from "./notice.js";
import { settingsIn } from "./running.js";
import { obstacle, reasonFor, showFailure, showProgress } from "./starting.js";

const app = new URL("../../app/", import.meta.url);
const [A_MOMENT, STUCK, A_LONG_TIME] = [700, 3000, 15_000];
let worker, listener, progress, busySince, fetching, notice;

export function startPython() {
  if (worker || obstacle()) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hearWorker(data);
  worker.onerror = ({ message }) => failed(message ? { text: message } : { cause: "script" });
}

function stopPython() {
  worker?.terminate();
  worker = progress = busySince = fetching = undefined;
  explainWait();
}

function hearWorker(data) {
  if (data.failure) failed(data.failure);
  else if ("isBusy" in data) {
    busySince = data.isBusy && performance.now();
    explainWait();
  } else if (!data.progress) listener?.(data);
  else if ("wheel" in data.progress) {
    fetching = data.progress.wheel?.split("-")[0];
    explainWait();
  } else {
    progress = data.progress;
    showProgress(progress);
  }
}

// Python can't speak while it works, so the page says why a press is taking long.
function explainWait() {
  clearTimeout(notice?.timer);
  if (notice?.isShown) say("");
  notice = undefined;
  if (!listener || !busySince) return;
  const show = () => {
    notice.isShown = true;
    if (fetching) say(`Fetching ${fetching}, which this page now needs. That happens only once.`);
    else say("This page's Python is still working. If it is in a loop that never ends, stop it. Your work is kept.", { label: "Stop", action: stopped });
  };
  notice = { timer: setTimeout(show, fetching ? A_MOMENT : A_LONG_TIME) };
}

function stopped() {
  stopPython();
  showFailure("You stopped it. If this page never finishes, tell whoever wrote it.");
}

function failed(failure) {
  stopPython();
  if (listener) showFailure(reasonFor(failure));
}

async function openNotebook(settings, events, hear) {
  let response, notebook;
  try {
    // Fetched afresh, so that a republished lesson is never hidden by a stale copy.
    response = await fetch(new URL(`files/${settings.path}`, app), { cache: "no-cache" });
    notebook = await response.text();
  } catch {
    return setTimeout(() => listener === hear && events.lost(), 2000);
  }
  if (listener !== hear) return;
  if (!response.ok) return failed({ cause: "host", file: settings.path, status: response.status });
  worker?.postMessage({ path: settings.file, notebook, visit: settings.visit });
  events.opened();
}

function connect(settings, events) {
  const hear = ({ text, buffers }) => events.received({ ...JSON.parse(text), buffers: buffers.map((part) => new DataView(part.buffer)) });
  settings.visit = String(Math.random());
  listener = hear;
  startPython();
  if (progress) showProgress(progress);
  if (worker) openNotebook(settings, events, hear);
  else showFailure(obstacle(), false);
  return {
    send: ({ buffers, ...message }) => worker?.postMessage({ text: JSON.stringify(message), buffers }),
    close() {
      if (listener !== hear) return;
      listener = undefined;
      // The next page would wait behind this one's loop for ever.
      if (busySince && !fetching && performance.now() - busySince > STUCK) stopPython();
      else explainWait();
    },
  };
}

export const browserPython = { connect, open: async () => settingsIn(document) };
