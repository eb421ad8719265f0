// Draws what the class plays together, and sends back each press with the step that it saw.
import { sendPress } from "./class_press.js";
import { hear } from "./link.js";
import { make } from "./make.js";
import { morph } from "./morph.js";

const LOST = "The link to the class is down. It will come back by itself.";

// `onDrawn` gets the activity's element, or null.
export function playIn(home, onDrawn = () => {}) {
  const picture = make("div", { className: "together-picture", tabIndex: -1 });
  const voice = make("div", { className: "so-reader-only", role: "status" });
  const trouble = make("p", { className: "so-note bad together-trouble", role: "alert" });
  const sheet = make("style");
  let touched, clicked, hadFocus, moment, isStale;
  home.append(picture, voice, trouble, sheet);

  function aim(element) {
    const { kind, activity, step } = element.closest("[data-kind]")?.dataset ?? {};
    return { kind, activity: Number(activity), step: Number(step) };
  }

  function draw(html) {
    const focused = picture.contains(document.activeElement) ? document.activeElement : null;
    const action = focused?.dataset.action;
    morph(picture, html);
    // A key that is pressed again must not land on a button that has come to mean something else.
    if (focused && (!focused.isConnected || focused.matches(":disabled") || focused.dataset.action !== action)) picture.focus({ preventScroll: true });
    const activity = picture.querySelector(".together-activity");
    onDrawn(activity);
    // A complaint is about the step that it was made at.
    const now = activity && JSON.stringify(aim(activity));
    if (now !== moment) trouble.textContent = "";
    moment = now;
    if ([picture, home].includes(document.activeElement)) picture.querySelector("[data-autofocus]:enabled")?.focus({ preventScroll: true });
    const spoken = picture.querySelector("[data-spoken]")?.dataset.spoken ?? "";
    if (voice.textContent !== spoken) voice.textContent = spoken;
  }

  function send(element, value, at) {
    // A button carries its own value, or the key of something in the learner's record.
    const { action, kept, confirm: question } = element.dataset;
    if (!question || confirm(question)) sendPress({ ...at, action, value, kept }, element.hasAttribute("data-urgent"));
  }

  // A press belongs to the picture that the finger came down on, and a double click to its first.
  picture.addEventListener("pointerdown", ({ target }) => {
    touched = aim(target);
  });
  home.addEventListener("pointerdown", () => {
    if (!picture.inert) trouble.textContent = ""; // It may be covering a button.
  });
  picture.addEventListener("click", (event) => {
    event.stopPropagation();
    if (event.detail < 2) clicked = (event.detail && touched) || aim(event.target);
    touched = null;
    const target = event.target.closest("[data-action]:not(form)");
    if (target) send(target, JSON.parse(target.dataset.value ?? "null"), clicked);
  });
  picture.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const { target: form, submitter } = event;
    send(form, Object.fromEntries(new FormData(form, submitter)), submitter ? clicked : aim(form));
  });
  picture.addEventListener("change", (event) => event.stopPropagation());
  picture.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    // Enter goes on to a box that must be filled first.
    const next = event.key === "Enter" && event.target.form?.elements[event.target.dataset.then];
    if (next && !next.value) {
      event.preventDefault();
      next.focus();
    }
  });

  function hold(isHeld) {
    if (isHeld === picture.inert) return;
    if (isHeld) hadFocus = picture.contains(document.activeElement);
    picture.inert = isHeld;
    trouble.textContent = isHeld ? LOST : "";
    if (!isHeld && hadFocus) picture.focus({ preventScroll: true });
  }

  hear(({ play, styles, answer, linked, isReconnecting }) => {
    // A new link sends the picture afresh, and until then the old one's buttons may be wrong.
    if (isReconnecting || play !== undefined) isStale = isReconnecting;
    if (linked === false) hold(true);
    else if (!isStale && (linked || play !== undefined)) hold(false);
    if (styles !== undefined) sheet.textContent = styles;
    if (play !== undefined) draw(play);
    if (answer !== undefined) trouble.textContent = answer;
  });
}
