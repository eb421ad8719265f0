// Handed-in files. Each is read once to suggest whose it is, and brought in when the teacher confirms.
import { addressOf } from "./link.js";
import { make } from "./make.js";

const LARGEST = 5e6;
const waiting = new WeakMap();

async function post(file, learner = "") {
  if (file.size > LARGEST) return { error: `${file.name} is too big: the limit is ${LARGEST / 1e6} MB.` };
  const address = `${addressOf("class/upload/answers")}&${new URLSearchParams({ name: file.name, learner })}`;
  return fetch(address, { method: "POST", body: file })
    .then((response) => response.json())
    .catch(() => ({ error: `${file.name} could not be sent. Try it again.` }));
}

const refusal = (text) => make("li", {}, make("p", { className: "so-note bad", role: "alert" }, text));

async function look(panel, files) {
  const list = panel.querySelector("ul");
  for (const file of files) {
    const { error, row } = await post(file);
    const item = error ? refusal(error) : make("li", { innerHTML: row });
    waiting.set(item, file);
    list.append(item);
  }
  panel.lastElementChild.hidden = !list.querySelector("select");
}

async function confirmAll(panel) {
  panel.lastElementChild.hidden = true;
  for (const item of [...panel.querySelectorAll("li")]) {
    const learner = item.querySelector("select")?.value;
    const { error } = learner ? await post(waiting.get(item), learner) : {};
    item.replaceWith(...(error ? [refusal(error)] : []));
  }
}

document.addEventListener("click", ({ target }) => {
  const panel = target.closest("#files");
  if (panel && target.matches(".primary")) confirmAll(panel);
  else if (panel && target.matches("button")) panel.querySelector("input").click();
});
document.addEventListener("change", (event) => {
  const { target } = event;
  if (!target.matches("#files input")) return;
  event.stopPropagation();
  look(target.closest("#files"), [...target.files]);
  target.value = "";
});
