import { rowsText } from "../ledger/audit/finding.js";
import { coverageOf } from "../ledger/balances/coverage.js";
import type { Books } from "../ledger/books.js";
import { type Entry, NO_ENTRY } from "../ledger/entries.js";
import { NO_ACCOUNT } from "../ledger/kinds/mentions.js";
import { contains } from "../ledger/spans.js";
import { firstIndex } from "../values/collections.js";
import { perObject } from "../values/lazy.js";
import type { Warning } from "../values/warning.js";
import type { Selection } from "./select.js";

/** Transfers whose other leg should be in the folder. It may be there with a fee or in another currency, and counted. */
const halfTransfers = perObject((books: Books): Entry[] => {
  const coverage = coverageOf(books);
  return [...books.kinds.transfers].flatMap(([entry, { partner, otherAccount, reason }]) => {
    if (partner !== NO_ENTRY || reason === "marked") return [];
    const covers = (account: number): boolean =>
      account !== books.account[entry] && contains(coverage[account], books.entries.booked[entry]);
    const isPayer = (account: number): boolean => books.accounts[account].type !== "card" && covers(account);
    return (otherAccount === NO_ACCOUNT ? coverage.some((_, account) => isPayer(account)) : covers(otherAccount))
      ? entry
      : [];
  });
});

/** What a sum of income or spending says of the rows that may be neither. */
export function doubtfulTransfers(books: Books, { purpose, filters, scope, entries, leftOut }: Selection): Warning[] {
  if (purpose !== "sum" || filters.transfers === "include") return [];
  const isSummed = (entry: Entry): boolean =>
    entries[firstIndex(entries.length, (place) => entries[place] >= entry)] === entry;
  const loose = books.kinds.loose.filter(isSummed);
  const isInScope = (entry: Entry): boolean =>
    scope.accounts[books.account[entry]] === 1 && contains(scope, books.entries.date[entry]);
  const halves = leftOut.transfers > 0 || filters.kind !== undefined ? halfTransfers(books).filter(isInScope) : [];
  const warning = (code: string, rows: readonly Entry[], what: string): Warning[] => {
    if (rows.length === 0) return [];
    const message = `${rowsText(books, rows)} ${what}.`;
    return [{ code, message, next_step: "Call check for these rows, and ask the user what they are." }];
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
