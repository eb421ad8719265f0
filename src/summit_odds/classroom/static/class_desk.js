// Any of the teacher's pages. The server draws it and keeps it fresh, and this sends what is pressed.
import { playIn } from "./class_together.js";
import { addressOf, hear, say } from "./link.js";
import { make } from "./make.js";
import { morph } from "./morph.js";

const [live, notice, preview, together] = ["live", "notice", "preview", "together"].map((id) => document.getElementById(id));
const OFFLINE = "The server is not answering. Nothing is lost, and this page will carry on when it is back.";
const { query } = window.summitOddsRecord;

function tell(text, tone = "bad") {
  const close = make("button", { className: "so-button", onclick: () => tell("") }, "Close");
  const note = make("p", { className: `so-note ${tone}` }, `${text} `, close);
  notice.replaceChildren(...(text ? [note] : []));
}

// An answer may have an `error`, what was `said` to have happened, a `preview`, or where to `go`.
async function send(address, body, type, isCheck) {
  const answer = await fetch(address, { method: "POST", headers: { "Content-Type": type }, body })
    .then((response) => response.json())
    .catch(() => ({ error: OFFLINE }));
  if (answer.go) location.assign(answer.go);
  if (answer.preview !== undefined) {
    if (isCheck) morph(preview, answer.preview);
    else {
      preview.innerHTML = answer.preview;
      preview.querySelector("textarea, [data-focus]")?.focus();
      preview.scrollIntoView();
    }
  }
  tell(answer.error ?? answer.said ?? "", answer.error ? "bad" : "good");
  return !(answer.error || answer.go);
}

const agrees = ({ dataset }) => !dataset.confirm || confirm(dataset.confirm);
const act = (action, value, isCheck) => send(addressOf("class/act"), JSON.stringify({ action, value }), "application/json", isCheck);
const fieldsIn = (data) => ({ ...Object.fromEntries(data), ticked: data.getAll("ticked") });

function upload(form, file) {
  const { upload: kind, largest } = form.dataset;
  if (file.size > largest) return tell(`That is too big: the limit is ${largest / 1e6} MB.`);
  return send(`${addressOf(`class/upload/${kind}`)}&${new URLSearchParams({ name: file.name ?? "" })}`, file, "application/octet-stream");
}

// The grid's buttons change only what this page shows. An open cell holds a name, so it stays out of the address.
function look(part, value) {
  query[part] = value;
  say({ look: [query.choose ?? "", query.open ?? ""] });
  if (part === "choose") history.replaceState(null, "", `?${new URLSearchParams({ choose: value })}`);
}

addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-action]");
  if (!button) return;
  const { action, value } = button.dataset;
  if (button.closest(".marks")) look(action, JSON.parse(value));
  else if (agrees(button)) act(action, value ? JSON.parse(value) : fieldsIn(new FormData(button.form)));
});
addEventListener("change", async ({ target }) => {
  const { action, learner } = target.dataset;
  if (action) act(action, learner ? { learner, name: target.value } : target.value);
  else if (target.form?.dataset.check) act(target.form.dataset.check, fieldsIn(new FormData(target.form)), true);
  else if (target.name === "every") {
    for (const box of document.querySelectorAll(`[form=${target.value}]`)) box.checked = target.checked;
  } else if (target.files?.length) {
    if (agrees(target.form)) await upload(target.form, target.files[0]);
    target.value = "";
  }
});
addEventListener("submit", async (event) => {
  const form = event.target;
  const data = new FormData(form);
  event.preventDefault();
  if (form.dataset.upload) return upload(form, new Blob([data.get("pasted")]));
  // One id until it is acknowledged, so that a second press can't count a tally twice.
  form.sendingId ??= crypto.getRandomValues(new Uint32Array(3)).join("-");
  const fields = { ...fieldsIn(data), id: form.sendingId };
  if (!(agrees(form) && (await act(form.dataset.action, fields)))) return;
  form.sendingId = undefined;
  if (!("keeps" in form.dataset)) form.reset();
  if (preview?.contains(form)) {
    preview.replaceChildren();
    document.getElementById("register").reset();
    live.scrollIntoView();
  }
});

hear(({ live: html, linked }) => {
  if (html !== undefined) morph(live, html);
  if (linked === false) tell(OFFLINE);
  else if (linked && notice.textContent.startsWith(OFFLINE)) tell("");
});

let playing, scrolling;
if (together) {
  playIn(together, (activity) => {
    // It waits out a double click, which must not land on whatever scrolls under it.
    if (activity && !playing) scrolling = setTimeout(() => together.scrollIntoView({ block: "nearest" }), 600);
    playing = activity;
  });
  // Nor may it move a button from under a teacher who has already gone on to something.
  for (const type of ["mousedown", "input"]) addEventListener(type, ({ detail }) => detail > 1 || clearTimeout(scrolling));
}
