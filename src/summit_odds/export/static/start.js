// Starts a page of the static site. A link swaps the page in place, so Python starts only once.
import { browserPython, startPython } from "./browser_python.js";
import { showHome } from "./home.js";
import { showPicker } from "./homework_picker.js";
import { runNotebook } from "./running.js";

const site = new URL("../../", import.meta.url).href;
let life, shown;
const pageAt = ({ pathname, search }) => pathname + search;

// The browser itself follows a link to a part of this page.
const isHere = (link) => link.hash && pageAt(link) === pageAt(location);

function start() {
  life = new AbortController();
  shown = pageAt(location);
  if (document.querySelector(".site-cells")) runNotebook(browserPython, life.signal);
  else if (document.getElementById("picker")) showPicker();
  else if (document.getElementById("course")) {
    showHome(life.signal);
    const starting = setTimeout(startPython, 1000); // While the home page is being read.
    life.signal.addEventListener("abort", () => clearTimeout(starting));
  }
}

async function addStyles(page, address) {
  const present = [...document.styleSheets].map((sheet) => sheet.href);
  const wanted = [...page.querySelectorAll("link[rel=stylesheet]")].map((link) => new URL(link.getAttribute("href"), address).href);
  const add = (href) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
  await Promise.all(wanted.filter((href) => !present.includes(href)).map(add));
}

let latest = 0;
async function go(address, isNew) {
  const turn = ++latest;
  try {
    const response = await fetch(address, { cache: "no-cache" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const script = page.querySelector("script[src$='start.js']").getAttribute("src");
    if (new URL(script, address).href !== import.meta.url) throw new Error("The site was republished.");
    await addStyles(page, address);
    if (turn !== latest) return;
    life.abort();
    if (isNew) history.pushState(null, "", address);
    document.title = page.title;
    document.getElementById("jupyter-config-data").remove();
    document.body.className = page.body.className;
    document.body.replaceChildren(page.getElementById("jupyter-config-data"), ...page.querySelectorAll("body > :is(header, main)"));
    scrollTo(0, 0);
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
    document.querySelector("main").focus({ preventScroll: true });
    start();
  } catch {
    if (isNew) location.assign(address);
    else location.reload();
  }
}

if (!window.summitOddsTooOld) {
  // Its relative address would break when the page's own changes.
  const icon = document.querySelector("link[rel=icon]");
  icon.setAttribute("href", icon.href);
  addEventListener("click", (event) => {
    shown = pageAt(location); // A page may keep its settings in its own address.
    const link = event.target.closest?.("a[href]");
    const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.defaultPrevented);
    if (!link || !isPlain || link.target || isHere(link) || !link.href.startsWith(site) || link.href.startsWith(`${site}app/`)) return;
    event.preventDefault();
    go(link.href, true);
  });
  addEventListener("popstate", () => pageAt(location) !== shown && go(location.href, false));
  start();
}
