import type { Taxed } from "../../analysis/match/entry-tax.js";
import { asInvoiced, asPaid, type TaxShare } from "../../analysis/match/tax.js";
import type { BookEntry } from "../../analysis/match/register.js";
import type { Books } from "../../ledger/books.js";
import { rangeOf } from "../../query/filters.js";
import { fitting } from "../../query/page.js";
import { makeRef } from "../../query/ref.js";
import { invalidArgument } from "../../values/arguments.js";
import { groupBy } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { periodKey, periodOf } from "../../values/periods.js";
import { contains } from "../../values/spans.js";
import { nextStep, userStep } from "../../values/step.js";
import { compareText, fold, plural, quote } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import { type Matching, matchingOf } from "./matching.js";
import type { MatchResult, TaxQuery } from "./schema.js";
import { taxCaveats } from "./tax-caveats.js";

const TAX_SHARE = 0.3;

export interface TaxReport {
  readonly matching: Matching;
  /** By period, then currency. */
  readonly groups: readonly { readonly key: string; readonly currency: string; readonly shares: readonly TaxShare[] }[];
  readonly caveats: readonly Caveat[];
}

/** `from` and `to` choose the days on which tax counts, so a quarter's payments include those of older entries. */
export function taxReport(books: Books, query: TaxQuery): TaxReport {
  const { from: _from, to: _to, ...undated } = query;
  const matching = matchingOf(books, undated);
  const { register, files } = matching;
  requireTax(matching);
  const range = rangeOf(query);
  const isWanted = (entry: BookEntry): boolean =>
    fold(entry.party).includes(fold(query.party ?? "")) && entry.sightings.some(({ file }) => files.includes(file));
  const unsettled: BookEntry[] = [];
  const all = matching.matches.flatMap((match) => {
    const entriesOf = (items: typeof match.items): BookEntry[] =>
      items.map(({ index }) => register.entries[index]).filter(isWanted);
    if (query.tax_by === "invoice_date") return entriesOf(match.items).map(asInvoiced);
    const shares = match.items.length === 0 ? [] : asPaid(match, entriesOf(match.items), register.scale);
    const doubtful = match.outcome === "ambiguous" ? match.candidates : shares ? [] : [match];
    for (const { items, lines } of doubtful)
      if (lines.some(({ date }) => contains(range, date))) unsettled.push(...entriesOf(items));
    return shares ?? [];
  });
  const shares = all.filter(({ day }) => contains(range, day));
  const keyOf = ({ day }: TaxShare): string => periodKey(query.period, periodOf(query.period, day));
  const groups = [...groupBy(shares, (share) => `${keyOf(share)} ${share.entry.currencyLabel}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, own]) => ({ key: keyOf(own[0]), currency: own[0].entry.currencyLabel, shares: own }));
  return {
    matching,
    groups,
    caveats: taxCaveats([...new Set(shares.map(({ entry }) => entry))], [...new Set(unsettled)]),
  };
}

function requireTax({ files }: Matching): void {
  const untaxed = files.filter(
    ({ statements }) => !statements.some(({ rows }) => rows.tax ?? (rows.net && !rows.isAmountNet)),
  );
  if (untaxed.length === files.length)
    throw invalidArgument(
      `No column of ${quote(untaxed[0].name)} was found to hold amounts of tax, or amounts before tax.`,
      userStep(
        "If there is one, save it as tax or net in mapping.columns. Otherwise export the books with it: a rate alone is not used.",
        "import_csv",
        { file: untaxed[0].name },
      ),
    );
}

export function sumOfShares(shares: readonly TaxShare[], part: keyof Taxed, scale: number, currency: string): string {
  return formatMoney({ units: shares.reduce((sum, share) => sum + share[part], 0n), scale }, currency);
}

export function showTax(
  books: Books,
  query: TaxQuery,
): { body: Pick<MatchResult, "tax" | "tax_omitted">; caveats: readonly Caveat[] } {
  const { matching, groups, caveats } = taxReport(books, query);
  const lines = groups.map(({ key, currency, shares }) => {
    const [net, tax, gross] = (["net", "tax", "gross"] as const).map((part) =>
      sumOfShares(shares, part, matching.register.scale, currency),
    );
    return {
      key,
      currency,
      net,
      tax,
      gross,
      ref: makeRef(books, { tool: "match", query, group: key, field: "tax", currency, value: tax }),
    };
  });
  const tax = fitting(lines, books.inputs.maxResultBytes * TAX_SHARE);
  const omitted = lines.length - tax.length;
  if (omitted === 0) return { body: { tax }, caveats };
  const cut: Caveat = {
    code: "tax_cut",
    message: `There was no room for the last ${plural(omitted, "line")} of tax, from ${lines[tax.length].key}.`,
    step: nextStep("Ask again with a later from, or a longer period.", "match"),
    incomplete: true,
  };
  return { body: { tax, tax_omitted: omitted }, caveats: [cut, ...caveats] };
}
