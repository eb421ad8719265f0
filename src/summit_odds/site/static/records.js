// A learner's records, checked and merged as Python's exercises/records.py and merging.py do it.
// Both must pass tests/samples/record-cases.json.
export const KEY = /^progress:[\w-]{1,40}\/(question|prediction|experiment|exercise)\/[\p{L}\p{N}_-]{1,80}$/u;
const [LONGEST_RECORD, MOST_ATTEMPTS, LATEST_TIME] = [200_000, 200, 4e9];

const isText = (value) => typeof value === "string";
const isFlag = (value) => typeof value === "boolean";
const isCount = (value) => Number.isSafeInteger(value) && value >= 0 && value < 1e15;
const isTime = (value) => isCount(value) && value < LATEST_TIME;
const isTable = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const isTally = (value) => isTable(value) && Object.values(value).every(isCount);
const size = (tally) => Object.values(tally).reduce((a, b) => a + b, 0);

function added(tallies, sign = 1, start = {}) {
  const sum = new Map(Object.entries(start));
  for (const [outcome, count] of tallies.flatMap(Object.entries)) sum.set(outcome, (sum.get(outcome) ?? 0) + sign * count);
  return Object.fromEntries([...sum].filter(([, count]) => count));
}

const countsOf = (batches) => Object.values(batches).map((batch) => batch.counts);
const undated = (record) => added(countsOf(record.batches), -1, record.totals);
const isAttempt = ({ variant, id, typed, reason, verdict, misconception, time = 0, hints = 0, options = 0, reasons = 0 }) =>
  [variant, hints, options, reasons].every(isCount) && isTime(time) && [id, typed, reason, verdict, misconception].every(isText);
const areTimes = (times) => isTable(times) && Object.entries(times).every(([variant, time]) => /^[0-9]{1,3}$/.test(variant) && isTime(time));
const areGuessed = (values) => values.every((number) => Number.isFinite(number) && Math.abs(number) <= 1e9);
const isVote = ([number, { guess, value, hindsight }]) => /^[0-9]{1,3}$/.test(number) && isText(guess) && isFlag(hindsight) && areGuessed(value);

// The clock only weaves the two together. Each side keeps its own order, whatever its times.
function woven(ours, theirs) {
  const [left, right, both] = [[...ours], [...theirs], []];
  while (left.length && right.length) both.push(((right[0].time ?? 0) < (left[0].time ?? 0) ? right : left).shift());
  return [...both, ...left, ...right];
}

const earliest = (ours, theirs) => ({
  ...ours,
  ...Object.fromEntries(Object.entries(theirs).map(([variant, time]) => [variant, Math.min(time, ours[variant] ?? time)])),
});

const KINDS = {
  question: {
    blank: { variant: 0, hints: 0, solution_seen: false, attempts: [], hint_times: {}, solution_times: {} },
    isSound: (r) =>
      [r.variant, r.hints].every(isCount) && isFlag(r.solution_seen) && r.attempts.every(isAttempt) &&
      [r.hint_times, r.solution_times].every(areTimes),
    merged(ours, theirs) {
      const known = new Set(ours.attempts.map((attempt) => attempt.id));
      const attempts = woven(ours.attempts, theirs.attempts.filter((attempt) => !known.has(attempt.id)));
      const lead = theirs.variant - ours.variant || theirs.solution_seen - ours.solution_seen || theirs.hints - ours.hints;
      return {
        ...(lead > 0 ? theirs : ours),
        attempts: attempts.slice(0, MOST_ATTEMPTS),
        hint_times: earliest(ours.hint_times, theirs.hint_times),
        solution_times: earliest(ours.solution_times, theirs.solution_times),
      };
    },
  },
  prediction: {
    blank: { guess: "", value: [], reason: "", skipped: false, revealed: false, skips_undone: 0, hindsight: false, votes: {} },
    isSound: (r) =>
      [r.guess, r.reason].every(isText) && [r.skipped, r.revealed, r.hindsight].every(isFlag) && isCount(r.skips_undone) &&
      areGuessed(r.value) && isTable(r.votes) && Object.entries(r.votes).every(isVote),
    merged(ours, theirs) {
      const lead = theirs.skips_undone - ours.skips_undone || theirs.skipped - ours.skipped;
      const { skipped, skips_undone } = lead > 0 ? theirs : ours;
      return { ...(ours.guess ? ours : theirs), skipped, skips_undone, votes: { ...theirs.votes, ...ours.votes }, revealed: ours.revealed || theirs.revealed };
    },
  },
  experiment: {
    blank: { counts: {}, totals: {}, path: [], batches: {} },
    isSound: (r) =>
      [r.counts, r.totals].every(isTally) && isTable(r.batches) &&
      Object.values(r.batches).every((batch) => isTime(batch.time) && isTally(batch.counts)) && isTally(undated(r)) &&
      r.path.every((point) => point.length === 2 && point.every(isCount) && point[0] > 0 && point[1] <= point[0]),
    merged(ours, theirs) {
      const larger = ([name, batch]) => !Object.hasOwn(ours.batches, name) || size(batch.counts) > size(ours.batches[name].counts);
      const batches = { ...ours.batches, ...Object.fromEntries(Object.entries(theirs.batches).filter(larger)) };
      const earlier = size(undated(theirs)) > size(undated(ours)) ? theirs : ours;
      const onShow = size(ours.totals) > size(theirs.totals) ? ours : theirs;
      return { ...onShow, totals: added(countsOf(batches), 1, undated(earlier)), batches };
    },
  },
};
KINDS.exercise = KINDS.question;

// The record with any missing part filled in, or undefined if it is damaged or newer.
export function checked(key, record) {
  try {
    const { blank, isSound } = KINDS[key.match(KEY)[1]];
    const { second_guess, second_value = [], ...whole } = { ...blank, ...record };
    if (second_guess || second_value.length) whole.votes = { 2: { guess: second_guess, value: second_value, hindsight: false } };
    return record.version === 1 && JSON.stringify(record).length <= LONGEST_RECORD && isSound(whole) ? whole : undefined;
  } catch {
    return undefined;
  }
}

export const merged = (key, ours, theirs) => KINDS[key.match(KEY)[1]].merged(checked(key, ours), checked(key, theirs));

// How a question stands, from best to worst.
export const STATES = ["right first time", "right with help", "not yet"];
const [FIRST_TIME, WITH_HELP, NOT_YET] = STATES;

// Whether a choice's every other option, or every other reason, had been ruled out.
function isLastLeft(attempt, tries) {
  const ruledOut = (verdict, part) => new Set(tries.filter((each) => each.verdict === verdict).map((each) => each[part])).size;
  return ruledOut("wrong", "typed") + 1 === attempt.options || ruledOut("nearly", "reason") + 1 === attempt.reasons;
}

function earnedBy(record, attempt, earlier) {
  if (attempt.verdict !== "correct" || attempt.helped) return NOT_YET;
  const { variant, time = 0, hints = variant === record.variant ? record.hints : 0 } = attempt;
  const tries = earlier.filter((each) => each.variant === variant);
  if (record.solution_times[variant] < time || isLastLeft(attempt, tries)) return NOT_YET;
  return tries.length || hints || record.hint_times[variant] < Math.max(time, 1) ? WITH_HELP : FIRST_TIME;
}

// The state of a checked question record, by its best variant. With no record, it is "not yet".
export function stateOf(record) {
  const attempts = record?.attempts ?? [];
  const earned = attempts.map((attempt, n) => earnedBy(record, attempt, attempts.slice(0, n)));
  return STATES.find((state) => earned.includes(state)) ?? NOT_YET;
}

export const isSolved = (record) => stateOf(record) !== NOT_YET;
