import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { KIND } from "../ledger/kinds/kinds.js";
import { NO_ACCOUNT } from "../ledger/kinds/mentions.js";
import { COUNTED, REPEAT } from "../ledger/repeats/repeats.js";
import { listOf } from "../saved/settings.js";
import { isUnknownCurrency } from "../values/currencies.js";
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
  /** The transactions that match, in the ledger's order. */
  readonly entries: Uint32Array;
  /** How many other rows match. */
  readonly leftOut: Readonly<Record<LeftOutReason, number>>;
  /** Rows that match but for a currency filter, which nobody can tell that they fail. */
  readonly skippedUnknown: number;
}

export function select(books: Books, args: Filters, purpose: Purpose): Selection {
  return walk(books, args, purpose, "counted");
}

export function selectLeftOut(books: Books, args: Filters, purpose: Purpose, reason: LeftOutReason): Uint32Array {
  return walk(books, args, purpose, reason).entries;
}

const FATES = ["counted", ...LEFT_OUT_REASONS] as const;
const [KEPT, AS_REPEAT, AS_TRANSFER, AS_NOT_POSTED] = [0, 1, 2, 3];

function walk(books: Books, args: Filters, purpose: Purpose, wanted: (typeof FATES)[number]): Selection {
  const filters = filtersOf(args);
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
