import { accountsNamed } from "../ledger/accounts/named-accounts.js";
import type { Pocket } from "../ledger/balances/pocket.js";
import type { Books } from "../ledger/books.js";
import type { Finding } from "../ledger/faults/finding.js";
import { listOf } from "../saved/settings.js";
import type { Reading } from "../sources/reading.js";
import { LedgerError } from "../values/errors.js";
import { knownNames } from "../values/nearest.js";
import { overlaps, type Span } from "../values/spans.js";
import { nextStep } from "../values/step.js";
import { fold, quote } from "../values/text.js";
import { type Filters, rangeOf } from "./filters.js";

/** The days, accounts, currencies and files that a query is about. */
export interface Scope extends Span {
  /** 1 for each account that `account` and `exclude.account` select. */
  readonly accounts: Uint8Array;
  readonly files: ReadonlySet<Reading> | null;
  readonly hasCurrency: (currency: string) => boolean;
  /** The pockets that could hold a matching row, whatever their currency and days. */
  readonly pockets: readonly Pocket[];
}

export function accountsCalled(books: Pick<Books, "accounts">, name: string): number[] {
  const found = accountsNamed(books.accounts.list, name);
  if (found.length > 0) return found;
  const names = books.accounts.list.map((account) => account.name);
  throw new LedgerError(
    "NOT_FOUND",
    `No account is called ${quote(name)}. ${knownNames(name, names)}`,
    nextStep("See the accounts' names.", "overview", {}),
  );
}

export function findFile({ inputs: { files } }: Pick<Books, "inputs">, name: string): Reading {
  // macOS spells an accent in a file name as two characters, and a model as one.
  const found =
    files.find((file) => file.name === name) ?? files.find((file) => file.name.normalize() === name.normalize());
  if (found) return found;
  const names = files.map((file) => file.name);
  throw new LedgerError(
    "NOT_FOUND",
    `No file is called ${quote(name)}. ${knownNames(name, names)}`,
    nextStep("See the files' names.", "overview", { list: "files" }),
  );
}

export function scopeOf(books: Pick<Books, "inputs" | "accounts" | "pockets">, filters: Filters): Scope {
  const accounts = new Uint8Array(books.accounts.list.length).fill(filters.account === undefined ? 1 : 0);
  for (const name of listOf(filters.account)) for (const index of accountsCalled(books, name)) accounts[index] = 1;
  for (const name of listOf(filters.exclude?.account))
    for (const index of accountsCalled(books, name)) accounts[index] = 0;
  const files = filters.file === undefined ? null : new Set(listOf(filters.file).map((name) => findFile(books, name)));
  const currencies = new Set(listOf(filters.currency).map(fold));
  return {
    ...rangeOf(filters),
    accounts,
    files,
    hasCurrency: (currency) => currencies.size === 0 || currencies.has(fold(currency)),
    pockets: books.pockets.filter(
      ({ account, downloads }) => accounts[account] === 1 && (!files || downloads.some(({ file }) => files.has(file))),
    ),
  };
}

/** Tests whether a finding bears on what a query is about. */
export function concerns(scope: Scope): (finding: Finding) => boolean {
  const accounts = new Set(
    scope.pockets.filter(({ currency }) => scope.hasCurrency(currency)).map(({ account }) => account),
  );
  const files = scope.files && new Set([...scope.files].map(({ name }) => name));
  return (finding) => {
    if (!overlaps(finding, scope) || (finding.money && !scope.hasCurrency(finding.money.currency))) return false;
    if (files && finding.file !== undefined) return files.has(finding.file);
    return finding.accounts.length === 0 || finding.accounts.some((account) => accounts.has(account));
  };
}
