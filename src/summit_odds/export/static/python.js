// Loads Pyodide in a worker, for our pages and for JupyterLite's kernel. export/pyodide.py lays it out.
export const folder = new URL("../../python/", import.meta.url);
const LOCK = "pyodide-lock.json";

// `cause` is "network", "host" or "damaged".
const failure = (cause, file, status) => Object.assign(new Error(`${file}: ${status ?? cause}`), { cause, file, status });

async function get(file, cache) {
  const response = await fetch(new URL(file, folder), { cache }).catch(() => {
    throw failure("network", file);
  });
  if (!response.ok) throw failure("host", file, response.status);
  return response;
}

async function download({ file, size }, cache, tell) {
  const reader = (await get(file, cache)).body.getReader();
  const chunks = [];
  for (let got = 0; ; ) {
    const { done, value } = await reader.read().catch(() => {
      throw failure("network", file);
    });
    if (done) break;
    chunks.push(value);
    got += value.length;
    tell(Math.min(got, size));
  }
  return new Response(new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().catch(() => {
    throw failure("damaged", file);
  });
}

// Gives a function that fetches one of these parts, and reports on them all.
function downloader(parts, report) {
  const got = new Map();
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const size = sum(Object.values(parts).map((part) => part.size));
  return (name) => {
    const tell = (bytes) => report({ got: sum([...got.set(name, bytes).values()]), size });
    // A part's name changes with its contents, so any copy that the browser has will do, if it is whole.
    return download(parts[name], "force-cache", tell).catch(() => download(parts[name], "reload", tell));
  };
}

// An import can't wait for a promise, and a worker may block.
function fetchWheel(file, report) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(file, folder), false);
  request.responseType = "arraybuffer";
  report({ wheel: file });
  try {
    request.send();
  } catch {} // Its status says so.
  const error = request.status === 200 ? undefined : failure(request.status ? "host" : "network", file, request.status || undefined);
  report({ wheel: null, error });
  if (error) throw error;
  return new Uint8Array(request.response);
}

const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

// Pyodide takes its WebAssembly only from an address, and never settles if that fails to start.
function supply(wasm) {
  const [fetchOthers, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  const answer = async () => new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  globalThis.fetch = (address, options) => (String(address).endsWith("pyodide.asm.wasm") ? answer() : fetchOthers(address, options));
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => {
      const starting = instantiate(...parts);
      starting.catch(reject);
      return starting;
    };
  });
}

// `report` hears { got, size } as bytes come, and { wheel, error } later.
export async function startPython(isPage, report, options) {
  const lock = await (await get(LOCK, "no-cache")).json().catch(() => {
    throw failure("damaged", LOCK);
  });
  const { parts, wheels } = lock.summit_odds;
  const part = downloader(parts, report);
  const [loader, glue, wasm, library, importer] = await Promise.all(["loader", "glue", "wasm", "library", "importer"].map(part));
  const fetching = part("opening"); // It comes while Python starts.
  const [{ loadPyodide: load }, { default: createPyodideModule }] = await Promise.all([loader, glue].map((code) => import(addressOf(code, "text/javascript"))));
  const stdLibURL = addressOf(library);
  const places = { indexURL: folder.href, packageBaseUrl: folder.href, stdLibURL };
  const starting = Promise.race([supply(wasm), load({ ...options, ...places, createPyodideModule, lockFileContents: lock })]);
  const [pyodide, opening] = await Promise.all([starting, fetching]);
  URL.revokeObjectURL(stdLibURL);
  const globals = pyodide.toPy({ __name__: "importer" });
  pyodide.runPython(new TextDecoder().decode(importer), { globals, filename: "<importer>" });
  const imports = globals.get("install")(wheels, (file) => fetchWheel(file, report));
  imports.add_opening(pyodide.toPy(opening), isPage);
  return pyodide;
}

// An error, as it can be posted.
export const described = (error) => ({ cause: error?.file && error.cause, file: error?.file, status: error?.status, text: String(error?.message ?? error) });

// JupyterLite's kernel calls this. It tells nobody of a failure, so code_bar.js is told instead.
export function loadPyodide(options) {
  const tell = (error) => error && new BroadcastChannel(folder.href).postMessage(described(error));
  return new Promise((started) => startPython(false, ({ error }) => tell(error), options).then(started, tell));
}
