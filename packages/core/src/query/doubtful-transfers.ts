import { coverageOf } from "../ledger/balances/coverage.js";
import type { Books } from "../ledger/books.js";
import type { Entry } from "../ledger/entries.js";
import { type Money, moneyText, rowsText, rowText } from "../ledger/faults/finding.js";
import { halfTransfers, pairingOf } from "../ledger/moves/doubts.js";
import { NO_ACCOUNT } from "../ledger/moves/mentions.js";
import type { Legs } from "../ledger/moves/move.js";
import { groupBy, includes } from "../values/collections.js";
import { abs } from "../values/decimal.js";
import { perObject } from "../values/lazy.js";
import { contains } from "../values/spans.js";
import { userStep } from "../values/step.js";
import { plural } from "../values/text.js";
import type { Caveat } from "../values/warning.js";
import type { Selection } from "./select.js";

const MAX_EDITS = 25;

/** Those that a complete folder would have the other leg of. */
const halvesInCoveredDays = perObject((books: Pick<Books, "entries" | "accounts" | "kinds" | "pockets">): Entry[] => {
  const coverage = coverageOf(books);
  const { entries, accounts, kinds } = books;
  return halfTransfers(books).flatMap(([entry, { otherAccount }]) => {
    // The other leg of a move in an export's last days may be booked after them.
    const covers = (account: number): boolean =>
      account !== accounts.index[entry] &&
      contains(
        { ...coverage[account], lastDay: coverage[account].lastDay - kinds.facts.stage.transferDays },
        entries.booked[entry],
      );
    const isPayer = (account: number): boolean => accounts.list[account].type !== "card" && covers(account);
    return (otherAccount === NO_ACCOUNT ? coverage.some((_, account) => isPayer(account)) : covers(otherAccount))
      ? entry
      : [];
  });
});

/** What a sum of income or spending says of the rows that may be neither. */
export function doubtfulTransfers(books: Books, { use, filters, scope, entries, leftOut }: Selection): Caveat[] {
  if (use !== "sum" || filters.transfers === "include") return [];
  const isCounted = (entry: Entry): boolean => includes(entries, entry) && !books.kinds.transfers.has(entry);
  const probable = books.kinds.probable.filter((legs) => legs.some(isCounted));
  const doubted = new Set(probable.flat());
  const isInScope = (entry: Entry): boolean =>
    scope.accounts[books.accounts.index[entry]] === 1 && contains(scope, books.entries.date[entry]);
  const halves =
    leftOut.transfers > 0 || filters.kind !== undefined ? halvesInCoveredDays(books).filter(isInScope) : [];
  const warning = (code: string, all: readonly Entry[], what: string): Caveat[] => {
    const rows = all.filter((entry) => !doubted.has(entry));
    if (rows.length === 0) return [];
    return [
      {
        code,
        message: `${rowsText(books, rows)} ${what}.`,
        step: userStep("Say what these rows are.", "check", { kind: code }),
      },
    ];
  };
  const countedLeg = (legs: Legs): Entry => legs.find(isCounted) ?? legs[0];
  return [
    ...[...groupBy(probable, (legs) => books.currencies.of(countedLeg(legs)))].map(([currency, pairs]) =>
      probableMoves(books, pairs, {
        currency,
        amount: books.entries.decimal(
          pairs.reduce((sum, legs) => sum + abs(books.entries.amount[countedLeg(legs)]), 0n),
        ),
      }),
    ),
    ...warning(
      "possible_transfer",
      books.kinds.loose.filter(isCounted),
      "reads as a transfer or card payment but has no other leg here, so it is counted",
    ),
    ...warning(
      "unpaired_transfer",
      halves,
      "is left out as a transfer, but its other leg was not found and may be counted",
    ),
  ];
}

function probableMoves(books: Books, pairs: readonly Legs[], atStake: Money): Caveat {
  const [out, arriving] = pairs[0];
  const more = pairs.length > 1 ? `, like ${plural(pairs.length - 1, "more pair")},` : "";
  const edits = pairs.slice(0, MAX_EDITS).map((legs) => pairingOf(books, legs));
  return {
    code: "possible_transfer",
    message: `${rowText(books, out)} and ${rowText(books, arriving)}${more} are probably the user's own money moving, but too little says so, and ${moneyText(atStake)} is still counted.`,
    step: userStep(
      "If these are moves between own accounts, pair them. An edit that gives a row its kind says that it is not.",
      "configure",
      { edits, save: true },
    ),
    incomplete: true,
    atStake,
  };
}
