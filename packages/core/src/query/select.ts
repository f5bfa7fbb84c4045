import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { KIND } from "../ledger/kinds/kinds.js";
import { NO_ACCOUNT } from "../ledger/moves/mentions.js";
import type { Posting } from "../ledger/postings/postings.js";
import { COUNTED, REPEAT } from "../ledger/repeats/repeats.js";
import { listOf } from "../saved/settings.js";
import { firstIndex, getOrAdd } from "../values/collections.js";
import { isUnknownCurrency } from "../values/currencies.js";
import { perObject } from "../values/lazy.js";
import type { Span } from "../values/spans.js";
import { markLasting } from "./blocks.js";
import { type Filters, filtersOf } from "./filters.js";
import { postingTests } from "./posting-tests.js";
import { type Scope, scopeOf } from "./scope.js";

export const LEFT_OUT_REASONS = ["repeats", "transfers", "not_posted"] as const;
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number];

/** Lists include transfers unless told otherwise, and sums leave them out. */
export type Use = "list" | "sum";

export interface Selection {
  readonly filters: Filters;
  readonly use: Use;
  readonly scope: Scope;
  /** The parts that match, in the ledger's order. Selections share it, so it is never changed. */
  readonly postings: Uint32Array;
  /** The transactions that those are parts of. */
  readonly entries: Uint32Array;
  /** How many other rows match. */
  readonly leftOut: Readonly<Record<LeftOutReason, number>>;
  /** Rows that match but for a currency filter, which nobody can tell that they fail. */
  readonly skippedUnknown: number;
}

export function select(books: Books, args: Filters, use: Use): Selection {
  const filters = filtersOf(args);
  const { from: _from, to: _to, ...others } = filters;
  if (Object.values(others).some((value) => value !== undefined)) return walk(books, filters, use, "counted");

  // Most calls ask only for a range, which is one stretch of the whole folder's selection.
  const scope = scopeOf(books, filters);
  const [start, end] = stretchOf(books, scope);
  const inRange = (fate: Fate): Uint32Array => {
    const all = wholeFolder(books, use, fate);
    const from = (posting: Posting): number => firstIndex(all.length, (place) => all[place] >= posting);
    return all.subarray(from(start), from(end));
  };
  const leftOut = {
    repeats: inRange("repeats").length,
    transfers: inRange("transfers").length,
    not_posted: inRange("not_posted").length,
  };
  const postings = inRange("counted");
  return { filters, use, scope, postings, entries: books.postings.entriesOf(postings), leftOut, skippedUnknown: 0 };
}

export function selectLeftOut(books: Books, args: Filters, use: Use, reason: LeftOutReason): Uint32Array {
  return walk(books, filtersOf(args), use, reason).postings;
}

function stretchOf({ entries, postings }: Pick<Books, "entries" | "postings">, { firstDay, lastDay }: Span): Posting[] {
  return [firstDay, lastDay + 1].map((day) => postings.firstOf(entries.firstFrom(day)));
}

const wholeSelections = perObject<Books, Map<string, Selection>>(() => new Map());

function wholeFolder(books: Books, use: Use, fate: Fate): Uint32Array {
  const of = (wanted: Fate): Selection =>
    getOrAdd(wholeSelections(books), `${use} ${wanted}`, () => {
      const selection = walk(books, {}, use, wanted);
      markLasting(selection.postings);
      return selection;
    });
  return fate !== "counted" && of("counted").leftOut[fate] === 0 ? new Uint32Array(0) : of(fate).postings;
}

const FATES = ["counted", ...LEFT_OUT_REASONS] as const;
type Fate = (typeof FATES)[number];
const [KEPT, AS_REPEAT, AS_TRANSFER, AS_NOT_POSTED] = [0, 1, 2, 3];

function walk(books: Books, filters: Filters, use: Use, wanted: Fate): Selection {
  const scope = scopeOf(books, filters);
  const { postings } = books;
  const [account, currency, { standing }] = [books.accounts.index, books.currencies.index, books.repeats];
  const tests = postingTests(books, filters, scope, use === "list");
  const keepsTransfer = transferTest(books, filters, scope, use);
  const hasCurrency = books.currencies.codes.map(scope.hasCurrency);
  const couldBe = !listOf(filters.currency).every(isUnknownCurrency);
  const isUnknown = books.currencies.codes.map((code) => couldBe && isUnknownCurrency(code));

  const [start, end] = stretchOf(books, scope);
  const [wantedFate, inScope, transfer] = [FATES.indexOf(wanted), scope.accounts, KIND.transfer];
  const found = new Uint32Array(end - start);
  const counts = new Uint32Array(FATES.length);
  let skippedUnknown = 0;
  parts: for (let posting = start; posting < end; posting++) {
    const entry = postings.entry[posting];
    if (inScope[account[entry]] === 0 || !(hasCurrency[currency[entry]] || isUnknown[currency[entry]])) continue;
    for (let test = 0; test < tests.length; test++) if (!tests[test](posting)) continue parts;
    let fate = KEPT;
    if (standing[entry] !== COUNTED) fate = standing[entry] === REPEAT ? AS_REPEAT : AS_NOT_POSTED;
    else if (postings.kind[posting] === transfer && !keepsTransfer(entry)) fate = AS_TRANSFER;
    if (!hasCurrency[currency[entry]]) skippedUnknown += fate === KEPT ? 1 : 0;
    else if (fate === wantedFate) found[counts[fate]++] = posting;
    else counts[fate]++;
  }
  const chosen = found.subarray(0, counts[wantedFate]);
  const leftOut = { repeats: counts[AS_REPEAT], transfers: counts[AS_TRANSFER], not_posted: counts[AS_NOT_POSTED] };
  return { filters, use, scope, postings: chosen, entries: postings.entriesOf(chosen), leftOut, skippedUnknown };
}

function transferTest(
  books: Pick<Books, "kinds">,
  filters: Filters,
  scope: Scope,
  use: Use,
): (entry: Entry) => boolean {
  if (filters.transfers) return () => filters.transfers === "include";
  if (use === "list" || listOf(filters.kind).includes("transfer")) return () => true;
  if (!scope.accounts.includes(0)) return () => false;
  // Seen from the chosen accounts, money that goes to any other has left.
  return (entry) => {
    const other = books.kinds.otherAccount(entry);
    return other !== NO_ACCOUNT && scope.accounts[other] === 0;
  };
}
