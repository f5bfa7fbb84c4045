import type { Books } from "../../ledger/books.js";
import type { Entries, Entry } from "../../ledger/entries.js";
import { faultsOf } from "../../ledger/faults/faults.js";
import { NOT_POSTED } from "../../ledger/repeats/repeats.js";
import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { add, compareDecimals, type Decimal, subtract, unitsAt, ZERO } from "../../values/decimal.js";
import type { Clearing } from "./clearing.js";

const ACROSS_DAYS = 10;
const MAX_OF_A_KIND = 3;
// Among many rows, some two or three add up to any difference by chance.
const ROWS_FOR_PAIRS = 300;
const ROWS_FOR_TRIPLES = 40;

/** Each way in which rows can make up a difference: its kind, and the reason that is shown. */
const CAUSES = {
  extraRow: ["not_on_statement", "This row makes up the difference: it may not be on the statement."],
  openRow: ["across_date", "This row is not cleared and makes up the difference: it may be on the statement."],
  lastRows: ["across_date", "These last rows make up the difference: the statement may close before them."],
  nextRows: ["across_date", "These next rows make up the difference: the statement may include them."],
  pendingRow: ["not_posted", "This row was pending when it was exported, and makes up the difference."],
  flippedRow: ["flipped_sign", "With its sign flipped, this row makes up the difference."],
  severalRows: [
    "several_rows",
    "These rows together make up the difference: they may not be on the statement. It may be chance.",
  ],
} as const;

export interface Suspect {
  readonly kind: string;
  readonly reason: string;
  readonly rows: readonly Entry[];
}

/** Why a statement might not tie, the likeliest first. */
export function findSuspects(books: Books, clearing: Clearing, balance: Decimal): Suspect[] {
  const { pocket, day, statementBalance } = clearing;
  const difference = subtract(statementBalance, balance);
  const flipped = "The statement balance ties with its sign flipped. A card's debt is negative.";
  const suspects =
    add(statementBalance, balance).units === 0n ? [{ kind: "flipped_sign", reason: flipped, rows: [] }] : [];

  // An opening balance that the user gave after a hole has made up for it.
  const since =
    compareDecimals(pocket.start?.offset ?? ZERO, pocket.checkpoints[0].offset) === 0 ? -Infinity : clearing.firstDay;
  const faults = faultsOf(books).filter(
    ({ accounts, firstDay, severity }) =>
      severity === "error" &&
      firstDay <= day &&
      firstDay >= since &&
      (accounts.length === 0 || accounts.includes(pocket.account)),
  );
  const breaks = faults.filter(({ kind, money }) => kind === "balance_break" && money?.currency === pocket.currency);
  const explains = breaks.reduce((left, { money }) => subtract(left, money?.amount ?? ZERO), difference).units === 0n;
  const holes = (explains ? breaks : faults).slice(0, MAX_OF_A_KIND).map(({ kind, message, rows = [] }) => ({
    kind: kind === "balance_break" || kind === "gap" ? "missing_export" : kind,
    reason: message,
    rows,
  }));
  const ended = `The last exported row is of ${formatDay(pocket.lastDay)}, so later ones may be missing.`;
  const beyond = day > pocket.lastDay ? [{ kind: "missing_export", reason: ended, rows: [] }] : [];
  const { single, several } = byRows(books, clearing, difference);
  return explains ? [...suspects, ...holes, ...single] : [...suspects, ...single, ...holes, ...several, ...beyond];
}

function byRows(
  books: Pick<Books, "entries" | "repeats">,
  { cleared, open, day, pocket }: Clearing,
  difference: Decimal,
): { single: Suspect[]; several: Suspect[] } {
  const { entries } = books;
  const step = 10n ** BigInt(Math.max(0, difference.scale - entries.scale));
  if (difference.units % step !== 0n) return { single: [], several: [] };
  const missing = unitsAt(difference, Math.max(difference.scale, entries.scale)) / step;
  const latestFirst = cleared.toReversed();
  const near = open.filter((entry) => entries.booked[entry] <= day + ACROSS_DAYS);
  const pending = pocket.downloads.flatMap((download) =>
    download.rows.notPosted
      ? [...download.entries].filter((entry) => books.repeats.standing[entry] === NOT_POSTED)
      : [],
  );
  const each = (cause: keyof typeof CAUSES, lists: readonly (readonly Entry[])[]): Suspect[] =>
    lists.slice(0, MAX_OF_A_KIND).map((rows) => ({ kind: CAUSES[cause][0], reason: CAUSES[cause][1], rows }));
  const ones = (rows: readonly Entry[], amount: bigint, times: bigint = 1n): Entry[][] =>
    rows.filter((entry) => entries.amount[entry] * times === amount).map((entry) => [entry]);
  const lastDays = latestFirst.filter((entry) => entries.booked[entry] > day - ACROSS_DAYS);
  const single = [
    ...each("extraRow", ones(latestFirst, -missing)),
    ...each("openRow", ones(near, missing)),
    ...each("lastRows", leadingRun(entries, lastDays, -missing)),
    ...each("nextRows", leadingRun(entries, near, missing)),
    ...each("pendingRow", ones(pending, missing)),
    ...each("flippedRow", ones(latestFirst, -missing, 2n)),
  ];
  const pairs = pairsOf(entries, latestFirst.slice(0, ROWS_FOR_PAIRS), -missing);
  const recent = latestFirst.slice(0, ROWS_FOR_TRIPLES);
  const triples = recent.flatMap((first, place) =>
    pairsOf(entries, recent.slice(place + 1), -missing - entries.amount[first]).map((pair) => [first, ...pair]),
  );
  return { single, several: single.length > 0 ? [] : each("severalRows", [...pairs, ...triples]) };
}

/** The first two or more rows, where they add up to `amount`. */
function leadingRun(entries: Entries, rows: readonly Entry[], amount: bigint): Entry[][] {
  let sum = 0n;
  const last = rows.findIndex((entry) => (sum += entries.amount[entry]) === amount);
  return last > 0 ? [rows.slice(0, last + 1)] : [];
}

function pairsOf(entries: Entries, rows: readonly Entry[], amount: bigint): Entry[][] {
  const placesOf = groupBy(rows.keys(), (place) => entries.amount[rows[place]]);
  return rows.flatMap((first, place) => {
    const other = placesOf.get(amount - entries.amount[first])?.find((later) => later > place);
    return other === undefined ? [] : [[first, rows[other]]];
  });
}
