// Draws ipywidgets and anywidget with their own bundles, through a manager that has no timers:
// a model always arrives before whatever names it, so there is no race to lose.
import { htmlOutput, loadOutputStyles, typeset } from "./outputs.js";

let loading;

function addScript(name) {
  return new Promise((onload, onerror) => {
    const src = new URL(name, import.meta.url);
    document.head.append(Object.assign(document.createElement("script"), { src, async: false, onload, onerror }));
  });
}

// The bundles are AMD modules for the classic notebook. This is all that they ask of it.
async function loadBundles() {
  const factories = [];
  const nothing = () => {};
  const classic = [{ notebook: { container: { on: nothing } } }, { on: nothing }, { OutputArea: { prototype: { register_mime_type: nothing } } }];
  Object.assign(window, {
    Jupyter: { version: "6.5.0" },
    define: (_, factory) => factories.push(factory),
    requirejs: Object.assign((names, use) => names.length === classic.length && use(...classic), { config: nothing }),
  });
  try {
    const scripts = ["mend.js", "ipywidgets.js", "anywidget.js"].map(addScript);
    await Promise.allSettled(scripts); // Each needs `define`, even if another has failed.
    await Promise.all(scripts);
    const ipywidgets = factories[0]({ uri: import.meta.url });
    await ipywidgets.load_ipython_extension(); // Adds its styles.
    const anywidget = factories[1](ipywidgets);
    window.summitOddsMendModel(anywidget.AnyModel, ""); // A teacher's too, such as a FigureWidget.
    return { ...ipywidgets, ...anywidget, ...outputWidget(ipywidgets) };
  } finally {
    for (const name of ["Jupyter", "define", "requirejs"]) delete window[name];
  }
}

export function loadWidgets() {
  loading ??= loadBundles().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

// Jupyter's own Output widget needs a notebook around it.
function outputWidget({ DOMWidgetModel, DOMWidgetView }) {
  class OutputView extends DOMWidgetView {
    render() {
      let drawing = Promise.resolve();
      const draw = () => {
        drawing = drawing.then(() => this.model.widget_manager.draw(this.el, this.model.get("outputs")));
      };
      this.listenTo(this.model, "change:outputs", draw);
      this.displayed.then(draw);
    }
  }
  return { OutputModel: DOMWidgetModel, OutputView };
}

export class Widgets {
  #classes;
  #send;
  #models = new Map();
  #drawn = new WeakMap();
  #attached = [];
  #ours = [];
  #labels = new Map();

  // `send(commId, data, callbacks, buffers)` returns the id of its message.
  constructor(classes, send) {
    this.#classes = classes;
    this.#send = send;
  }

  async add({ states, paths, labels }, buffers) {
    this.#learn(labels);
    this.#classes.put_buffers(states, paths, buffers);
    // Each is made a moment later, so that all can be looked up by the first.
    const made = Object.entries(states).map(([id, state]) => {
      this.#models.set(id, Promise.resolve().then(() => this.#make(id, state)));
      return this.#models.get(id);
    });
    await Promise.all(made);
  }

  async receive(message) {
    this.#learn(message.content.data.labels);
    const model = await this.#models.get(message.content.comm_id);
    if (message.header.msg_type === "comm_close") model?.close(true);
    else model?._handle_comm_msg(message);
  }

  // Fills an element, which must be in the document, with a cell's outputs.
  async draw(element, outputs) {
    const parts = await Promise.all(outputs.map((output) => this.#part(output)));
    if (parts.some(({ view }) => !view?.model.get("_dom_classes")?.includes("so-view"))) await loadOutputStyles();
    for (const view of this.#drawn.get(element) ?? []) view.remove();
    element.replaceChildren(...parts.map((part) => part.box));
    const views = parts.filter((part) => part.view);
    for (const { view, box } of views) {
      let Lumino = view.luminoWidget.constructor;
      while (!Object.hasOwn(Lumino, "attach")) Lumino = Object.getPrototypeOf(Lumino);
      Lumino.attach(view.luminoWidget, box);
      if (element.matches(".site-cell")) this.#attached.push({ view, box });
    }
    this.#drawn.set(element, views.map((part) => part.view));
  }

  // anywidget fills a view some time after making it.
  get isDrawn() {
    this.#ours = this.#ours.filter((view) => view.luminoWidget && !view.luminoWidget.isDisposed && !view.el.hasChildNodes());
    return !this.#ours.length;
  }

  // Leaves a still picture of each card, so that the page keeps its height until new ones come.
  async close() {
    for (const { view, box } of this.#attached) {
      box.before(box.cloneNode(true));
      document.body.append(box); // Lumino lets go only of what is in the document.
      view.remove();
      box.remove();
    }
    for (const model of this.#models.values()) (await model).close(true);
  }

  #learn(labels = {}) {
    for (const [text, html] of Object.entries(labels)) this.#labels.set(text, html);
  }

  async #part({ view, html }) {
    const box = Object.assign(document.createElement("div"), { className: "site-output" });
    // A widget that has been closed shows nothing, as in Jupyter.
    if (this.has_model(view)) return { box, view: await this.create_view(await this.get_model(view)) };
    if (html) box.append(htmlOutput(html));
    return { box };
  }

  async #make(id, state) {
    const Model = this.#classes[state._model_name] ?? this.#classes.DOMWidgetModel;
    const send = (data, callbacks, _, buffers) => this.#send(id, data, callbacks, buffers);
    const comm = { comm_id: id, send, on_msg() {}, on_close() {}, close() {} };
    return new Model(await Model._deserialize_state(state, this), { widget_manager: this, model_id: id, comm });
  }

  // The rest is what ipywidgets asks of a manager, by its names.
  _rendermime = { latexTypesetter: { typeset: (element) => typeset(element, this.#labels) } };

  async get_model(id) {
    if (!this.#models.has(id)) throw new Error(`The kernel did not send the widget ${id}.`);
    return this.#models.get(id);
  }

  has_model(id) {
    return this.#models.has(id);
  }

  create_view(model, options = {}) {
    const made = model.state_change.then(async () => {
      const View = this.#classes[model.get("_view_name")];
      const view = new (View ?? this.#classes.DOMWidgetView)({ model, options });
      if (!View) view.el.textContent = `A page can't draw ${model.get("_model_module")} widgets. Use JupyterLab.`;
      if (model.get("_anywidget_id")?.startsWith("summit_")) this.#ours.push(view);
      if (model.get("icon")) loadOutputStyles();
      view.listenTo(model, "destroy", view.remove);
      await view.render();
      return view;
    });
    model.state_change = made;
    return made;
  }

  callbacks() {
    return {};
  }

  inline_sanitize(html) {
    return html; // Only a lesson's own code can allow HTML in a label.
  }

  async resolveUrl(url) {
    return url;
  }
}
