// A learner's page in a class: their name, handing over, and what an earlier release left here.
import "./class_board.js";
import "./class_pace.js";
import { askWho, watchSeat } from "./class_seat.js";
import { forgetDrafts } from "./drafts.js";
import { hear, setLeaving } from "./link.js";
import { post } from "./record.js";
import { eraseInBrowser, inBrowser, mirror } from "./storage.js";

const me = window.summitOddsClass;
const badge = Object.assign(document.createElement("button"), { className: "site-member", ariaLive: "polite", textContent: me.name, onclick: askWho });

async function handOver() {
  setLeaving(true);
  const answer = await post("class/handover", {}).catch(() => null);
  setLeaving(Boolean(answer));
  if (answer) {
    forgetDrafts();
    location.assign(answer.next);
  }
  return Boolean(answer);
}

async function moveEarlierWork() {
  for (const [scope, alias] of me.earlier) {
    const { items } = inBrowser(scope);
    const owners = Object.keys(items).filter((key) => key.startsWith("class-member:"));
    // After a restore, an earlier release could give one number to two learners.
    if (!Object.keys(items).length || (owners.length && !owners.includes(`class-member:${alias}`))) continue;
    for (const key of owners) delete items[key];
    mirror((await post("class/earlier", items)).items);
    eraseInBrowser(scope);
  }
}

addEventListener("summit-odds-hand-over", askWho);
watchSeat(handOver);
document.querySelector(".site-header nav").prepend(badge);
hear(({ linked }) => {
  if (linked !== undefined) badge.textContent = linked ? me.name : `${me.name} (offline)`;
});
moveEarlierWork().catch(() => {}); // It stays here for the next page.
