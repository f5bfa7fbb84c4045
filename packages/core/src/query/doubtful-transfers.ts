import { coverageOf } from "../ledger/balances/coverage.js";
import type { Books } from "../ledger/books.js";
import { type Entry, NO_ENTRY } from "../ledger/entries.js";
import { rowsText } from "../ledger/faults/finding.js";
import { NO_ACCOUNT } from "../ledger/kinds/mentions.js";
import { includes } from "../values/collections.js";
import { perObject } from "../values/lazy.js";
import { contains } from "../values/spans.js";
import { userStep } from "../values/step.js";
import type { Caveat } from "../values/warning.js";
import type { Selection } from "./select.js";

/** Transfers whose other leg should be in the folder. It may be there with a fee or in another currency, and counted. */
const halfTransfers = perObject((books: Pick<Books, "entries" | "accounts" | "kinds" | "pockets">): Entry[] => {
  const coverage = coverageOf(books);
  return [...books.kinds.transfers].flatMap(([entry, { partner, otherAccount, reason }]) => {
    if (partner !== NO_ENTRY || reason === "marked") return [];
    const covers = (account: number): boolean =>
      account !== books.accounts.index[entry] && contains(coverage[account], books.entries.booked[entry]);
    const isPayer = (account: number): boolean => books.accounts.list[account].type !== "card" && covers(account);
    return (otherAccount === NO_ACCOUNT ? coverage.some((_, account) => isPayer(account)) : covers(otherAccount))
      ? entry
      : [];
  });
});

/** What a sum of income or spending says of the rows that may be neither. */
export function doubtfulTransfers(
  books: Pick<Books, "entries" | "accounts" | "currencies" | "kinds" | "pockets">,
  { use, filters, scope, entries, leftOut }: Selection,
): Caveat[] {
  if (use !== "sum" || filters.transfers === "include") return [];
  const loose = books.kinds.loose.filter((entry) => includes(entries, entry));
  const isInScope = (entry: Entry): boolean =>
    scope.accounts[books.accounts.index[entry]] === 1 && contains(scope, books.entries.date[entry]);
  const halves = leftOut.transfers > 0 || filters.kind !== undefined ? halfTransfers(books).filter(isInScope) : [];
  const warning = (code: string, rows: readonly Entry[], what: string): Caveat[] => {
    if (rows.length === 0) return [];
    const message = `${rowsText(books, rows)} ${what}.`;
    return [{ code, message, step: userStep("Say what these rows are.", "check", { kind: code }) }];
  };
  return [
    ...warning(
      "possible_transfer",
      loose,
      "reads as a transfer or card payment but has no other leg here, so it is counted",
    ),
    ...warning(
      "unpaired_transfer",
      halves,
      "is left out as a transfer, but its other leg was not found and may be counted",
    ),
  ];
}
