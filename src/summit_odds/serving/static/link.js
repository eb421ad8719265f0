// A page's one link to the server. It connects again by itself, even after a silent cut.
// These are ticks of a second, which unlike the clock stand still while a slow tablet is busy.
const [SILENT_AFTER, RECONNECT_AFTER, WHILE_LOADING] = [3, 6, 20];
const SLOWEST = 20_000; // Bytes a second.
const listeners = new Set();
let socket, isLinked, isStarted, isLeaving, silence;
// Bytes that may still be on their way up, with the answers to beats behind them.
let unsent = 0;
// Seconds between beats, which a crowded server lengthens.
let between = 1;

export function addressOf(name, more) {
  const { home, query } = window.summitOddsRecord;
  return new URL(`${home}${name}?${new URLSearchParams({ ...query, ...more })}`, location.href).href;
}

// The listener gets each message's parts, a kernel's `frame`, and `linked` when the link comes or goes.
export function hear(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
  if (!isStarted) start();
}

export function say(message) {
  unsent += message.size ?? 0;
  if (socket?.readyState === WebSocket.OPEN) socket.send(message instanceof Blob ? message : JSON.stringify(message));
}

// Signing out closes the link, and the reload for that would overtake the way to the next page.
export function setLeaving(leaving) {
  isLeaving = leaving;
}

function pass(message) {
  for (const listener of [...listeners]) listener(message);
}

function setLinked(linked) {
  if (linked === isLinked) return;
  isLinked = linked;
  pass({ linked });
}

function drop(code) {
  if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close(code);
  socket = undefined;
}

// A websocket doesn't say why it was refused. If the visitor may no longer come in, the page will.
async function askWhy() {
  const answer = await fetch(addressOf(location.pathname.slice(window.summitOddsRecord.home.length)), { method: "HEAD", signal: AbortSignal.timeout(5000) }).catch(() => null);
  if (!isLeaving && (answer?.redirected || [401, 403, 404].includes(answer?.status))) location.reload();
}

function connect(show) {
  let hasSpoken = false;
  silence = 0;
  if (isLinked === false) pass({ isReconnecting: true });
  socket = new WebSocket(addressOf("link", show && { show }).replace("http", "ws"));
  socket.binaryType = "arraybuffer";
  socket.onclose = () => {
    drop();
    setLinked(false);
    if (hasSpoken) connect();
    else askWhy();
  };
  socket.onmessage = ({ data }) => {
    const message = typeof data === "string" ? JSON.parse(data) : { frame: data };
    if (message.reload && !isLeaving) {
      drop();
      silence = Number.NEGATIVE_INFINITY;
      return location.reload();
    }
    between = message.beat ?? between;
    [silence, hasSpoken] = [1 - between, true];
    if (message.beat || message.play) say({}); // The server learns that this page is here, and has seen a roll.
    setLinked(true);
    pass(message);
  };
}

function tick() {
  unsent = Math.max(0, unsent - SLOWEST);
  if (unsent || ++silence < 0) return;
  // While scripts are still downloading, they crowd out the beats.
  const { soPage, soReady } = document.documentElement.dataset;
  const isLoading = soPage && !soReady;
  if (silence > (isLoading ? WHILE_LOADING : SILENT_AFTER)) setLinked(false);
  if (silence > (isLoading ? WHILE_LOADING : RECONNECT_AFTER)) drop();
  if (!socket) connect();
}

function start() {
  isStarted = true;
  setInterval(tick, 1000);
  addEventListener("offline", () => setLinked(false));
  addEventListener("pagehide", () => {
    drop(1000); // This code frees the page's kernel.
    isLinked = isLeaving = undefined;
  });
  connect(window.summitOddsRecord.show);
}
