const PAGE = "widgets/dashboards/workshop";

export const isInLab = () => Boolean(document.querySelector(".jp-LabShell"));

// Where the workshop is, from a page on any host.
export function workshopAddress() {
  if (isInLab()) {
    const base = new URL(JSON.parse(document.getElementById("jupyter-config-data").textContent).baseUrl, location.href);
    const isStatic = base.pathname.endsWith("/app/");
    return new URL(isStatic ? `../${PAGE}.html` : `summit-odds/render/${PAGE}.ipynb`, base).href;
  }
  const [, folder, ending] = location.pathname.match(/^(.*\/)[^/]*?(\.ipynb|\.html)?$/);
  const top = folder.match(/^(.*\/)lessons\/$/)?.[1];
  // Voila, given only the one notebook, serves it with no name.
  const isAlone = location.pathname === folder;
  return location.origin + (isAlone ? folder : (top ? top + PAGE : `${folder}workshop`) + (ending ?? ""));
}
