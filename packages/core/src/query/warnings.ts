import { faultsOf } from "../ledger/audit/faults.js";
import { accountText, type Finding } from "../ledger/audit/finding.js";
import { coverageOf } from "../ledger/balances/coverage.js";
import type { Books } from "../ledger/books.js";
import { overlaps } from "../ledger/spans.js";
import { listOf } from "../saved/settings.js";
import { formatDay } from "../values/calendar.js";
import { groupBy } from "../values/collections.js";
import { isUnknownCurrency } from "../values/currencies.js";
import { knownNames } from "../values/nearest.js";
import { plural, quote } from "../values/text.js";
import type { Warning } from "../values/warning.js";
import { partlyCovered } from "./coverage.js";
import { doubtfulTransfers } from "./doubtful-transfers.js";
import { labelTests } from "./row-tests.js";
import { concerns, type Scope } from "./scope.js";
import type { Selection } from "./select.js";

const NAMES_SHOWN = 4;

/** A warning, and whether it makes the answer incomplete. */
export interface Caveat extends Warning {
  readonly incomplete?: boolean;
}

export function someOf(texts: readonly string[]): string {
  const more = texts.length - NAMES_SHOWN;
  return texts.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** One for each kind of fault, so that a thousand faults still leave room for the answer. */
export function faultCaveats(findings: readonly Finding[]): Caveat[] {
  return [...groupBy(findings, ({ kind, nextStep }) => `${kind}\n${nextStep}`).values()].map(([first, ...others]) => ({
    code: first.kind,
    message: first.message + (others.length > 0 ? ` check lists ${others.length} more like this.` : ""),
    next_step: first.nextStep,
    incomplete: first.severity === "error",
  }));
}

export function caveatsOf(books: Books, selection: Selection, faults?: readonly Finding[]): Caveat[] {
  const { scope } = selection;
  return [
    ...emptyFolder(books),
    ...faultCaveats(faults ?? faultsOf(books).filter(concerns(scope))),
    ...doubtfulTransfers(books, selection),
    ...unknownCurrencies(books, selection),
    ...partialCoverage(books, scope),
    ...readingDoubts(scope),
    ...unknownLabels(books, selection),
  ];
}

function emptyFolder({ files, passedOver }: Books): Caveat[] {
  if (files.length > 0) return [];
  const others = Object.entries(passedOver).map(([kind, count]) => `${count} ${quote(kind)}`);
  return [
    {
      code: "empty_folder",
      message: `The folder holds no CSV or TSV file.${others.length > 0 ? ` Passed over: ${someOf(others)}.` : ""}`,
      next_step:
        "Ask the user to download each account's transactions from their bank as CSV and put the files in the folder, unedited. Subfolders are read only with --recursive.",
    },
  ];
}

function unknownCurrencies(books: Books, { scope, skippedUnknown }: Selection): Caveat[] {
  const pockets = scope.pockets.filter(
    ({ currency }) => isUnknownCurrency(currency) && (skippedUnknown > 0 || scope.hasCurrency(currency)),
  );
  if (pockets.length === 0) return [];
  const names = someOf(pockets.map(({ account }) => accountText(books, account)));
  const effect =
    skippedUnknown > 0
      ? `the currency filter skipped ${plural(skippedUnknown, "row")} that may belong`
      : "each is summed apart from all else";
  return [
    {
      code: "unknown_currency",
      message: `No currency is known for ${names}, so ${effect}.`,
      next_step:
        "Ask the user which currency it is. Save it with configure, as currency for the whole folder or in an accounts entry, or start the server with --currency.",
      incomplete: skippedUnknown > 0,
    },
  ];
}

function partialCoverage(books: Books, scope: Scope): Caveat[] {
  const coverage = coverageOf(books);
  const pockets = scope.pockets.filter(({ currency }) => scope.hasCurrency(currency));
  // Holes have warnings of their own.
  const short = partlyCovered(books, pockets, scope).filter(
    (account) =>
      (scope.firstDay > -Infinity && coverage[account].firstDay > scope.firstDay) ||
      (scope.lastDay < Infinity && coverage[account].lastDay < scope.lastDay) ||
      !overlaps(coverage[account], scope),
  );
  if (short.length === 0) return [];
  const spans = short.map((account) => {
    const { firstDay, lastDay } = coverage[account];
    return `${accountText(books, account)} (${formatDay(firstDay)} to ${formatDay(lastDay)})`;
  });
  return [
    {
      code: "partial_coverage",
      message: `The exports do not cover the whole range for ${someOf(spans)}.`,
      next_step: "Tell the user which days the figures cover. Exports for the other days can be added to the folder.",
    },
  ];
}

function readingDoubts(scope: Scope): Caveat[] {
  const parts = scope.pockets.flatMap((pocket) => pocket.parts).filter((part) => overlaps(part, scope));
  const files = [...new Set(parts.map(({ file }) => file))].filter((file) => scope.files?.has(file) ?? true);
  const warnings = files.flatMap((file) => file.warnings);
  return [...groupBy(warnings, ({ code }) => code).values()].map(([first, ...others]) => ({
    ...first,
    message:
      first.message +
      (others.length > 0 ? ` There ${others.length === 1 ? "is" : "are"} ${others.length} more like this.` : ""),
  }));
}

/** An answer of nothing is often a name that is slightly off. */
function unknownLabels(books: Books, { filters, entries: found }: Selection): Caveat[] {
  if (found.length > 0 && !filters.exclude && ![filters.category, filters.payee, filters.tag].some(Array.isArray))
    return [];
  const { labels } = books;
  const all = books.repeats.original;
  const valuesOf = {
    category: (entry: number) => labels.category(entry) ?? [],
    payee: (entry: number) => labels.payee(entry) ?? [],
    tag: (entry: number) => labels.tags(entry),
  };
  const unknown = (name: string, field: string, known: Iterable<string>): Caveat => ({
    code: "unknown_name",
    message: `No transaction has the ${field} ${quote(name)}. ${knownNames(name, known)}`,
    next_step: "Use a name that is listed, or search with text.",
  });
  const ofLabels = (["category", "payee", "tag"] as const).flatMap((field) => {
    const name = [...listOf(filters[field]), ...listOf(filters.exclude?.[field])].find(
      (asked) => asked !== null && !all.some(labelTests(books, { [field]: asked })[0]),
    );
    return name ? [unknown(name, field, [...all].flatMap(valuesOf[field]))] : [];
  });
  const currency = listOf(filters.currency).find(
    (asked) => !books.currencies.some((code) => code.toUpperCase() === asked.toUpperCase()),
  );
  return currency === undefined ? ofLabels : [...ofLabels, unknown(currency, "currency", books.currencies)];
}
