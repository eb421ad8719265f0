// A page's kernel on a server, which is asked for and spoken to over the page's link.
import { hear, say } from "./link.js";
import { LOST, settingsIn } from "./running.js";

const PARTS = ["header", "parent_header", "metadata", "content"];

function framed(message) {
  const parts = ["shell", ...PARTS.map((name) => JSON.stringify(message[name])), ...message.buffers].map((part) => new Blob([part]));
  const table = new DataView(new ArrayBuffer(8 * (parts.length + 2)));
  let offset = table.byteLength;
  table.setUint32(0, parts.length + 1, true);
  [...parts, { size: 0 }].forEach((part, n) => {
    table.setUint32(8 * (n + 1), offset, true);
    offset += part.size;
  });
  return new Blob([table, ...parts]);
}

function unframed(frame) {
  const table = new DataView(frame);
  const offset = (n) => table.getUint32(8 * (n + 1), true);
  const parts = Array.from({ length: table.getUint32(0, true) - 2 }, (_, n) => frame.slice(offset(n + 1), offset(n + 2)));
  const named = PARTS.map((name, n) => [name, JSON.parse(new TextDecoder().decode(parts[n]))]);
  return { ...Object.fromEntries(named), buffers: parts.slice(PARTS.length).map((part) => new DataView(part)) };
}

function connect({ path, visit, isGreeted }, events) {
  const life = new AbortController();
  let [unsaved, isResting] = ["", false];
  hear((message) => {
    if (message.frame) events.received(unframed(message.frame));
    else if (message.linked !== undefined) {
      events.silent(!message.linked);
      if (message.linked && !isResting) say({ open: path, visit });
    } else if (message.visit === visit) events.opened();
    else if (message.unsaved) unsaved = message.unsaved;
    else if (message.gone === visit) {
      // A page that has given way looks as it did, and asks for a kernel when it next needs one.
      isResting ||= message.isResting && !events.isWaiting();
      if (!isResting) events.lost(unsaved);
    } else if (message.wake && isResting) events.woken();
  }, life.signal);
  // The user's own record may have been written by JupyterLab meanwhile.
  addEventListener("focus", () => window.summitOddsClass || say({ refresh: true }), { signal: life.signal });
  if (!isGreeted) queueMicrotask(events.opened);
  return {
    send: (message) => (isResting ? events.woken() : say(framed(message))),
    close() {
      life.abort();
      say({ leave: true });
    },
  };
}

// Asks for a visit until it gets one. A tab out of sight that has lost its kernel leaves them to the others.
function open(tell, isFirst) {
  const [settings, asking] = [settingsIn(document), new AbortController()];
  const ask = () => (isFirst || !document.hidden) && say({ open: settings.path, visit: "" });
  return new Promise((opened) => {
    hear(({ visit, isGreeted, refused, linked, beat, isOpening }) => {
      if (visit) {
        asking.abort();
        opened({ ...settings, visit, isGreeted });
      } else if (refused || linked === false) tell(refused ?? LOST);
      else if (beat && !isOpening) ask();
    }, asking.signal);
    ask();
  });
}

export const server = { connect, open };
