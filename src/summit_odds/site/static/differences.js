// Where an import differs from what is here, the learner chooses which stands.
import { make } from "./make.js";

const GAMES = { "cant-stop": "Can't Stop", "shut-the-box": "Shut the Box", yeti: "The Yeti" };

function parsedOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function nameOf(key) {
  const [, kind, home, rest] = key.match(/^([^:]*):?([^/]*)\/?(.*)$/);
  const words = (id) => id.replace(/[-_/]+/g, " ");
  const place = GAMES[home] ?? (/^\d+$/.test(home) ? `Lesson ${home}` : words(home).replace(/^./, (first) => first.toUpperCase()));
  const card = rest === "lesson-place" ? "your place in it" : words(rest) || "its settings";
  return {
    way: "Your path, and the lesson that you were on",
    progress: `${place}: your prediction “${words(rest.split("/").at(-1))}”`,
    game: `${place}: your game ${words(rest)}`,
    switches: `${place}: the switches ${words(rest)}`,
    card: `${place}: ${card}`,
    scores: `${place}: high scores`,
    record: `${place}: your solo record`,
    code: `${place}: your code in one cell`,
  }[kind] ?? `${place}: ${words(kind)} ${words(rest)}`;
}

// Enough of a text to tell it from the other.
function sketch(text) {
  const { guess, events, path, lesson, source } = parsedOrNull(text) ?? {};
  if (Array.isArray(events)) return `${events.length} moves and rolls`;
  if (typeof path === "string") return lesson ? `path “${path}”, lesson ${lesson}` : `path “${path}”`;
  const said = guess ?? source;
  return typeof said === "string" ? `“${said.slice(0, 70)}”` : "";
}

// `differences` has [key, ours, theirs]. Gives the keys to take from `source`, or null to give up.
export function chooseAmong(differences, source) {
  const option = (key, value, label, text) =>
    make("label", {}, make("input", { type: "radio", name: key, value, checked: value === "ours" }), ` ${label} `, make("span", { className: "so-small" }, sketch(text)));
  const rows = differences.map(([key, ours, theirs]) =>
    make("fieldset", {}, make("legend", {}, nameOf(key)), option(key, "ours", "Keep what is here", ours), option(key, "theirs", `Take it from ${source}`, theirs)));
  const button = (text, kind, properties) => make("button", { className: `so-button ${kind}`, ...properties }, text);
  const takeAll = () => {
    for (const input of form.querySelectorAll("[value=theirs]")) input.checked = true;
  };
  const form = make("form", { method: "dialog" },
    make("h2", { className: "so-title" }, "Which do you want to keep?"),
    make("p", {}, `Answers and rolls from both are kept. These differ between here and ${source}.`),
    make("div", { className: "so-differences-list" }, ...rows),
    make("div", { className: "so-line" },
      button("Import", "primary", { value: "import" }),
      button(`Choose all from ${source}`, "", { type: "button", onclick: takeAll }),
      button("Not now", "quiet", { value: "" })));
  const dialog = make("dialog", { className: "so so-differences", ariaLabel: "Which do you want to keep?" }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((done) => dialog.addEventListener("close", () => {
    done(dialog.returnValue ? [...new FormData(form)].filter(([, side]) => side === "theirs").map(([key]) => key) : null);
    dialog.remove();
  }));
}
