import { getOrAdd } from "../../values/collections.js";
import type { Entries, Entry } from "../entries.js";
import { bookedThrough } from "./pocket.js";

// How far the day of a row may be from its place in the bank's own order.
const REORDER_DAYS = 10;
const MAX_ENDS_TRIED = 16;
const MAX_BALANCES = 50;

/** Rows whose balances follow from one another, from the balance `before` them to the one `after`. */
export interface Run {
  readonly before: bigint;
  after: bigint;
  /** The first and the last of them that print a balance. */
  readonly first: Entry;
  last: Entry;
}

/** Where the running balance starts, and each place where it jumps: from the end of one run to the start of another. */
export interface Chain {
  readonly opening: Run;
  /** Where other balances start that run beside it, as a savings pot's does in its account's export. */
  readonly beside: readonly Run[];
  readonly jumps: readonly (readonly [Run, Run])[];
}

/**
 * Follows the printed balances through rows in booking order. It asks only that each run starts where some other
 * ends, not that it is the next in order, so a file that someone re-sorted is no break.
 */
export function followBalance(entries: Entries, rows: Uint32Array): Chain | null {
  const runs = findRuns(entries, rows);
  if (runs.length === 0) return null;
  const { starts, ends } = looseEnds(entries, runs);
  // An account that ends on the balance it began with leaves no end loose.
  if (starts.length === 0) return { opening: runs[0], beside: [], jumps: [] };
  const { beside, jumps } =
    starts.length <= MAX_BALANCES ? sideBySide(entries, rows, starts, ends) : { beside: [], jumps: [] };
  const inTurn = (): [Run, Run][] => starts.slice(1).map((start, place) => [ends[place], start]);
  return {
    opening: starts[0],
    beside,
    jumps: (beside.length > 0 ? jumps : inTurn()).filter(([from, to]) => from.after !== to.before),
  };
}

/** Tells the starts of further balances from the places where one of them jumps. */
function sideBySide(
  entries: Entries,
  rows: Uint32Array,
  starts: readonly Run[],
  ends: readonly Run[],
): { beside: Run[]; jumps: [Run, Run][] } {
  const { booked, download } = entries;
  const open = [...ends];
  const beside: Run[] = [];
  const jumps: [Run, Run][] = [];
  for (const start of starts.slice(1)) {
    const endedBy = (days: number): Run[] =>
      open.filter((end) => end !== start && booked[end.last] <= booked[start.first] + days);
    const day = bookedThrough(entries, rows, booked[start.first]).subarray(
      bookedThrough(entries, rows, booked[start.first] - 1).length,
    );
    const isOwnFile = (entry: Entry): boolean => download[entry] === download[start.first];
    const isOutside = (entry: Entry): boolean =>
      entries.sequence(entry) < entries.sequence(start.first) || entries.sequence(entry) > entries.sequence(start.last);
    // Money that goes to a pot is in the export twice: as it leaves one balance, and as it reaches the other.
    const isMirrored = day.some(
      (entry) => isOwnFile(entry) && isOutside(entry) && entries.amount[entry] === -entries.amount[start.first],
    );
    const takesTurns = !open.includes(start) && start.after !== 0n && endedBy(REORDER_DAYS).length === 0;
    const isInsideFile =
      starts.some((other) => other !== start && isOwnFile(other.first)) || beside.length > 0 || isMirrored;
    if (isMirrored ? endedBy(0).every((end) => isOwnFile(end.last)) : takesTurns && isInsideFile) beside.push(start);
    else jumps.push([open.splice(open.indexOf(endedBy(0).at(-1) ?? open[0]), 1)[0], start]);
  }
  return { beside, jumps };
}

function findRuns(entries: Entries, rows: Uint32Array): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  /** The sum of the rows since the last printed balance. */
  let unproved = 0n;
  const prove = (entry: Entry, balance: bigint): void => {
    const before = balance - unproved;
    unproved = 0n;
    if (run?.after !== before) runs.push((run = { before, after: balance, first: entry, last: entry }));
    run.after = balance;
    run.last = entry;
  };
  for (let start = 0, end = 0; start < rows.length; start = end) {
    end = bookedThrough(entries, rows, entries.booked[rows[start]]).length;
    const day = rows.subarray(start, end);
    const closing = dayEndBalance(entries, day, run && run.after + unproved);
    for (let place = start; place < end; place++) {
      const entry = rows[place];
      unproved += entries.amount[entry];
      const balance = closing ? undefined : entries.balance(entry);
      if (balance === undefined) continue;
      prove(entry, balance);
      const last = entries.balanceHoldsThrough(rows, place, end);
      if (run && last > place) [run.after, run.last] = [entries.balance(rows[last]) ?? 0n, rows[(place = last)]];
    }
    if (closing) prove(closing.entry, closing.balance);
  }
  return runs;
}

/** Some banks print only the day's closing balance: on every row of the day, or on one. */
function dayEndBalance(
  entries: Entries,
  day: Uint32Array,
  expectedOpening: bigint | undefined,
): { entry: Entry; balance: bigint } | null {
  let found: { entry: Entry; balance: bigint } | null = null;
  let [printed, sum, sumToLastPrinted] = [0, 0n, 0n];
  for (const entry of day) {
    const balance = entries.balance(entry);
    sum += entries.amount[entry];
    if (balance === undefined) continue;
    if (found && found.balance !== balance) return null;
    [found, sumToLastPrinted] = [{ entry, balance }, sum];
    printed++;
  }
  if (!found || day.length === 1) return null;
  if (expectedOpening !== undefined) return expectedOpening + sumToLastPrinted === found.balance ? null : found;
  return printed > 1 || found.entry === day[0] ? found : null;
}

function looseEnds(entries: Entries, runs: readonly Run[]): { starts: Run[]; ends: Run[] } {
  const taken = new Set<Run>();
  const passed = new Map<bigint, Run[]>();
  const unjoined = runs.filter((run) => {
    const before = passed.get(run.before)?.pop();
    if (before) taken.add(before);
    getOrAdd(passed, run.after, () => []).push(run);
    return !before;
  });
  for (const open of passed.values()) open.reverse();
  const starts = unjoined.filter((run) => {
    const open = passed.get(run.before) ?? [];
    const tried = open.slice(-MAX_ENDS_TRIED);
    const place = tried.findLastIndex((other) => other !== run && mayPrecede(entries, runs, other, run));
    if (place === -1) return true;
    taken.add(open.splice(open.length - tried.length + place, 1)[0]);
    return false;
  });
  return { starts, ends: runs.filter((run) => !taken.has(run)) };
}

/** Whether `later`, by its days, may still come straight before `run` in the bank's order. */
function mayPrecede(entries: Entries, runs: readonly Run[], later: Run, run: Run): boolean {
  const [end, start] = [later.last, run.first];
  const days = entries.booked[end] - entries.booked[start];
  if (days <= 0) return true;
  if (entries.download[end] === entries.download[start] && Math.abs(entries.index[end] - entries.index[start]) === 1)
    return true;
  // A wallet that opens and closes on zero must not hide a break by closing the circle.
  return days <= REORDER_DAYS && !(run === runs[0] && later === runs[runs.length - 1]);
}
