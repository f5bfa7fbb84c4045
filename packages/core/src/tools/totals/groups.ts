import type { Books } from "../../ledger/books.js";
import { remembered } from "../../ledger/labels/label-text.js";
import type { Posting } from "../../ledger/postings/postings.js";
import { rangeOf } from "../../query/filters.js";
import { byPeriod } from "../../query/grouping.js";
import { select, type Selection } from "../../query/select.js";
import { Valuation } from "../../query/valuation.js";
import { invalidArgument } from "../../values/arguments.js";
import { getOrAdd, groupBy, type IndexList } from "../../values/collections.js";
import { placesOf } from "../../values/currencies.js";
import { abs, compareUnits, divide, unitsAt, whole } from "../../values/decimal.js";
import { PERIOD_UNITS, periodKey, periodOf, type PeriodUnit } from "../../values/periods.js";
import { compareText } from "../../values/text.js";
import { type ComparedRange, comparedRange } from "./compared-range.js";
import type { Dimension, TotalsArgs } from "./schema.js";

type Key = string | null;

export interface Group {
  readonly keys: readonly Key[];
  readonly currency: string;
  readonly postings: IndexList;
  readonly total: bigint;
  /** The same group in the range that is compared. */
  previous: IndexList;
}

export interface Range {
  readonly selection: Selection;
  readonly valuation: Valuation;
  /** Where its figures are averages. */
  readonly periods?: number;
}

export function figureOf({ valuation, periods }: Range, postings: IndexList, currency: string): bigint {
  const sum = valuation.decimal(valuation.sum(postings));
  return periods ? unitsAt(divide(sum, whole(periods), Math.min(sum.scale, placesOf(currency))), sum.scale) : sum.units;
}

export interface Grouped {
  readonly current: Range;
  readonly previous: Range | null;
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
  const sideOf = ({ periods, ...range }: ComparedRange): Range => {
    const selection = select(books, { ...args, ...range }, "sum");
    return { selection, periods, valuation: new Valuation(books, selection.postings, args.convert_to) };
  };
  const current = sideOf({});
  const groups = groupsOf(books, args, current, () => 0);
  const previous = args.compare_to ? sideOf(comparedRange(books, args)) : null;
  if (previous) {
    const nameOf = ({ keys, currency }: Group): string => JSON.stringify([keys, currency]);
    const byName = new Map(groups.map((group) => [nameOf(group), group]));
    for (const earlier of groupsOf(books, args, previous, (unit) => periodShift(args, unit))) {
      const group = byName.get(nameOf(earlier));
      if (group) group.previous = earlier.postings;
      else groups.push({ ...earlier, postings: [], total: 0n, previous: earlier.postings });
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

function groupsOf(
  books: Pick<Books, "entries" | "accounts" | "postings">,
  args: TotalsArgs,
  side: Range,
  shift: (unit: PeriodUnit) => number,
): Group[] {
  const splitters = dimensionsOf(args).map((dimension) => splitter(books, dimension, args.depth, shift));
  const groups: Group[] = [];
  const descend = (keys: Key[], list: IndexList): void => {
    if (keys.length < splitters.length)
      for (const [key, own] of splitters[keys.length](list)) descend([...keys, key], own);
    else
      for (const [currency, postings] of side.valuation.byCurrency(list))
        groups.push({ keys, currency, postings, total: side.valuation.sum(postings), previous: NONE });
  };
  descend([], side.selection.postings);
  return groups;
}

const NONE: IndexList = [];

type Splitter = (list: IndexList) => Iterable<readonly [Key, IndexList]>;

function splitter(
  books: Pick<Books, "entries" | "accounts" | "postings">,
  dimension: Dimension,
  depth: number | undefined,
  shift: (unit: PeriodUnit) => number,
): Splitter {
  const { postings, accounts } = books;
  const unit = periodUnitOf(dimension);
  if (unit) {
    const periods = shift(unit);
    return (list) => byPeriod(books, list, unit).map(([period, own]) => [periodKey(unit, period + periods), own]);
  }
  const rolledUp = remembered((name: Key) => name && name.split(":").slice(0, depth).join(":").trim());
  if (dimension === "payee") return (list) => groupBy(list, (posting) => postings.payee(posting));
  if (dimension === "account")
    return (list) => groupBy(list, (posting) => rolledUp(accounts.of(postings.entry[posting]).name));
  if (dimension === "purpose") return (list) => groupBy(list, (posting) => rolledUp(postings.purpose(posting)));
  if (dimension === "category") return (list) => groupBy(list, (posting) => rolledUp(postings.category(posting)));
  return (list) => {
    const byTag = new Map<Key, Posting[]>();
    for (const posting of list) {
      const tags = postings.tags(posting);
      for (const tag of tags.length > 0 ? tags : [null]) getOrAdd(byTag, tag, () => []).push(posting);
    }
    return byTag;
  };
}

/** The rows of one currency that are in none of the first `count` groups. Tag groups overlap, so it is not a sum of groups. */
export function rowsAfter(
  books: Pick<Books, "postings">,
  groups: readonly Group[],
  count: number,
  all: IndexList,
): Posting[] {
  const isShown = new Uint8Array(books.postings.length);
  for (const { postings } of groups.slice(0, count)) for (const posting of postings) isShown[posting] = 1;
  return Array.from(all).filter((posting) => isShown[posting] === 0);
}
