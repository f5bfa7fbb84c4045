import type { Item, Match, Pairing } from "../../analysis/match/engine/types.js";
import type { DecidedMatch } from "../../analysis/match/saved-decisions.js";
import { currencyOf, daysLate, differenceOf } from "../../analysis/match/standing.js";
import type { Books } from "../../ledger/books.js";
import { fitting } from "../../query/page.js";
import { makeRef } from "../../query/ref.js";
import { transactionOf } from "../../query/transaction.js";
import { formatDay } from "../../values/calendar.js";
import { formatMoney } from "../../values/currencies.js";
import { clip } from "../../values/text.js";
import type { Matching } from "./matching.js";
import type { MatchQuery, ShownMatch, ShownPairing } from "./schema.js";

// One match must fit in a result beside the summary, however many rows it has.
const ROWS_SHARE = 0.2;
const CANDIDATES_SHARE = 0.15;

/** Finds a match again from its first row. */
export function keyOf(books: Pick<Books, "ids">, { register }: Matching, { items, lines }: Match): string {
  if (items.length === 0) return books.ids.of(lines[0].index);
  return register.entries[items.reduce((first, { index }) => Math.min(first, index), Infinity)].id;
}

export function showMatch(
  books: Books,
  matching: Matching,
  { file, account, as_of }: MatchQuery,
  match: DecidedMatch,
): ShownMatch {
  const { outcome, candidates, decision } = match;
  const currency = currencyOf(matching.register, match);
  const units = differenceOf(match);
  const value = units === null ? null : formatMoney({ units, scale: matching.register.scale }, currency ?? "");
  const candidateBytes = books.inputs.maxResultBytes * CANDIDATES_SHARE;
  const shown = fitting(
    lazily(candidates, (candidate) => showPairing(books, matching, candidate, candidateBytes / 2)),
    candidateBytes,
  );
  const figure = { tool: "match", query: { file, account, as_of }, field: "difference", currency, value };
  return {
    outcome,
    difference: value,
    currency,
    days_late: daysLate(match, matching.asOf),
    ...showPairing(
      books,
      matching,
      match,
      books.inputs.maxResultBytes * (shown.length > 0 ? CANDIDATES_SHARE : ROWS_SHARE),
    ),
    ...(shown.length > 0 || outcome === "ambiguous" ? { candidates: shown } : {}),
    ...(shown.length < candidates.length ? { candidates_omitted: candidates.length - shown.length } : {}),
    ...(decision ? { decision: { id: decision.id, reason: clip(decision.reason) } } : {}),
    ref: value === null ? null : makeRef(books, { ...figure, group: keyOf(books, matching, match) }),
  };
}

function showPairing(
  books: Books,
  matching: Matching,
  { items, lines, evidence }: Pairing,
  bytes: number,
): ShownPairing {
  const inOrder = <Row extends { index: number }>(rows: readonly Row[]): Row[] =>
    rows.toSorted((a, b) => a.index - b.index);
  const entries = fitting(
    lazily(inOrder(items), (item) => showEntry(matching, item)),
    bytes,
  );
  const transactions = fitting(
    lazily(inOrder(lines), ({ index }) => transactionOf(books, index)),
    bytes,
  );
  return {
    entries,
    ...(entries.length < items.length ? { entries_omitted: items.length - entries.length } : {}),
    transactions,
    ...(transactions.length < lines.length ? { transactions_omitted: lines.length - transactions.length } : {}),
    evidence: [...evidence],
  };
}

export function showEntry({ register, files }: Matching, { index }: Item): ShownPairing["entries"][number] {
  const { id, reference, party, date, due, amount, currencyLabel, note, sightings } = register.entries[index];
  const { file, rows, index: at } = sightings.find((sighting) => files.includes(sighting.file)) ?? sightings[0];
  return {
    id,
    reference: clip(reference),
    party: clip(party),
    date: formatDay(date),
    due: due === null ? null : formatDay(due),
    amount: formatMoney({ units: amount, scale: register.scale }, currencyLabel),
    currency: currencyLabel,
    note: note === "" ? null : clip(note),
    source: { file: file.name, row: rows.row[at], line: rows.line[at] },
  };
}

function* lazily<From, To>(values: readonly From[], convert: (value: From) => To): Generator<To> {
  for (const value of values) yield convert(value);
}
