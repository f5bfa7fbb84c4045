import type { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { common } from "../../ledger/spans.js";
import { periodsIn, pocketsIn } from "../../query/coverage.js";
import { byCurrency } from "../../query/grouping.js";
import { pagedResult, summaryOf } from "../../query/page.js";
import { type Figure, makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import type { EntryList } from "../../query/select.js";
import { sourcesOf } from "../../query/sources.js";
import { type Caveat, caveatsOf } from "../../query/warnings.js";
import { percentOf } from "../../values/decimal.js";
import { invariant } from "../../values/errors.js";
import { parsePeriod } from "../../values/periods.js";
import { dimensionsOf, type Grouped, groupTotals, periodUnitOf, rowsAfter } from "./groups.js";
import type { comparisonSchema, statsSchema, TotalsArgs, TotalsResult } from "./schema.js";
import { statsOf } from "./stats.js";

interface Sum {
  readonly keys: readonly (string | null)[];
  readonly currency: string;
  readonly entries: EntryList;
  readonly previous: EntryList;
}

export function totals(books: Books, args: TotalsArgs): TotalsResult {
  const grouped = groupTotals(books, args);
  const { current, previous, groups } = grouped;
  const { selection, valuation } = current;
  const [rows, previousRows] = [current, previous].map(
    (side) => new Map(side ? byCurrency(side.valuation, side.selection.entries) : []),
  );
  const wholes = new Map([...rows].map(([currency, entries]) => [currency, valuation.sum(entries)]));
  if (!dimensionsOf(args).includes("tag"))
    invariant(
      groups.reduce((sum, group) => sum + group.total, 0n) ===
        [...wholes.values()].reduce((sum, total) => sum + total, 0n),
      "the groups add up to the whole",
    );

  const base = { ...selection.filters, convert_to: args.convert_to };
  const ofGroups = args.group_by === "none" ? base : { ...base, group_by: args.group_by, depth: args.depth };
  const ref = (query: object, group: Figure["group"], field: string, currency: string, value: string): string =>
    makeRef(books, { tool: "totals", query: { ...query }, group, field, currency, value });
  const keyOf = (keys: Sum["keys"]): Figure["group"] =>
    Array.isArray(args.group_by) && keys.length > 0 ? [...keys] : (keys[0] ?? null);

  const extras = (
    sum: Sum,
    query: object,
  ): { stats?: z.infer<typeof statsSchema>; comparison?: z.infer<typeof comparisonSchema> } => {
    const { currency, entries } = sum;
    const whole = wholes.get(currency) ?? 0n;
    const stats = args.stats
      ? { stats: statsOf(valuation, { entries, currency, whole, months: monthsOf(books, args, grouped, sum) }) }
      : {};
    if (!previous) return stats;
    const before = previous.valuation.sum(sum.previous);
    const change = valuation.sum(entries) - before;
    const value = valuation.format(before, currency);
    const comparison = {
      previous: value,
      previous_count: sum.previous.length,
      previous_ref: ref({ ...query, compare_to: args.compare_to }, keyOf(sum.keys), "previous", currency, value),
      change: valuation.format(change, currency),
      percent: percentOf(valuation.decimal(change), valuation.decimal(before)),
    };
    return { ...stats, comparison };
  };

  const summary = [...new Set([...rows.keys(), ...previousRows.keys()])].sort().map((currency) => {
    const entries = rows.get(currency) ?? [];
    const total = valuation.format(wholes.get(currency) ?? 0n, currency);
    const sum = { keys: [], currency, entries, previous: previousRows.get(currency) ?? [] };
    return {
      currency,
      total,
      count: entries.length,
      ref: ref(base, null, "total", currency, total),
      ...extras(sum, base),
    };
  });
  const withRemainder = (line: (typeof summary)[number], shown: number): TotalsResult["summary"][number] => {
    const { currency } = line;
    const later = groups.slice(shown).filter((group) => group.currency === currency).length;
    if (later === 0) return line;
    const rest = rowsAfter(books, groups, shown, rows.get(currency) ?? []);
    const total = valuation.format(valuation.sum(rest), currency);
    const query = { ...ofGroups, sort: args.sort, compare_to: args.compare_to, offset: shown };
    return {
      ...line,
      remainder: { total, count: rest.length, ref: ref(query, null, "remainder", currency, total), groups: later },
    };
  };
  const shown = summaryOf(books, summary);

  return pagedResult(books, frameOf(books, "totals", selection, { caveats: ownCaveats(books, args, grouped) }), args, {
    count: groups.length,
    itemAt(index) {
      const { keys, currency, entries, total: units } = groups[index];
      const total = valuation.format(units, currency);
      return {
        key: keyOf(keys),
        currency,
        total,
        count: entries.length,
        ...extras(groups[index], ofGroups),
        ...sourcesOf(books, entries),
        ref: ref(ofGroups, keyOf(keys), "total", currency, total),
      };
    },
    body: (page) => ({
      ...shown,
      summary: shown.summary.map((line) => withRemainder(line, args.offset + page.length)),
      groups: page,
    }),
  });
}

/** A group of one quarter is averaged over that quarter's months. */
function monthsOf(
  books: Books,
  args: TotalsArgs,
  { current: { selection } }: Grouped,
  { keys, currency }: Sum,
): number {
  let { scope } = selection;
  dimensionsOf(args).forEach((dimension, place) => {
    const days = periodUnitOf(dimension) && parsePeriod(keys[place] ?? "");
    if (days) scope = { ...scope, ...common(scope, days) };
  });
  return periodsIn("month", scope, pocketsIn(scope, currency, args.convert_to), books);
}

function ownCaveats(books: Books, args: TotalsArgs, { current, previous }: Grouped): Caveat[] {
  const caveats = current.valuation.rates.caveats;
  if (dimensionsOf(args).includes("tag"))
    caveats.push({
      code: "overlapping_groups",
      message:
        "A transaction with several tags is in each of their groups, so the groups may add up to more than the total.",
      next_step: "Take the overall total from summary.",
    });
  if (!previous) return caveats;
  const said = new Set(caveatsOf(books, current.selection).map(({ message }) => message));
  const compared = [...caveatsOf(books, previous.selection), ...previous.valuation.rates.caveats]
    .filter(({ code, message }) => code === "partial_coverage" || !said.has(message))
    .map((caveat) => ({ ...caveat, message: `In the range compared to: ${caveat.message}` }));
  return [...caveats, ...compared];
}
