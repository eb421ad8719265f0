// How a page's own scripts reach the record on the server. Cards and games go through their kernel.
import { addressOf } from "./link.js";

const UNREACHED = "The server is out of reach.";

async function ask(name, changes) {
  const body = changes && JSON.stringify(changes);
  // A learner's place is still sent if they leave the page at once.
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body, keepalive: body?.length < 10_000 };
  const response = await fetch(addressOf(name), changes && post).catch(() => null);
  if (!response?.ok) throw new Error({ 403: "Sign in again first.", 409: "Reload this page first.", 413: "It is too big." }[response?.status] ?? UNREACHED);
  return response.json();
}

export async function post(name, body) {
  const { error, ...answer } = await ask(name, body);
  if (error) throw new Error(error);
  return answer;
}

if (window.summitOddsRecord) Object.assign(window.summitOddsRecord, { load: () => ask("record"), store: (changes) => post("record", changes) });
