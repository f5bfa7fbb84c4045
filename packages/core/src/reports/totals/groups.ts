import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { remembered } from "../../ledger/labels/label-text.js";
import { rangeOf } from "../../query/filters.js";
import { byCurrency, byPeriod } from "../../query/grouping.js";
import { type EntryList, select, type Selection } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { invalidArgument } from "../../values/arguments.js";
import { getOrAdd, groupBy } from "../../values/collections.js";
import { abs, compareUnits } from "../../values/decimal.js";
import { PERIOD_UNITS, periodKey, periodOf, type PeriodUnit } from "../../values/periods.js";
import { compareText } from "../../values/text.js";
import type { Dimension, TotalsArgs } from "./schema.js";

type Key = string | null;

export interface Group {
  readonly keys: readonly Key[];
  readonly currency: string;
  readonly entries: EntryList;
  readonly total: bigint;
  /** The same group in the range that is compared. */
  previous: EntryList;
}

export interface Side {
  readonly selection: Selection;
  readonly valuation: Valuation;
}

export interface Grouped {
  readonly current: Side;
  readonly previous: Side | null;
  /** In the order asked for. */
  readonly groups: readonly Group[];
}

export function dimensionsOf({ group_by }: TotalsArgs): Dimension[] {
  return group_by === "none" ? [] : Array.isArray(group_by) ? group_by : [group_by];
}

export function periodUnitOf(dimension: Dimension): PeriodUnit | undefined {
  return PERIOD_UNITS.find((unit) => unit === dimension);
}

export function groupTotals(books: Books, args: TotalsArgs): Grouped {
  const sideOf = (range: object): Side => {
    const selection = select(books, { ...args, ...range }, "sum");
    return { selection, valuation: new Valuation(books, selection.entries, args.convert_to) };
  };
  const current = sideOf({});
  const groups = groupsOf(books, args, current, () => 0);
  const previous = args.compare_to ? sideOf(args.compare_to) : null;
  if (previous) {
    const nameOf = ({ keys, currency }: Group): string => JSON.stringify([keys, currency]);
    const byName = new Map(groups.map((group) => [nameOf(group), group]));
    for (const earlier of groupsOf(books, args, previous, (unit) => periodShift(args, unit))) {
      const group = byName.get(nameOf(earlier));
      if (group) group.previous = earlier.entries;
      else groups.push({ ...earlier, entries: [], total: 0n, previous: earlier.entries });
    }
  }
  const direction = { key: 0, largest: -1, smallest: 1 }[args.sort];
  groups.sort(
    (a, b) =>
      (direction && direction * compareUnits(abs(a.total), abs(b.total))) ||
      compareKeys(a.keys, b.keys) ||
      compareText(a.currency, b.currency),
  );
  return { current, previous, groups };
}

/** The first period of one range is compared with the first of the other, and so on. */
function periodShift({ from, compare_to }: TotalsArgs, unit: PeriodUnit): number {
  if (from === undefined)
    throw invalidArgument(`To compare by ${unit}, give from as well, so that the two ranges line up.`);
  return periodOf(unit, rangeOf({ from }).firstDay) - periodOf(unit, rangeOf(compare_to ?? {}).firstDay);
}

function compareKeys(a: readonly Key[], b: readonly Key[]): number {
  for (let place = 0; place < a.length; place++) {
    const [one, other] = [a[place], b[place]];
    if (one !== other) return one === null ? 1 : other === null ? -1 : compareText(one, other);
  }
  return 0;
}

function groupsOf(books: Books, args: TotalsArgs, side: Side, shift: (unit: PeriodUnit) => number): Group[] {
  const splitters = dimensionsOf(args).map((dimension) => splitter(books, dimension, args.depth, shift));
  const groups: Group[] = [];
  const descend = (keys: Key[], list: EntryList): void => {
    if (keys.length < splitters.length)
      for (const [key, own] of splitters[keys.length](list)) descend([...keys, key], own);
    else
      for (const [currency, entries] of byCurrency(side.valuation, list))
        groups.push({ keys, currency, entries, total: side.valuation.sum(entries), previous: NONE });
  };
  descend([], side.selection.entries);
  return groups;
}

const NONE: EntryList = [];

type Splitter = (list: EntryList) => Iterable<readonly [Key, EntryList]>;

function splitter(
  books: Books,
  dimension: Dimension,
  depth: number | undefined,
  shift: (unit: PeriodUnit) => number,
): Splitter {
  const { labels, accounts, account } = books;
  const unit = periodUnitOf(dimension);
  if (unit) {
    const periods = shift(unit);
    return (list) => byPeriod(books, list, unit).map(([period, own]) => [periodKey(unit, period + periods), own]);
  }
  const rolledUp = remembered((name: Key) => name && name.split(":").slice(0, depth).join(":").trim());
  if (dimension === "payee") return (list) => groupBy(list, (entry) => labels.payee(entry));
  if (dimension === "account") return (list) => groupBy(list, (entry) => rolledUp(accounts[account[entry]].name));
  if (dimension === "category") return (list) => groupBy(list, (entry) => rolledUp(labels.category(entry)));
  return (list) => {
    const byTag = new Map<Key, Entry[]>();
    for (const entry of list) {
      const tags = labels.tags(entry);
      for (const tag of tags.length > 0 ? tags : [null]) getOrAdd(byTag, tag, () => []).push(entry);
    }
    return byTag;
  };
}

/** The rows of one currency that are in none of the first `count` groups. Tag groups overlap, so it is not a sum of groups. */
export function rowsAfter(books: Books, groups: readonly Group[], count: number, all: EntryList): Entry[] {
  const isShown = new Uint8Array(books.entries.length);
  for (const { entries } of groups.slice(0, count)) for (const entry of entries) isShown[entry] = 1;
  return Array.from(all).filter((entry) => isShown[entry] === 0);
}
