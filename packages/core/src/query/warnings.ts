import { coverageOf } from "../ledger/balances/coverage.js";
import type { Books } from "../ledger/books.js";
import { faultsOf } from "../ledger/faults/faults.js";
import { accountText, type Finding } from "../ledger/faults/finding.js";
import type { Posting } from "../ledger/postings/postings.js";
import { listOf } from "../saved/settings.js";
import type { Reading } from "../sources/reading.js";
import { formatDay } from "../values/calendar.js";
import { groupBy } from "../values/collections.js";
import { isUnknownCurrency } from "../values/currencies.js";
import { knownNames } from "../values/nearest.js";
import { daysIn, overlaps } from "../values/spans.js";
import { nextStep, userStep } from "../values/step.js";
import { plural, quote } from "../values/text.js";
import type { Caveat } from "../values/warning.js";
import { partlyCovered, silentStretches } from "./coverage.js";
import { doubtfulTransfers } from "./doubtful-transfers.js";
import { labelTests } from "./posting-tests.js";
import { concerns, type Scope } from "./scope.js";
import type { Selection } from "./select.js";

const NAMES_SHOWN = 4;

export function someOf(texts: readonly string[]): string {
  const more = texts.length - NAMES_SHOWN;
  return texts.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** One for each kind of fault, so that a thousand faults still leave room for the answer. */
export function faultCaveats(findings: readonly Finding[]): Caveat[] {
  return [...groupBy(findings, ({ kind, step }) => `${kind}\n${step.reason}`).values()].map(([first, ...others]) => ({
    code: first.kind,
    message: first.message + (others.length > 0 ? ` check lists ${others.length} more like this.` : ""),
    step: first.step,
    incomplete: first.severity === "error",
  }));
}

export function caveatsOf(books: Books, selection: Selection, faults?: readonly Finding[]): Caveat[] {
  const { scope } = selection;
  return [
    ...emptyFolder(books),
    ...listsOfEntries(scope),
    ...faultCaveats(faults ?? faultsOf(books).filter(concerns(scope))),
    ...doubtfulTransfers(books, selection),
    ...unknownCurrencies(books, selection),
    ...partialCoverage(books, scope),
    ...silentAccounts(books, scope),
    ...readingDoubts(scope),
    ...unknownLabels(books, selection),
  ];
}

function emptyFolder({ inputs: { files, passedOver } }: Pick<Books, "inputs">): Caveat[] {
  if (files.length > 0) return [];
  const others = Object.entries(passedOver).map(([kind, count]) => `${count} ${quote(kind)}`);
  return [
    {
      code: "empty_folder",
      message: `The folder holds no bank export.${others.length > 0 ? ` Passed over: ${someOf(others)}.` : ""}`,
      step: userStep(
        "Download each account's transactions from the bank, as CSV, OFX, CAMT, MT940, QIF, Excel or PDF, and put the files in the folder, unedited. Subfolders are read only with --recursive.",
      ),
    },
  ];
}

/** A sum of nothing over a list of invoices would read as nothing earned. */
function listsOfEntries({ files }: Scope): Caveat[] {
  const file = [...(files ?? [])].find(({ role }) => role === "receivables" || role === "payables");
  if (!file) return [];
  return [
    {
      code: "not_a_bank_file",
      message: `${quote(file.name)} is a list of ${file.role === "receivables" ? "invoices" : "bills"}. Its rows are not bank transactions, so none of them is counted here: match reads it.`,
      step: nextStep("See what was paid and what is open. tax_by adds sums for each period.", "match", {
        file: file.name,
      }),
      incomplete: true,
    },
  ];
}

function unknownCurrencies(books: Pick<Books, "accounts">, { scope, skippedUnknown }: Selection): Caveat[] {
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
      step: userStep(
        "Say which currency it is: as currency for the whole folder, or in an accounts entry.",
        "configure",
      ),
      incomplete: skippedUnknown > 0,
    },
  ];
}

function partialCoverage(books: Pick<Books, "entries" | "accounts" | "pockets">, scope: Scope): Caveat[] {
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
      step: userStep("The figures cover only those days. Exports for the others can be added to the folder."),
    },
  ];
}

function silentAccounts(books: Pick<Books, "entries" | "accounts" | "pockets">, scope: Scope): Caveat[] {
  const spans = silentStretches(books, scope)
    .sort((a, b) => daysIn(b) - daysIn(a))
    .map(
      ({ account, firstDay, lastDay }) =>
        `${accountText(books, account)} from ${formatDay(firstDay)} to ${formatDay(lastDay)}`,
    );
  if (spans.length === 0) return [];
  return [
    {
      code: "partial_coverage",
      message: `An export may be missing: there is no row of ${someOf(spans)}, which is longer than it is known to be quiet.`,
      step: userStep(
        "If such an account was in use on those days, add its export of them. Otherwise the figures are whole.",
      ),
    },
  ];
}

function readingDoubts(scope: Scope): Caveat[] {
  const downloads = scope.pockets.flatMap((pocket) => pocket.downloads).filter((download) => overlaps(download, scope));
  const files = [...new Set(downloads.map(({ file }) => file))].filter((file) => scope.files?.has(file) ?? true);
  const ended = new Set(files.flatMap(({ hasLastLineEnd, layoutId }) => (hasLastLineEnd ? layoutId : [])));
  const unended = ({ name, hasLastLineEnd, layoutId, rowErrorCount }: Reading): Caveat[] =>
    hasLastLineEnd === false && rowErrorCount === 0 && ended.has(layoutId)
      ? [
          {
            code: "may_be_cut",
            message: `${quote(name)} has no line end after its last row, unlike others of its layout, so it may be cut short.`,
            step: nextStep("If the download had not finished, ask again when it has; otherwise nothing is wrong."),
          },
        ]
      : [];
  const warnings = files.flatMap((file) => (file.warnings.length > 0 ? file.warnings : unended(file)));
  return [...groupBy(warnings, ({ code }) => code).values()].map(([first, ...others]) => ({
    ...first,
    message:
      first.message +
      (others.length > 0 ? ` There ${others.length === 1 ? "is" : "are"} ${others.length} more like this.` : ""),
  }));
}

/** An answer of nothing is often a name that is slightly off. */
function unknownLabels(
  books: Pick<Books, "entries" | "currencies" | "repeats" | "postings">,
  { filters, entries: found }: Selection,
): Caveat[] {
  if (
    found.length > 0 &&
    !filters.exclude &&
    ![filters.category, filters.purpose, filters.payee, filters.tag].some(Array.isArray)
  )
    return [];
  const { postings } = books;
  const all = Array.from(postings.entry.keys());
  const valuesOf = {
    category: (posting: Posting) => postings.category(posting) ?? [],
    purpose: (posting: Posting) => postings.purpose(posting) ?? [],
    payee: (posting: Posting) => postings.payee(posting) ?? [],
    tag: (posting: Posting) => postings.tags(posting),
  };
  const unknown = (name: string, field: string, known: Iterable<string>): Caveat => ({
    code: "unknown_name",
    message: `No transaction has the ${field} ${quote(name)}. ${knownNames(name, known)}`,
    step: nextStep("Use a name that is listed, or search with text."),
  });
  const ofLabels = (["category", "purpose", "payee", "tag"] as const).flatMap((field) => {
    const name = [...listOf(filters[field]), ...listOf(filters.exclude?.[field])].find(
      (asked) => asked !== null && !all.some(labelTests(books, { [field]: asked })[0]),
    );
    return name ? [unknown(name, field, all.flatMap(valuesOf[field]))] : [];
  });
  const currency = listOf(filters.currency).find(
    (asked) => !books.currencies.codes.some((code) => code.toUpperCase() === asked.toUpperCase()),
  );
  return currency === undefined ? ofLabels : [...ofLabels, unknown(currency, "currency", books.currencies.codes)];
}
