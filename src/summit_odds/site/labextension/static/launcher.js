// Our extension: a tile in JupyterLab's launcher, mend.js and notebooks.js. This is the module-federation container that a build
// step would generate, written out since it needs only to borrow JupyterLab's own modules.
{
  let shared;
  const beside = document.currentScript.src;
  const borrow = async (name) => (await Object.values(shared[name])[0].get())();
  const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" rx="9" fill="#125fa8"/><path d="M20 7 36 33H4z" fill="#fff"/></svg>`;

  async function plugins() {
    await import(new URL("mend.js", beside));
    const mend = { id: "summit-odds:mend", autoStart: true, activate: mendManagers };
    const voila = { id: "summit-odds:voila", autoStart: true, activate: (app) => window.summitOddsVoila?.started(app) };
    if (!shared["@jupyterlab/notebook"]) return [mend, voila]; // Voila loads extensions too.
    const [{ INotebookTracker, NotebookActions }, { Widget }] = await Promise.all(["@jupyterlab/notebook", "@lumino/widgets"].map(borrow));
    const { lookAfterNotebooks } = await import(new URL("notebooks.js", beside));
    const lookAfter = (app, tracker) => tracker && lookAfterNotebooks(app, tracker, { Widget, NotebookActions });
    return [mend, voila, { id: "summit-odds:notebooks", autoStart: true, optional: [INotebookTracker], activate: lookAfter }, ...(await tile())];
  }

  async function mendManagers() {
    const name = "@jupyter-widgets/jupyterlab-manager";
    for (const version of Object.values(shared[name] ?? {})) window.summitOddsMendManager((await version.get())().KernelWidgetManager);
  }

  async function tile() {
    if (!shared["@jupyterlab/launcher"]) return [];
    const [{ ILauncher }, { LabIcon }] = await Promise.all(["@jupyterlab/launcher", "@jupyterlab/ui-components"].map(borrow));
    const command = "summit-odds:home";
    const activate = (app, launcher) => {
      app.commands.addCommand(command, {
        label: "Summit Odds",
        caption: "Probability lessons and games",
        icon: new LabIcon({ name: "summit-odds:logo", svgstr: ICON }),
        execute: () => void window.open(`${app.serviceManager.serverSettings.baseUrl}summit-odds/`),
      });
      launcher?.add({ command, category: "Notebook", rank: 10 });
    };
    return [{ id: "summit-odds:launcher", autoStart: true, optional: [ILauncher], activate }];
  }

  (window._JUPYTERLAB ??= {})["summit-odds"] = {
    init: (scope) => void (shared = scope),
    get: () => plugins().then((found) => () => ({ __esModule: true, default: found })),
  };
}
