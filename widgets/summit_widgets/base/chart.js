import { plain, tableOf } from "./chart_table.js";

const addScript = (src) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
  );

function fromKernel(model) {
  return new Promise((resolve, reject) => {
    model.on("msg:custom", (_, [packed]) => {
      const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
      new Response(stream, { headers: { "Content-Type": "text/javascript" } })
        .blob()
        .then((blob) => addScript(URL.createObjectURL(blob)))
        .then(resolve, reject);
    });
    model.send({ need: "plotly" });
  });
}

// Once per page: from a file that can be cached if the server names one, else from the kernel.
function library(model) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  const later = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
  const fromServer = () => addScript(`${config.static}plotly.js`).catch(() => later(2000).then(fromServer));
  // The buttons come first: an old tablet takes seconds over this script.
  window.summitOddsPlotly ??= config.static ? later(150).then(fromServer) : fromKernel(model);
  return window.summitOddsPlotly;
}

// One chart a frame, so that the odds and the first chart are seen while the next is drawn.
function inTurn(draw) {
  const painted = () => new Promise((resume) => (document.hidden ? resume() : requestAnimationFrame(() => setTimeout(resume))));
  window.summitOddsDrawing = Promise.resolve(window.summitOddsDrawing).then(draw).catch(reportError).then(painted);
}

// The title moves out to the caption, where it can wrap; colours follow light and dark.
function themed({ title, ...layout }, element) {
  const colour = (name) => getComputedStyle(element).getPropertyValue(`--so-${name}`).trim();
  const axis = { gridcolor: colour("line"), zerolinecolor: colour("edge"), linecolor: colour("edge"), automargin: true };
  const template = {
    layout: {
      font: { family: colour("font"), size: 13, color: colour("ink") },
      paper_bgcolor: "rgba(0,0,0,0)",
      plot_bgcolor: "rgba(0,0,0,0)",
      margin: { l: 52, r: 12, t: 14, b: 44 },
      hoverlabel: { bgcolor: colour("card"), bordercolor: colour("edge"), font: { color: colour("ink") } },
      annotationdefaults: { arrowcolor: colour("ink") },
      xaxis: axis,
      yaxis: axis,
    },
  };
  // A figure made with Plotly's own template keeps that template's colour scales.
  const { colorway, colorscale, coloraxis } = layout.template?.layout ?? {};
  Object.assign(template.layout, { colorway, colorscale, coloraxis });
  return { ...layout, template, width: element.clientWidth, height: element.clientHeight };
}

function render({ model, el }) {
  el.innerHTML = `<figure class="so-chart"><figcaption></figcaption><div class="so-plot" role="img"></div>
    <details><summary>Table of the data</summary>
    <div class="so-scroll" tabindex="0" role="group" aria-label="The chart's data"></div></details></figure>`;
  const [caption, plot, details, scroll] = ["figcaption", ".so-plot", "details", ".so-scroll"].map((s) => el.querySelector(s));
  plot.dataset.name = model.get("name");
  let timer, width, isQueued, drawn = 0;

  async function enqueue() {
    if (!plot.clientWidth) return;
    await library(model);
    if (!isQueued) inTurn(draw);
    isQueued = true;
  }

  async function draw() {
    isQueued = false;
    const { data, layout, frames } = structuredClone(model.get("figure"));
    if (!data || !plot.clientWidth) return;
    width = plot.clientWidth;
    await window.Plotly.react(plot, {
      data,
      frames,
      layout: themed(layout, plot),
      config: { displayModeBar: false, topojsonURL: "no-maps-offline/" }, // Not Plotly's CDN.
    });
    plot.dataset.drawn = ++drawn;
  }

  // A chart that is mostly out of sight waits, so that those in sight answer a click first.
  function schedule() {
    clearTimeout(timer);
    const { top, bottom } = plot.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    timer = setTimeout(enqueue, middle > 0 && middle < innerHeight ? 0 : 250);
  }

  const tabulate = () => details.open && model.get("figure").data && scroll.replaceChildren(tableOf(model.get("figure")));

  function update() {
    const layout = model.get("figure").layout ?? {};
    plot.ariaLabel = `Chart: ${(caption.textContent = plain(layout.title?.text))}`;
    el.style.setProperty("--so-plot-height", `${layout.height ?? 320}px`);
    tabulate();
    schedule();
  }

  const sizes = new ResizeObserver(() => plot.clientWidth !== width && schedule());
  const themes = new MutationObserver(schedule);
  // Loading Plotly holds up a slow device for seconds, so the charts under a game wait to be looked at.
  const sight = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && el.classList.add("so-seen"), { threshold: 0.5 });
  sight.observe(el.firstElementChild);
  sizes.observe(plot);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  details.addEventListener("toggle", tabulate);
  model.on("change:figure", update);
  update();
  return () => {
    clearTimeout(timer);
    sight.disconnect();
    sizes.disconnect();
    themes.disconnect();
    model.off("change:figure", update);
    window.Plotly?.purge(plot);
  };
}

export default { render };
