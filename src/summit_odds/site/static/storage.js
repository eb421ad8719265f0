// The learner's record, as a page's own scripts see it. Where a server or a kernel keeps it,
// `summitOddsRecord` has some of its `items`, and can `load` and `store`. Otherwise it is in
// localStorage, one key per record so that two tabs never overwrite each other's work.

const elsewhere = () => window.summitOddsRecord;
const announce = (key) => window.dispatchEvent(new CustomEvent("summit-odds-stored", { detail: key }));

function prefix(scope = "") {
  // Under JupyterHub each user has their own base URL, which keeps their records apart.
  const config = document.getElementById("jupyter-config-data");
  const base = JSON.parse(config?.textContent || "{}").baseUrl || "/";
  return `summit-odds${scope}:${new URL(base, location.href).pathname}:`;
}

// What the browser refused to keep stays here, so that it can still be exported.
const unkept = (window.summitOddsUnkept ??= new Map());

// Keys that hold something unreadable which there was no room to copy. They are never written.
const guarded = (window.summitOddsGuarded ??= new Set());

export function warn(text) {
  const last = document.querySelector(".so-storage-warning");
  if (last?.dataset.text === text && !(last.hidden && elsewhere())) return;
  last?.remove();
  const box = Object.assign(document.createElement("div"), { className: "so so-storage-warning" });
  box.dataset.text = text;
  const note = Object.assign(document.createElement("p"), { className: "so-note warn", role: "alert" });
  const close = Object.assign(document.createElement("button"), {
    className: "so-button",
    textContent: "Got it",
    onclick: () => (box.hidden = true),
  });
  note.append(`${text} `, close);
  box.append(note);
  document.body.append(box);
}

function refused(error) {
  window.summitOddsIsRefused = true;
  const cause = error.name === "QuotaExceededError" ? "is full" : "is blocked";
  warn(
    `This browser's storage ${cause}, so your work will be gone when you leave this page. ` +
      "To keep it, use Save in a game, or Export progress at the end of a lesson.",
  );
}

export function read(key) {
  if (elsewhere()) return elsewhere().items[key] ?? null;
  if (unkept.has(key)) return unkept.get(key);
  try {
    return localStorage.getItem(prefix() + key);
  } catch (error) {
    refused(error);
    return null;
  }
}

// Keeps text under a key, or with null forgets it. Returns whether the browser agreed.
export function write(key, text) {
  if (elsewhere()) return storeSoon(key, text);
  let kept = true;
  try {
    if (text !== null && guarded.has(key)) throw new DOMException("", "QuotaExceededError");
    if (text === null) localStorage.removeItem(prefix() + key);
    else localStorage.setItem(prefix() + key, text);
    unkept.delete(key);
  } catch (error) {
    unkept.set(key, text);
    refused(error);
    kept = false;
  }
  announce(key);
  return kept;
}

// Takes in what the record's keeper has stored.
export function mirror(items) {
  const changed = Object.keys(items).filter((key) => items[key] !== read(key));
  Object.assign(elsewhere().items, items);
  for (const key of changed) announce(key);
}

// For a learner's place, which can wait out a cut. One request at a time keeps them in order.
function storeSoon(key, text) {
  const record = elsewhere();
  const isIdle = !record.unsent;
  async function send() {
    const sending = record.unsent;
    record.unsent = {};
    const isStored = await record.store(sending).then(() => true, () => false);
    if (!isStored) record.unsent = { ...sending, ...record.unsent };
    if (!Object.keys(record.unsent).length) record.unsent = null;
    else if (isStored) send();
    else setTimeout(send, 2000);
  }
  record.unsent = { ...record.unsent, [key]: text };
  if (isIdle) {
    window.onpagehide = () => record.unsent && record.store(record.unsent).catch(() => {});
    send();
  }
  mirror({ [key]: text });
  return true;
}

// The whole record, as it is now.
export async function readAll() {
  if (elsewhere()) {
    const items = { ...(await elsewhere().load()), ...elsewhere().unsent };
    mirror({ ...Object.fromEntries(keys().map((key) => [key, null])), ...items });
  }
  return Object.fromEntries(keys().map((key) => [key, read(key)]));
}

// Returns whether they will last. Where the record is kept elsewhere, they all do or it throws.
export async function writeAll(changes) {
  if (!elsewhere()) return Object.entries(changes).map(([key, text]) => write(key, text)).every(Boolean);
  await elsewhere().store(changes);
  mirror(changes);
  return true;
}

// What localStorage holds, wherever the record is now kept. A class once had a `scope` for each learner.
export function inBrowser(scope) {
  const start = prefix(scope);
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
    return { items: Object.fromEntries(own.map(([key, text]) => [key.slice(start.length), text])), isMoved: `moved-${start}` in localStorage };
  } catch {
    return { items: {} };
  }
}

export const markMoved = () => localStorage.setItem(`moved-${prefix()}`, "true");

export function eraseInBrowser(scope) {
  for (const key of Object.keys(inBrowser(scope).items)) localStorage.removeItem(prefix(scope) + key);
}

// Copies what can't be read to a key of its own, before anything is written in its place.
export function setAside(key, text) {
  let aside = `unreadable-${key}`;
  while (![null, text].includes(read(aside))) aside += "+";
  if (!write(aside, text)) guarded.add(key);
}

export function keys() {
  if (elsewhere()) return Object.keys(elsewhere().items).filter((key) => read(key) !== null).sort();
  const start = prefix();
  let stored = [];
  try {
    stored = Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch (error) {
    refused(error);
  }
  const all = new Set([...stored.map((key) => key.slice(start.length)), ...unkept.keys()]);
  return [...all].filter((key) => read(key) !== null).sort();
}

// Calls back with the key that changed, here or in another tab; with null if all were cleared.
export function onChange(callback, signal) {
  const start = prefix();
  const inAnotherTab = ({ key }) => {
    if (!elsewhere() && (key === null || key.startsWith(start))) callback(key && key.slice(start.length));
  };
  window.addEventListener("storage", inAnotherTab, { signal });
  window.addEventListener("summit-odds-stored", ({ detail }) => callback(detail), { signal });
}

export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
