import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { KIND } from "../ledger/kinds/kinds.js";
import { NO_ACCOUNT } from "../ledger/kinds/mentions.js";
import { COUNTED, REPEAT } from "../ledger/repeats/repeats.js";
import { listOf } from "../saved/settings.js";
import { firstIndex, getOrAdd } from "../values/collections.js";
import { isUnknownCurrency } from "../values/currencies.js";
import { perObject } from "../values/lazy.js";
import { type Filters, filtersOf } from "./filters.js";
import { rowTests } from "./row-tests.js";
import { type Scope, scopeOf } from "./scope.js";

export type EntryList = Uint32Array | readonly Entry[];

export const LEFT_OUT_REASONS = ["repeats", "transfers", "not_posted"] as const;
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number];

/** Lists include transfers unless told otherwise, and sums leave them out. */
export type Purpose = "list" | "sum";

export interface Selection {
  readonly filters: Filters;
  readonly purpose: Purpose;
  readonly scope: Scope;
  /** The transactions that match, in the ledger's order. Selections share it, so it is never changed. */
  readonly entries: Uint32Array;
  /** How many other rows match. */
  readonly leftOut: Readonly<Record<LeftOutReason, number>>;
  /** Rows that match but for a currency filter, which nobody can tell that they fail. */
  readonly skippedUnknown: number;
}

export function select(books: Books, args: Filters, purpose: Purpose): Selection {
  const filters = filtersOf(args);
  const { from: _from, to: _to, ...others } = filters;
  if (Object.values(others).some((value) => value !== undefined)) return walk(books, filters, purpose, "counted");
  // Most calls ask only for a range, which is one stretch of the whole folder's selection.
  const scope = scopeOf(books, filters);
  const [start, end] = [books.entries.firstFrom(scope.firstDay), books.entries.firstFrom(scope.lastDay + 1)];
  const inRange = (fate: Fate): Uint32Array => {
    const all = wholeFolder(books, purpose, fate);
    const from = (entry: Entry): number => firstIndex(all.length, (place) => all[place] >= entry);
    return all.subarray(from(start), from(end));
  };
  const leftOut = {
    repeats: inRange("repeats").length,
    transfers: inRange("transfers").length,
    not_posted: inRange("not_posted").length,
  };
  return { filters, purpose, scope, entries: inRange("counted"), leftOut, skippedUnknown: 0 };
}

export function selectLeftOut(books: Books, args: Filters, purpose: Purpose, reason: LeftOutReason): Uint32Array {
  return walk(books, filtersOf(args), purpose, reason).entries;
}

const wholeSelections = perObject<Books, Map<string, Selection>>(() => new Map());

function wholeFolder(books: Books, purpose: Purpose, fate: Fate): Uint32Array {
  const of = (wanted: Fate): Selection =>
    getOrAdd(wholeSelections(books), `${purpose} ${wanted}`, () => walk(books, {}, purpose, wanted));
  return fate !== "counted" && of("counted").leftOut[fate] === 0 ? new Uint32Array(0) : of(fate).entries;
}

const FATES = ["counted", ...LEFT_OUT_REASONS] as const;
type Fate = (typeof FATES)[number];
const [KEPT, AS_REPEAT, AS_TRANSFER, AS_NOT_POSTED] = [0, 1, 2, 3];

function walk(books: Books, filters: Filters, purpose: Purpose, wanted: Fate): Selection {
  const scope = scopeOf(books, filters);
  const { entries, account, currency } = books;
  const { standing, original } = books.repeats;
  const { kind } = books.kinds;
  const tests = rowTests(books, filters, scope);
  const keepsTransfer = transferTest(books, filters, scope, purpose);
  const hasCurrency = books.currencies.map(scope.hasCurrency);
  const couldBe = !listOf(filters.currency).every(isUnknownCurrency);
  const isUnknown = books.currencies.map((code) => couldBe && isUnknownCurrency(code));

  const [start, end] = [entries.firstFrom(scope.firstDay), entries.firstFrom(scope.lastDay + 1)];
  const [wantedFate, inScope, transfer] = [FATES.indexOf(wanted), scope.accounts, KIND.transfer];
  const found = new Uint32Array(end - start);
  const counts = new Uint32Array(FATES.length);
  let skippedUnknown = 0;
  rows: for (let entry = start; entry < end; entry++) {
    if (inScope[account[entry]] === 0 || !(hasCurrency[currency[entry]] || isUnknown[currency[entry]])) continue;
    for (let test = 0; test < tests.length; test++) if (!tests[test](original[entry])) continue rows;
    let fate = KEPT;
    if (standing[entry] !== COUNTED) fate = standing[entry] === REPEAT ? AS_REPEAT : AS_NOT_POSTED;
    else if (kind[entry] === transfer && !keepsTransfer(entry)) fate = AS_TRANSFER;
    if (!hasCurrency[currency[entry]]) skippedUnknown += fate === KEPT ? 1 : 0;
    else if (fate === wantedFate) found[counts[fate]++] = entry;
    else counts[fate]++;
  }
  return {
    filters,
    purpose,
    scope,
    entries: found.subarray(0, counts[wantedFate]),
    leftOut: { repeats: counts[AS_REPEAT], transfers: counts[AS_TRANSFER], not_posted: counts[AS_NOT_POSTED] },
    skippedUnknown,
  };
}

function transferTest(books: Books, filters: Filters, scope: Scope, purpose: Purpose): (entry: Entry) => boolean {
  if (filters.transfers) return () => filters.transfers === "include";
  if (purpose === "list" || listOf(filters.kind).includes("transfer")) return () => true;
  if (!scope.accounts.includes(0)) return () => false;
  // Seen from the chosen accounts, money that goes to any other has left.
  return (entry) => {
    const other = books.kinds.otherAccount(entry);
    return other !== NO_ACCOUNT && scope.accounts[other] === 0;
  };
}
