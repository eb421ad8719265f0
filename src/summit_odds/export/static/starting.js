// What a page says while Python starts, and when it can't.
import { make } from "./make.js";
import { say } from "./notice.js";

// Not in a file, which a failed connection would not bring.
const STYLES = `
  .site-waiting.first { padding-inline: 18px; text-align: center; }
  .site-waiting progress { appearance: none; width: min(280px, 70vw); height: 10px; border: 0; border-radius: 5px; overflow: hidden; background: var(--so-card); }
  .site-waiting progress::-webkit-progress-bar { background: none; }
  .site-waiting progress::-webkit-progress-value { background: var(--so-blue); }
  .site-waiting progress::-moz-progress-bar { background: var(--so-blue); }
  .site-stage { font-variant-numeric: tabular-nums; }
  .site-waiting .so-note { max-width: 520px; color: var(--so-ink); font-weight: 400; text-align: left; }`;
document.head.append(make("style", {}, STYLES));

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const STAGES = { starting: [0.8, "Starting Python…"], importing: [0.88, "Unpacking the games…"], ready: [0.96, "Opening this page…"] };

// The bar follows the bytes that have come, and then each step that has been finished.
export function showProgress({ got, size, stage = got === size ? "starting" : undefined }) {
  const [share, text] = STAGES[stage] ?? [(STAGES.starting[0] * got) / size, `Fetching Python: ${megabytes(got)} of ${megabytes(size)} MB`];
  for (const place of document.querySelectorAll(".site-waiting.first")) {
    if (!place.querySelector("progress")) {
      place.append(make("progress", { ariaLabel: "Starting Python" }), make("span", { className: "so-small site-stage" }));
    }
    place.querySelector("progress").value = share;
    place.querySelector(".site-stage").textContent = text;
  }
}

// Why this browser can't run Python at all, if it can't.
export function obstacle() {
  // Safari gained this in 16.4, with the class syntax that Pyodide uses.
  if (!window.DecompressionStream) return "This browser is too old. This site needs Safari 16.4 (iPadOS or iOS 16.4), Chrome or Edge 109, or Firefox 121.";
  if (!window.WebAssembly) return "This browser has WebAssembly switched off, as Lockdown Mode and some school settings do. Allow it for this site, or use another browser.";
}

export function reasonFor({ cause, file, status, text }) {
  const reasons = {
    network: `The connection failed while fetching ${file}. Check it, and try again.`,
    host: `This site answered ${status} for ${file}. If trying again doesn't help, its owner should publish the whole folder again.`,
    damaged: `${file} arrived damaged. A school's web filter can do that, or an upload that was cut short.`,
    script: "A script did not load. Check the connection, and try again.",
  };
  if (/memory|allocat/i.test(text ?? "") && !cause) return "This device ran out of memory. Close other tabs and apps, and try again.";
  return reasons[cause] ?? `It ended with: ${text.trim().split("\n").pop()}`;
}

// In place of the wait, or over a page that had opened.
export function showFailure(reason, canRetry = true) {
  const retry = { label: "Try again", action: () => location.reload() };
  if (!document.querySelector(".site-cells .site-waiting")) return say(`Python stopped. Your work is kept. ${reason}`, { tone: "bad", ...retry });
  for (const place of document.querySelectorAll(".site-waiting")) {
    place.hidden = !place.matches(".first");
    const note = make("p", { className: "so-note bad" }, make("b", {}, "Python could not start."), ` ${reason}`);
    note.setAttribute("role", "alert");
    const button = make("button", { className: "so-button primary", onclick: retry.action }, retry.label);
    place.replaceChildren(...(place.hidden ? [] : canRetry ? [note, button] : [note]));
  }
}
