// A press on what the class plays. It shows that it is on its way, and an urgent one outlasts a cut.
import { hear, say } from "./link.js";

let urgent;
const showSending = (isSending) => document.documentElement.classList.toggle("together-sending", isSending);

export function sendPress(press, isUrgent = false) {
  if (isUrgent) urgent = press;
  showSending(true);
  say({ press });
}

hear(({ answer, linked }) => {
  if (answer !== undefined) urgent = null;
  if (answer !== undefined || linked) showSending(false);
  if (linked && urgent) sendPress(urgent);
});
