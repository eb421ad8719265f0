// Starts whichever page this is, in plain Voila.
import { showHome } from "./home.js";
import { showPicker } from "./homework_picker.js";
import { followVoila } from "./voila_cells.js";

const life = new AbortController();
if (!window.summitOddsTooOld) {
  if (document.querySelector(".site-cells")) followVoila(life.signal);
  else if (document.getElementById("picker")) showPicker();
  else if (document.getElementById("course")) showHome(life.signal, []);
}
