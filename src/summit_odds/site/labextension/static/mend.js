// Every patch to other people's code, wherever their widgets are drawn.
(() => {
  // anywidget 0.11 calls this, which came in Safari 17.4, Firefox 124 and Chrome 116.
  AbortSignal.any ??= (signals) => {
    const either = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) either.abort(signal.reason);
      signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
    }
    return either.signal;
  };

  // anywidget 0.11 gives a model exactly 2 s to start, and a busy tablet can take longer.
  // It sets that time-out within `initialize`, so nothing else can meet the longer one.
  const mended = new WeakSet();
  window.summitOddsMendModel = (AnyModel, prefix) => {
    if (mended.has(AnyModel)) return;
    mended.add(AnyModel);
    const { initialize } = AnyModel.prototype;
    AnyModel.prototype.initialize = function (...parts) {
      const { timeout } = AbortSignal;
      if (this.get("_anywidget_id")?.startsWith(prefix)) AbortSignal.timeout = () => timeout.call(AbortSignal, 120_000);
      try {
        return initialize.apply(this, parts);
      } finally {
        AbortSignal.timeout = timeout;
      }
    };
  };

  // ipywidgets 8.1's manager looks for a model for 2 s, and then gives up without a last look.
  // JupyterLab, JupyterLite and plain Voila use it. Our own pages don't.
  window.summitOddsMendManager = (manager) => {
    let base = manager.prototype;
    while (!Object.hasOwn(base, "get_model")) base = Object.getPrototypeOf(base);
    const { get_model: look, loadModelClass } = base;
    base.get_model = async function (id) {
      try {
        return await look.call(this, id);
      } catch (error) {
        if (this.has_model(id)) return look.call(this, id);
        throw error;
      }
    };
    base.loadModelClass = async function (name, ...rest) {
      const Model = await loadModelClass.call(this, name, ...rest);
      if (name === "AnyModel") window.summitOddsMendModel(Model, "summit_");
      return Model;
    };
  };
})();
