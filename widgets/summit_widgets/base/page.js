import { bringEarlierWork } from "summit-odds-site/earlier_work.js";
import { download, mirror, onChange, read, setAside, warn, write } from "summit-odds-site/storage.js";
import { keepAccessible } from "./accessible.js";
import { keepFormsInOrder } from "./forms.js";

function markReady() {
  if (!document.documentElement.dataset.soPage) document.documentElement.dataset.soReady = "true";
}

// JupyterLab's kernels drop what is waiting when a cell fails, so this asks until it is answered.
function insist(life, ask) {
  const timer = setInterval(ask, 1000);
  life.signal.addEventListener("abort", () => clearInterval(timer));
}

// The browser keeps the record, and tells the kernel what it holds.
function inThisBrowser(model, life) {
  const known = new Map(); // What the kernel has been told that each watched key holds.
  const unheard = new Set();
  const itemsOf = (keys) => Object.fromEntries(keys.map((key) => [key, read(key)]));

  // Once its kernel has been restarted, a widget can't send, and another has taken its place.
  function send(message) {
    try {
      model.send(message);
    } catch {
      life.abort();
    }
  }

  function report(always) {
    const changed = model.get("watched").filter((key) => known.get(key) !== read(key));
    for (const key of changed) {
      known.set(key, read(key));
      unheard.add(key);
    }
    if (changed.length || always) send({ items: itemsOf(changed) });
  }

  return {
    kept(items) {
      for (const [key, text] of Object.entries(items)) {
        known.set(key, text);
        if (!write(key, text)) send({ refused: true });
      }
    },
    heard: ({ keys }) => keys.forEach((key) => unheard.delete(key)),
    start() {
      model.on("change:watched", () => report(false));
      onChange(() => report(false), life.signal);
      insist(life, () => unheard.size && send({ items: itemsOf([...unheard]), again: true }));
      report(true);
      if (window.summitOddsIsRefused) send({ refused: true });
    },
  };
}

// The kernel keeps it in the user's folder. A window may have several, and asks the one in use.
function inTheFolder(model, life) {
  const record = (window.summitOddsRecord ??= { items: {} });
  const waiting = new Map();

  function store(changes) {
    const request = Math.random();
    model.send({ request, changes });
    return new Promise((done, fail) => waiting.set(request, (error) => (error ? fail(new Error(error)) : done())));
  }

  let isRead = false;
  async function use() {
    Object.assign(record, { store, load: () => store({}).then(() => record.items) });
    const error = await store({}).catch((failure) => failure);
    if (error && !isRead) warn(`Your work can't be kept. ${error.message}`);
    if (!error && !isRead) bringEarlierWork();
    isRead = true;
  }

  return {
    kept: mirror,
    heard({ request, error }) {
      waiting.get(request)?.(error);
      waiting.delete(request);
    },
    drawn: (el) => el.closest(".so-view")?.addEventListener("focusin", () => record.store === store || use()),
    start() {
      insist(life, () => isRead || use());
      addEventListener("focus", use, { signal: life.signal });
      use();
    },
  };
}

function connect(model, life) {
  const onTheServer = () => ({ kept: mirror });
  const keeper = { browser: inThisBrowser, folder: inTheFolder, server: onTheServer }[model.get("kept_by")](model, life);

  model.on("msg:custom", (message, buffers) => {
    if (message.type === "kept") keeper.kept(message.items);
    else if (message.type === "set aside") setAside(message.key, message.text);
    else if (message.type === "warn") warn(message.warning);
    else if (message.type === "download") download(message.name, message.text ?? buffers[0], message.mime);
    else if (message.type === "heard") {
      keeper.heard?.(message);
      markReady();
    }
  });
  let isStarted = false;
  return (el) => {
    setTimeout(() => keeper.drawn?.(el));
    if (isStarted) return;
    isStarted = true;
    keeper.start?.();
    addEventListener("summit-odds-reset", () => model.send({ reset: true }), { signal: life.signal });
    keepAccessible();
    keepFormsInOrder();
  };
}

export default () => {
  const life = new AbortController();
  let start;
  return {
    initialize({ model }) {
      start = connect(model, life); // A view's own handle stops listening when its cell is rerun.
      return () => life.abort();
    },
    // Not sooner: until views are drawn, the kernel's replies to other widgets can be lost.
    render({ el }) {
      start(el);
      el.append(document.createComment("drawn"));
    },
  };
};
