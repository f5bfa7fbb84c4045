import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { KIND } from "../ledger/kinds/kinds.js";
import { isOneOf, isWithin, remembered, searchable } from "../ledger/labels/label-text.js";
import type { Posting } from "../ledger/postings/postings.js";
import { inVocabulary } from "../ledger/purposes/choices.js";
import { sizeTest } from "../ledger/size-range.js";
import { listOf } from "../saved/settings.js";
import type { Filters } from "./filters.js";
import type { Scope } from "./scope.js";

type Test = (posting: Posting) => boolean;

/**
 * One test for each filter but the days, accounts, currency and transfers, the cheapest first.
 * With `showsRows`, a size may be the bank's as well as a part's.
 */
export function postingTests(
  books: Pick<Books, "entries" | "repeats" | "postings" | "reconciled">,
  filters: Filters,
  scope: Scope,
  showsRows: boolean,
): Test[] {
  const { entries, postings, repeats } = books;
  const original = (posting: Posting): Entry => repeats.original[postings.entry[posting]];
  const tests: Test[] = [];
  const sign = filters.direction === "in" ? 1 : -1;
  if (filters.direction) tests.push((posting) => postings.sign[posting] === sign);
  if (filters.kind !== undefined) {
    const wanted = listOf(filters.kind).flatMap((kind) =>
      kind === "spending" ? [KIND.spending, KIND.refund] : KIND[kind],
    );
    const mask = wanted.reduce((bits, kind) => bits | (1 << kind), 0);
    tests.push((posting) => ((1 << postings.kind[posting]) & mask) !== 0);
  }
  if (scope.files) {
    const isSighted = new Uint8Array(entries.length);
    for (const download of entries.downloads)
      if (scope.files.has(download.file)) for (const entry of download.entries) isSighted[repeats.original[entry]] = 1;
    tests.push((posting) => isSighted[original(posting)] === 1);
  }
  if (filters.min_amount !== undefined || filters.max_amount !== undefined) {
    const [ofPart, ofRow] = [postings, entries].map((columns) => sizeTest(columns, entries.scale, filters));
    tests.push((posting) => ofPart(posting) || (showsRows && ofRow(postings.entry[posting])));
  }
  if (filters.reconciled !== undefined)
    tests.push((posting) => books.reconciled().has(original(posting)) === filters.reconciled);
  const excluded = labelTests(books, filters.exclude ?? {}).map((test) => (posting: Posting) => !test(posting));
  return [...tests, ...labelTests(books, filters), ...excluded];
}

export function labelTests(
  { entries, postings, repeats }: Pick<Books, "entries" | "repeats" | "postings">,
  filters: Pick<Filters, "category" | "purpose" | "payee" | "tag" | "text">,
): Test[] {
  const tests: Test[] = [];
  if (filters.category !== undefined) {
    const isWanted = isWithin(listOf(filters.category));
    tests.push((posting) => isWanted(postings.category(posting)));
  }
  if (filters.tag !== undefined) {
    const isWanted = isOneOf(listOf(filters.tag));
    tests.push((posting) =>
      postings.tags(posting).length === 0 ? isWanted(null) : postings.tags(posting).some(isWanted),
    );
  }
  if (filters.purpose !== undefined) {
    const isWanted = isWithin(listOf(filters.purpose).map((name) => name && inVocabulary(name)));
    tests.push((posting) => isWanted(postings.purpose(posting)));
  }
  if (filters.payee !== undefined) {
    const isWanted = isOneOf(listOf(filters.payee));
    tests.push((posting) => isWanted(postings.payee(posting)));
  }
  if (filters.text !== undefined) {
    const phrases = listOf(filters.text).map(searchable);
    const holdsOne = (text: string): boolean => phrases.some((phrase) => text.includes(phrase));
    const inPayee = remembered((payee: string | null) => holdsOne(searchable(payee ?? "")));
    const textOf = (posting: Posting): string => entries.fullText(repeats.original[postings.entry[posting]]);
    tests.push((posting) => holdsOne(searchable(textOf(posting))) || inPayee(postings.payee(posting)));
  }
  return tests;
}
