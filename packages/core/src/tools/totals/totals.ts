import type { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { periodsIn, pocketsIn } from "../../query/coverage.js";
import { pagedResult, summaryOf } from "../../query/page.js";
import { type Figure, makeFirstFormRef, makeRef } from "../../query/ref.js";
import { frameOf } from "../../query/result.js";
import { sourcesOf } from "../../query/sources.js";
import { caveatsOf } from "../../query/warnings.js";
import type { IndexList } from "../../values/collections.js";
import { percentOf } from "../../values/decimal.js";
import { invariant } from "../../values/errors.js";
import { parsePeriod } from "../../values/periods.js";
import { common } from "../../values/spans.js";
import { nextStep } from "../../values/step.js";
import type { Caveat } from "../../values/warning.js";
import { PURPOSES } from "../../words/purposes/vocabulary.js";
import { defineQuery } from "../tool.js";
import { explainTotals } from "./explain-totals.js";
import { dimensionsOf, figureOf, type Grouped, groupTotals, periodUnitOf, rowsAfter } from "./groups.js";
import {
  type comparisonSchema,
  type statsSchema,
  type TotalsArgs,
  totalsInput,
  totalsOutput,
  type TotalsResult,
} from "./schema.js";
import { statsOf } from "./stats.js";
import { unplacedIn } from "./unplaced.js";

interface Sum {
  readonly keys: readonly (string | null)[];
  readonly currency: string;
  readonly postings: IndexList;
  readonly previous: IndexList;
}

export const totalsTool = defineQuery({
  name: "totals",
  title: "Sums by purpose, category, payee, month and more",
  description: `Sums and counts the transactions that match the filters, whole or in groups. Use it for:
- "how much did I spend on X, and how often?" (purpose, category, or text for a shop)
- "where did March go?" (kind: spending, group_by: purpose, sort: largest); say how much is unplaced
- "top ten merchants" or "my most expensive month" (kind: spending, group_by: payee or month, sort: largest, limit); the summary has the remainder
- "in an average month", "per visit", "what share?" (stats: true; no grouping is needed, and empty months count)
- "this quarter against last" or "against a usual month" (from, to, compare_to); a positive percent means that the size grew
- "what did each client pay?" (kind: income, group_by: payee)
- "what was my profit?" (category: the income and cost categories together, and no kind)
- "how much did I move into savings?" (account, kind: transfer); that is net of withdrawals unless direction: in
For spending give kind: spending, which is net of refunds; spending is negative. Transfers between the user's own accounts are otherwise left out. category is each bank's or the user's own word, listed by overview. purpose is filled with no setup: ${PURPOSES.join(", ")}.`,
  input: totalsInput,
  output: totalsOutput,
  run: (args, { books }) => totals(books, args),
  explain: explainTotals,
});

function totals(books: Books, args: TotalsArgs): TotalsResult {
  const grouped = groupTotals(books, args);
  const { current, previous, groups } = grouped;
  const { selection, valuation } = current;
  const [rows, previousRows] = [current, previous].map(
    (side) => new Map(side ? side.valuation.byCurrency(side.selection.postings) : []),
  );
  const wholes = new Map([...rows].map(([currency, postings]) => [currency, valuation.sum(postings)]));
  if (!dimensionsOf(args).includes("tag"))
    invariant(
      groups.reduce((sum, group) => sum + group.total, 0n) ===
        [...wholes.values()].reduce((sum, total) => sum + total, 0n),
      "the groups add up to the whole",
    );

  const countOf = (list: IndexList): number => books.postings.entriesOf(list).length;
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
    const { currency, postings } = sum;
    const whole = wholes.get(currency) ?? 0n;
    const stats = args.stats
      ? {
          stats: statsOf(valuation, {
            postings,
            count: countOf(postings),
            currency,
            whole,
            months: monthsOf(books, args, grouped, sum),
          }),
        }
      : {};
    if (!previous) return stats;
    const before = figureOf(previous, sum.previous, currency);
    const change = valuation.sum(postings) - before;
    const value = valuation.format(before, currency);
    const comparison = {
      previous: value,
      previous_count: countOf(sum.previous),
      previous_ref: makeFirstFormRef(books, {
        tool: "totals",
        query: { ...query, compare_to: args.compare_to },
        group: keyOf(sum.keys),
        field: "previous",
        currency,
        value,
      }),
      ...(previous.periods && { periods: previous.periods }),
      change: valuation.format(change, currency),
      percent: percentOf(valuation.decimal(change), valuation.decimal(before)),
    };
    return { ...stats, comparison };
  };

  const unplaced = unplacedIn(books, args, selection.filters);
  const summary = [...new Set([...rows.keys(), ...previousRows.keys()])].sort().map((currency) => {
    const postings = rows.get(currency) ?? [];
    const total = valuation.format(wholes.get(currency) ?? 0n, currency);
    const sum = { keys: [], currency, postings, previous: previousRows.get(currency) ?? [] };
    return {
      currency,
      total,
      count: countOf(postings),
      ref: ref(base, null, "total", currency, total),
      ...extras(sum, base),
      ...(unplaced && { unplaced: unplaced.sumIn(currency) }),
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
      remainder: { total, count: countOf(rest), ref: ref(query, null, "remainder", currency, total), groups: later },
    };
  };
  const shown = summaryOf(books, summary);

  const caveats = [...ownCaveats(books, args, grouped), ...(unplaced?.caveats ?? [])];
  return pagedResult(books, frameOf(books, "totals", selection, { caveats }), args, {
    count: groups.length,
    itemAt(index) {
      const { keys, currency, postings, total: units } = groups[index];
      const total = valuation.format(units, currency);
      return {
        key: keyOf(keys),
        currency,
        total,
        count: countOf(postings),
        ...extras(groups[index], ofGroups),
        ...sourcesOf(books, postings),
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
      step: nextStep("Take the overall total from summary."),
    });
  if (!previous) return caveats;
  const said = new Set(caveatsOf(books, current.selection).map(({ message }) => message));
  const compared = [...caveatsOf(books, previous.selection), ...previous.valuation.rates.caveats]
    .filter(({ code, message }) => code === "partial_coverage" || !said.has(message))
    .map((caveat) => ({ ...caveat, message: `In the range compared to: ${caveat.message}` }));
  return [...caveats, ...compared];
}
