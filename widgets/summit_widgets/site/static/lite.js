// On the static site: run the notebook as soon as it opens, and show it as a page.
{
  const root = document.documentElement;
  const about = window.summitOddsPages[new URLSearchParams(location.search).get("path")];
  const detail = document.getElementById("loading-detail");
  const nav = document.querySelector(".site-header nav");
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const folded = () => root.classList.contains("lite-folded");

  async function until(condition) {
    while (!condition()) await new Promise((resume) => setTimeout(resume, 50));
    return condition();
  }

  function fold(state) {
    root.classList.toggle("lite-folded", state);
    document.body.toggleAttribute("data-lm-suppress-shortcuts", state);
    code.textContent = state ? "Code" : "Hide code";
    dispatchEvent(new Event("resize"));
  }

  async function run() {
    const app = await until(() => window.jupyterapp);
    await app.restored;
    const panel = await until(() => app.shell.currentWidget?.sessionContext && app.shell.currentWidget);
    await Promise.all([panel.context.ready, panel.sessionContext.ready]);
    const followColours = () => {
      const theme = `JupyterLab ${window.summitOddsIsDark() ? "Dark" : "Light"}`;
      if (document.body.dataset.jpThemeName !== theme) app.commands.execute("apputils:change-theme", { theme });
    };
    addEventListener("summit-odds-colours", followColours);
    followColours();
    await app.commands.execute("notebook:run-all-cells");
    for (const cell of panel.content.widgets) {
      cell.node.classList.toggle("lite-extra", cell.model.getMetadata("tags")?.includes("lab-only") ?? false);
      cell.node.querySelector(".jp-RenderedMarkdown")?.classList.add("so", "site-prose");
    }
    if (panel.content.widgets.some((cell) => cell.model.outputs?.toJSON().some((o) => o.output_type === "error"))) {
      throw new Error("a cell failed");
    }
    await until(() => root.dataset.soReady);
    panel.content.activeCellIndex = 0;
    requestAnimationFrame(() => (panel.content.outerNode.scrollTop = 0));
    document.title = `${about.title} · Summit Odds`;
    root.classList.add("lite-ready");
  }

  const code = make("button", { className: "so-button quiet", onclick: () => fold(!folded()) });
  fold(true);
  // The notebook is never saved, so there is nothing to warn about; progress is kept apart.
  addEventListener("beforeunload", (event) => folded() && event.stopImmediatePropagation(), true);
  addEventListener("dblclick", (event) => folded() && event.stopPropagation(), true);
  addEventListener("contextmenu", (event) => folded() && event.stopPropagation(), true);
  if (about) {
    root.classList.add(about.isLesson ? "site-lesson" : "site-dashboard");
    document.querySelector(".site-where").textContent = about.title;
    const links = ["‹ Previous", "Next ›"].map((textContent, n) => about.neighbours[n] && make("a", { textContent, href: about.neighbours[n] }));
    nav.prepend(code, ...links.filter(Boolean));
    run().catch((error) => (detail.textContent = `This page could not start (${error.message}). Try reloading it.`));
    setTimeout(() => (detail.textContent += " If nothing appears soon, check the connection and reload."), 90_000);
  } else {
    detail.textContent = "There is no such page. Go back to the home page.";
  }
}
