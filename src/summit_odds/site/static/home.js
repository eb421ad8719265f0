// The home page: the learner's progress, and a head start for the page that comes next.
import { showPaths } from "./home_paths.js";
import { mountProgress } from "./progress.js";
import { readAll } from "./storage.js";

export function showHome(signal, needed = ["ipywidgets.js", "anywidget.js", "mend.js"]) {
  const course = JSON.parse(document.getElementById("course").textContent);
  mountProgress(document.getElementById("progress"), course, signal);
  showPaths(course, signal);
  // Work may have been done in another tab, or in JupyterLab.
  addEventListener("focus", () => readAll().catch(() => {}), { signal });
  for (const name of needed) {
    fetch(new URL(name, import.meta.url), { priority: "low", signal })
      .then((response) => response.blob())
      .catch(() => {}); // The next page asks again.
  }
}
