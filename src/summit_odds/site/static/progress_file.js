// A learner's progress as a file: written, checked, and merged with what is already here.
import { chooseAmong } from "./differences.js";
import { checked, KEY, merged } from "./records.js";
import { keys, read, readAll, writeAll } from "./storage.js";

export const LARGEST_FILE = 5_000_000;
const FORMAT = "summit-odds-progress";
const isString = (value) => typeof value === "string";

function soundRecord(key, text) {
  try {
    return KEY.test(key) ? checked(key, JSON.parse(text)) : undefined;
  } catch {} // The lesson itself reports a record that it can't read.
}

export function storedRecords() {
  return Object.fromEntries(keys().map((key) => [key, soundRecord(key, read(key))]).filter(([, record]) => record));
}

// `others` has all the rest as it is stored: games, scores, cards, and whatever can't be read.
export function parted(items) {
  const [records, others] = [{}, {}];
  for (const [key, text] of Object.entries(items)) {
    if (soundRecord(key, text)) records[key] = JSON.parse(text);
    else others[key] = text;
  }
  return { records, others };
}

export async function fileText(name, homework) {
  const { records, others } = parted(await readAll());
  return JSON.stringify({ format: FORMAT, version: 1, name, homework, records, kept: others });
}

export async function openFile(file) {
  if (file.size > LARGEST_FILE) throw new Error(`This file is too big: the limit is ${LARGEST_FILE / 1e6} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  let data;
  try {
    data = JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw new Error("This is not a progress file, or it is damaged: it can't be read as JSON.");
  }
  if (data?.format === "summit-odds-game") throw new Error("This is a saved game. Open it with Load in the game.");
  if (data?.format !== FORMAT) throw new Error("This is not a Summit Odds progress file.");
  if (data.version > 1) throw new Error("This file is from a newer Summit Odds. Update to open it.");
  if (data.version !== 1 || data.records?.constructor !== Object) throw new Error("This progress file is damaged.");
  const bad = Object.keys(data.records).find((key) => !checked(key, data.records[key]));
  if (bad !== undefined) throw new Error(`This progress file is damaged at "${bad.slice(0, 60)}".`);
  const kept = data.kept ?? {};
  if (kept.constructor !== Object || !Object.values(kept).every(isString)) throw new Error("This progress file is damaged.");
  return { records: data.records, others: kept };
}

// These go with a game, which may name its word list.
const FOLLOWERS = /^(words|replaced):/;

// Attempts and rolls from both sides are kept. Where only one can stand, ours does unless it is `taken`.
function compare({ records, others }, here, taken) {
  const [changes, differences] = [{}, []];
  function setAside(key, text) {
    let aside = `unreadable-${key.replace(/^unreadable-/, "")}`;
    while ((here[aside] ?? changes[aside] ?? text) !== text) aside += "+";
    changes[aside] = text;
  }
  for (const [key, theirs] of Object.entries(records)) {
    const ours = soundRecord(key, here[key]);
    if (!ours && key in here) setAside(key, here[key]);
    if (ours?.guess && theirs.guess && ours.guess !== theirs.guess) differences.push([key, here[key], JSON.stringify(theirs)]);
    const sides = taken.includes(key) ? [theirs, ours] : [ours, theirs];
    changes[key] = JSON.stringify(ours ? merged(key, ...sides) : theirs);
  }
  // The games go in last.
  for (const key of Object.keys(others).sort().reverse()) {
    const [text, game] = [others[key], key.replace(FOLLOWERS, "game:")];
    const follows = game !== key && game in others && others[game] !== here[game];
    if (!(key in here) || taken.includes(key) || (follows && (taken.includes(game) || !(game in here)))) changes[key] = text;
    else if (text === here[key] || follows) continue;
    else if (KEY.test(key) || key.startsWith("unreadable-")) setAside(key, text);
    else differences.push([key, here[key], text]);
  }
  return { changes, differences };
}

// Gives whether it will last, or null if the learner gave up.
export async function bringIn(work, source) {
  const { differences } = compare(work, await readAll(), []);
  const taken = differences.length ? await chooseAmong(differences, source) : [];
  return taken && writeAll(compare(work, await readAll(), taken).changes);
}
