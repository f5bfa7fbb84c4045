import { issuedRows } from "../../analysis/match/book-rows.js";
import type { Match } from "../../analysis/match/engine/types.js";
import type { BookEntry } from "../../analysis/match/register.js";
import { differenceOf, headingOf } from "../../analysis/match/standing.js";
import type { Books } from "../../ledger/books.js";
import { RateLog } from "../../query/rate-log.js";
import { someOf } from "../../query/warnings.js";
import { formatDay } from "../../values/calendar.js";
import { hull } from "../../values/spans.js";
import { nextStep, userStep } from "../../values/step.js";
import { plural, quote } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import type { Matching } from "./matching.js";
import { pricesUsed } from "./prices-used.js";

/** What could make this matching wrong, beside the faults of the bank's exports. */
export function matchCaveats(books: Pick<Books, "ids" | "prices">, matching: Matching): Caveat[] {
  const withEntries = matching.matches.filter(({ items }) => items.length > 0);
  const entriesOf = (matches: readonly Match[]): BookEntry[] =>
    matches.flatMap(({ items }) => items.map(({ index }) => matching.register.entries[index]));
  const entries = entriesOf(withEntries);
  return [
    ...unreadRows(matching),
    ...voidRows(matching),
    ...repeatedRows(entries),
    ...beforeTheExports(
      matching,
      entriesOf(withEntries.filter((match) => headingOf(match) === "open" && !match.decision)),
    ),
    ...assumedCurrency(entries),
    ...priceCaveats(books, matching),
    ...staleDecisions(matching),
    ...overtakenDecisions(books, matching),
    ...matching.files.flatMap(({ warnings }) => warnings).slice(0, 4),
  ];
}

export const named = (entries: readonly { reference: string; party: string }[]): string =>
  someOf(entries.map(({ reference, party }) => quote(reference || party)));

function priceCaveats(books: Pick<Books, "prices">, { matches }: Matching): Caveat[] {
  const log = new RateLog(books.prices);
  // What the user has called settled needs no price.
  const valued = matches
    .filter(({ outcome, items }) => outcome === "ambiguous" || items.length > 0)
    .filter((match) => headingOf(match) !== null || differenceOf(match) !== null);
  pricesUsed(
    log,
    valued.flatMap((match) => (match.outcome === "ambiguous" ? match.candidates : [match])),
  );
  return log.caveats;
}

function unreadRows({ files }: Matching): Caveat[] {
  return files
    .filter(({ rowErrorCount }) => rowErrorCount > 0)
    .slice(0, 4)
    .map(({ name, rowErrorCount, rowErrors: [first] }) => ({
      code: "row_error",
      message: `${plural(rowErrorCount, "row")} of ${quote(name)} could not be read, from line ${first.line}: ${first.message}`,
      step: userStep("Export the books again, or correct those lines.", "import_csv", { file: name }),
      incomplete: true,
    }));
}

function voidRows({ files }: Matching): Caveat[] {
  const count = files
    .flatMap(({ statements }) => statements)
    .reduce((sum, { rows }) => sum + rows.length - issuedRows(rows).length, 0);
  if (count === 0) return [];
  const message = `Left out as draft, void or cancelled: ${plural(count, "row")} of the books.`;
  return [
    { code: "void_entries", message, step: nextStep("Nothing needs doing, unless those are expected to be paid.") },
  ];
}

function repeatedRows(entries: readonly BookEntry[]): Caveat[] {
  const repeated = entries.filter(
    ({ sightings }) => new Set(sightings.map(({ file }) => file)).size < sightings.length,
  );
  if (repeated.length === 0) return [];
  return [
    {
      code: "repeated_entry",
      message: `Rows with the same reference, party, date and amount are counted once: ${named(repeated)}.`,
      step: userStep(
        "That is right where a total is printed on each line of an invoice. If they are separate amounts, export one row for each invoice.",
      ),
    },
  ];
}

function beforeTheExports({ selection }: Matching, open: readonly BookEntry[]): Caveat[] {
  const { firstDay } = hull(selection.scope.pockets.flatMap(({ downloads }) => downloads));
  const early = open.filter(({ date, due }) => (due ?? date) < firstDay);
  if (early.length === 0) return [];
  const when =
    firstDay === Infinity ? "No bank export has been read" : `The bank's exports start on ${formatDay(firstDay)}`;
  return [
    {
      code: "before_exports",
      message: `${when}, so entries that were due earlier may have been paid unseen: ${named(early)}.`,
      step: userStep("Add the bank's exports of that time, or leave those entries out with from."),
      incomplete: true,
    },
  ];
}

function assumedCurrency(entries: readonly BookEntry[]): Caveat[] {
  const entry = entries.find(({ isCurrencyAssumed, currency }) => isCurrencyAssumed && currency !== null);
  const unknown = entries.find(({ currency }) => currency === null);
  if (!entry && !unknown) return [];
  const effect = entry
    ? `it is taken to be the bank's, ${entry.currency}`
    : "their amounts are compared with lines in any currency";
  return [
    {
      code: entry ? "assumed_currency" : "unknown_currency",
      message: `The books name no currency, so ${effect}.`,
      step: userStep("Say which currency it is, as default_currency in the file's mapping.", "import_csv"),
    },
  ];
}

function staleDecisions({ stale }: Matching): Caveat[] {
  if (stale.length === 0) return [];
  return [
    {
      code: "stale_decision",
      message: `Not applied: ${plural(stale.length, "saved decision")}, listed in stale_decisions. ${stale[0].why}`,
      step: userStep(
        "Look at what is now made of those rows. Save a new decision, and take the old one back with remove.",
        "match",
      ),
    },
  ];
}

function overtakenDecisions(books: Pick<Books, "ids">, { overtaken }: Matching): Caveat[] {
  if (overtaken.length === 0) return [];
  const pairs = overtaken.map(({ item, line }) => `${named([item])} by ${books.ids.of(line.index)}`);
  return [
    {
      code: "decision_overtaken",
      message: `Saved decisions leave entries open that a later transaction may have paid: ${someOf(pairs)}.`,
      step: userStep("Look at those rows again. Save a new decision, or take the old one back with remove.", "match"),
      incomplete: true,
    },
  ];
}
