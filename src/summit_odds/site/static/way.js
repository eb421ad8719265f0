// A learner's way through the course: the path that they chose, and the lesson last worked on.
import { onChange, read, setAside, write } from "./storage.js";

const WAY = "way";
const BLANK = { version: 1, path: "all", lesson: "" };

function parsed(text) {
  try {
    const way = JSON.parse(text);
    return way.version === 1 && typeof way.path === "string" && typeof way.lesson === "string" ? way : undefined;
  } catch {
    return undefined;
  }
}

export const keptWay = () => parsed(read(WAY)) ?? BLANK;

export function keepWay(change) {
  const text = read(WAY);
  if (text !== null && !parsed(text) && !window.summitOddsClass) setAside(WAY, text);
  const changed = JSON.stringify({ ...keptWay(), ...change });
  if (changed !== text) write(WAY, changed);
}

// A lesson's page is written with Previous and Next for each path, as it may be built ahead.
export function followPath(signal) {
  const ways = document.getElementById("ways");
  if (!ways) return;
  const lesson = ways.dataset.id;

  function showLinks() {
    const templates = [...ways.children];
    const { content } = templates.find((each) => each.dataset.path === keptWay().path) ?? templates[0];
    const [turns, onward] = content.cloneNode(true).children;
    for (const link of document.querySelectorAll(".site-header a[rel]")) link.remove();
    document.querySelector(".site-colours").before(...turns.children);
    document.querySelector(".site-onward").replaceChildren(...onward.children);
  }

  let shown = BLANK.path;
  function changed(key) {
    // Work moves the learner's place. A look at another lesson doesn't.
    if (key?.includes(`:${lesson}/`) && read(key) !== null) keepWay({ lesson });
    if (keptWay().path !== shown) showLinks();
    shown = keptWay().path;
  }
  onChange(changed, signal);
  changed();
}
