import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { KIND } from "../ledger/kinds/kinds.js";
import { isOneOf, isWithin, remembered, searchable } from "../ledger/labels/label-text.js";
import { fullText } from "../ledger/row-text.js";
import { sizeTest } from "../ledger/size-range.js";
import { listOf } from "../saved/settings.js";
import type { Filters } from "./filters.js";
import type { Scope } from "./scope.js";

export type RowTest = (entry: Entry) => boolean;

/** One test for each filter but the days, accounts, currency and transfers, the cheapest first. */
export function rowTests(books: Books, filters: Filters, scope: Scope): RowTest[] {
  const { entries, kinds } = books;
  const tests: RowTest[] = [];
  const sign = filters.direction === "in" ? 1 : -1;
  if (filters.direction) tests.push((entry) => entries.sign[entry] === sign);
  if (filters.kind !== undefined) {
    const wanted = listOf(filters.kind).flatMap((kind) =>
      kind === "spending" ? [KIND.spending, KIND.refund] : KIND[kind],
    );
    const mask = wanted.reduce((bits, kind) => bits | (1 << kind), 0);
    tests.push((entry) => ((1 << kinds.kind[entry]) & mask) !== 0);
  }
  if (scope.files) {
    const isSighted = new Uint8Array(entries.length);
    for (const part of entries.parts)
      if (scope.files.has(part.file)) for (const entry of part.entries) isSighted[books.repeats.original[entry]] = 1;
    tests.push((entry) => isSighted[entry] === 1);
  }
  if (filters.min_amount !== undefined || filters.max_amount !== undefined) tests.push(sizeTest(entries, filters));
  if (filters.reconciled !== undefined) tests.push((entry) => books.reconciled().has(entry) === filters.reconciled);
  const excluded = labelTests(books, filters.exclude ?? {});
  return [
    ...tests,
    ...labelTests(books, filters),
    ...excluded.map(
      (test): RowTest =>
        (entry) =>
          !test(entry),
    ),
  ];
}

export function labelTests(books: Books, filters: Pick<Filters, "category" | "payee" | "tag" | "text">): RowTest[] {
  const { entries, labels } = books;
  const tests: RowTest[] = [];
  if (filters.category !== undefined) {
    const isWanted = isWithin(listOf(filters.category));
    tests.push((entry) => isWanted(labels.category(entry)));
  }
  if (filters.tag !== undefined) {
    const isWanted = isOneOf(listOf(filters.tag));
    tests.push((entry) => (labels.tags(entry).length === 0 ? isWanted(null) : labels.tags(entry).some(isWanted)));
  }
  if (filters.payee !== undefined) {
    const isWanted = isOneOf(listOf(filters.payee));
    tests.push((entry) => isWanted(labels.payee(entry)));
  }
  if (filters.text !== undefined) {
    const phrases = listOf(filters.text).map(searchable);
    const holdsOne = (text: string): boolean => phrases.some((phrase) => text.includes(phrase));
    const inPayee = remembered((payee: string | null) => holdsOne(searchable(payee ?? "")));
    tests.push(
      (entry) =>
        holdsOne(searchable(fullText(entries.file(entry).rows, entries.index[entry]))) || inPayee(labels.payee(entry)),
    );
  }
  return tests;
}
