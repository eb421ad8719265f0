// A tile in JupyterLab's launcher. This is the module-federation container that a build
// step would generate, written out since it needs only to borrow JupyterLab's own modules.
{
  let shared;
  const borrow = async (name) => (await Object.values(shared[name])[0].get())();
  const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" rx="9" fill="#125fa8"/><path d="M20 7 36 33H4z" fill="#fff"/></svg>`;

  async function plugins() {
    if (!shared["@jupyterlab/launcher"]) return []; // Voila loads extensions too, and has none.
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
