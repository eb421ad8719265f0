// A learner's page follows the teacher's pace, and says which section it shows.
import "./class_stage.js";
import { hear, say } from "./link.js";

const me = window.summitOddsClass;
const pause = Object.assign(document.createElement("dialog"), { className: "so site-pause", tabIndex: -1 });
let section = "";

function follow(pace) {
  if (pace.sent !== me.pace.sent && pace.to && pace.to !== me.page) location.assign(`${window.summitOddsRecord.home}voila/render/${pace.to}`);
  me.pace = pace;
  if (pace.paused && !pause.open) pause.showModal();
  if (!pace.paused && pause.open) pause.close();
  dispatchEvent(new Event("summit-odds-pace"));
}

function sayWhere() {
  if (!document.hidden) say({ section });
}

pause.setAttribute("aria-label", "Paused");
pause.innerHTML = `<img src="${new URL("logo.svg", import.meta.url)}" alt=""><h1>Paused</h1><p>Look up at your teacher. Your work is kept.</p>`;
pause.addEventListener("cancel", (event) => event.preventDefault());
pause.addEventListener("close", () => follow(me.pace)); // A second Escape can't be cancelled.
pause.addEventListener("keydown", (event) => event.stopPropagation());
document.body.append(pause);

addEventListener("summit-odds-section", ({ detail }) => {
  if (section === detail) return;
  section = detail;
  sayWhere();
});
document.addEventListener("visibilitychange", sayWhere);
hear(({ pace, linked }) => {
  if (linked) sayWhere();
  if (pace) follow(pace);
});
follow(me.pace);
