// Python, off the page's thread. It is started once, and runs one notebook after another.
import { described, startPython } from "./python.js";

const KERNEL = `
from pyodide.ffi import to_js
from summit_odds.course.catalogue import ROOT
from summit_widgets.pages.browser_kernel import BrowserKernel

kernel = BrowserKernel(lambda text, buffers: post(text, to_js(buffers)))
kernel, str(ROOT)`;

const fail = (error) => postMessage({ failure: described(error) });

async function startKernel() {
  const report = ({ error, ...progress }) => (error ? fail(error) : postMessage({ progress }));
  const pyodide = await startPython(true, report);
  report({ stage: "importing" });
  pyodide.globals.set("post", (text, buffers) => postMessage({ text, buffers }));
  const [kernel, root] = pyodide.runPython(KERNEL);
  report({ stage: "ready" });
  return { kernel, root, files: pyodide.FS };
}

const python = startKernel();
let queue = python.catch(fail);

async function handle({ path, notebook, visit, text, buffers }) {
  const { kernel, root, files } = await python;
  postMessage({ isBusy: true });
  if (notebook) {
    files.writeFile(`${root}/${path}`, notebook);
    await kernel.open(`${root}/${path}`, visit);
  } else await kernel.receive(text, buffers);
  postMessage({ isBusy: false });
}

addEventListener("message", ({ data }) => {
  queue = queue.then(() => handle(data)).catch(fail);
});
