// The link to Python in this browser.
import { say } from "./notice.js";
import { settingsIn } from "./running.js";

const app = new URL("../../app/", import.meta.url);
let worker, listener;

export function startPython() {
  if (worker) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (data.failure ? failed(data.failure) : listener?.(data));
  worker.onerror = () => failed("Its script did not load.");
  worker.postMessage({ indexURL: new URL("static/pyodide/", app).href });
}

function failed(cause) {
  worker?.terminate();
  worker = undefined;
  const text = `Python could not run in this browser. Check the connection, or update the browser. (${cause.trim().split("\n").pop()})`;
  if (listener) say(text, { tone: "bad", label: "Try again", action: () => location.reload() });
}

function connect(settings, events) {
  const visit = String(Math.random());
  const hear = ({ text, buffers }) => events.received({ ...JSON.parse(text), buffers: buffers.map((part) => new DataView(part.buffer)) });
  settings.visit = visit;
  listener = hear;
  startPython();
  // Fetched afresh, so that a republished lesson is never hidden by a stale copy.
  fetch(new URL(`files/${settings.path}`, app), { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .then((notebook) => {
      if (listener !== hear) return;
      worker?.postMessage({ path: settings.file, notebook, visit });
      events.opened();
    })
    .catch(() => setTimeout(() => listener === hear && events.lost(), 2000));
  return {
    send: ({ buffers, ...message }) => worker?.postMessage({ text: JSON.stringify(message), buffers }),
    close() {
      if (listener === hear) listener = undefined;
    },
  };
}

export const browserPython = { connect, open: async () => settingsIn(document) };
