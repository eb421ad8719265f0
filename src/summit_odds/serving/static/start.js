// Starts whichever page this is, on a server.
import "./record.js";
import { bringEarlierWork } from "./earlier_work.js";
import { showHome } from "./home.js";
import { showPicker } from "./homework_picker.js";
import { runNotebook } from "./running.js";
import { server } from "./server.js";

const life = new AbortController();
if (!window.summitOddsTooOld) {
  if (document.querySelector(".site-cells")) runNotebook(server, life.signal);
  else if (document.getElementById("picker")) showPicker();
  else if (document.getElementById("course")) showHome(life.signal);
  if (window.summitOddsRecord && !window.summitOddsClass) bringEarlierWork();
}
