import type { Day } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import type { Entry } from "../entries.js";
import { providedAccounts } from "./evidence.js";
import { LegFacts } from "./legs.js";
import { Moves } from "./move.js";

/**
 * Some wallets list a purchase that the bank paid for as one row, with none for the money coming in. The bank's debit
 * then has the same amount and sign, names the wallet, and comes on that day or soon after.
 */
export function findFundingDebits(facts: LegFacts, moves: Moves, seekers: readonly Entry[]): void {
  const { entries, accounts, currencies, transferDays } = facts.stage;
  const isDrawnOnBank = (entry: Entry): boolean => {
    const { funding, balance } = entries.rows(entry);
    return funding ? entries.isFundedElsewhere(entry) : !balance;
  };
  const debits = seekers.filter(
    (entry) => entries.sign[entry] < 0 && moves.isFree(entry) && facts.marked(entry) !== true,
  );
  const isPurchase = (entry: Entry): boolean =>
    facts.providerAt(entry)?.sort === "checkout" && isDrawnOnBank(entry) && !facts.ownRow(entry);
  const keyOf = (entry: Entry, day: Day): string => `${day} ${entries.amount[entry]}`;
  const purchases = groupBy(debits.filter(isPurchase), (entry) => keyOf(entry, entries.date[entry]));
  if (purchases.size === 0) return;
  const isPaidBy = (purchase: Entry, debit: Entry): boolean =>
    moves.isFree(purchase) &&
    providedAccounts(facts, debit).includes(accounts.index[purchase]) &&
    (currencies.index[purchase] === currencies.index[debit] ||
      [purchase, debit].some((row) => isUnknownCurrency(currencies.of(row))));
  // The oldest purchase first, since debits arrive in the order of their purchases.
  for (const debit of debits)
    for (let day = entries.date[debit] - transferDays; day <= entries.date[debit] && moves.isFree(debit); day++) {
      const purchase = purchases.get(keyOf(debit, day))?.find((row) => isPaidBy(row, debit));
      if (purchase !== undefined) moves.mirror(debit, purchase, "funds_purchase");
    }
}
