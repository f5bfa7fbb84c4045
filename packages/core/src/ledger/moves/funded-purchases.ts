import type { Day } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { abs } from "../../values/decimal.js";
import type { Entry } from "../entries.js";
import { providedAccounts } from "./evidence.js";
import { LegFacts } from "./legs.js";
import { Moves } from "./move.js";
import { mayShareCurrency } from "./pair-strength.js";

/**
 * A checkout wallet draws on the bank as it pays, and the bank's debit, which names the wallet, comes on that day or
 * soon after. Some wallets have a row for the money coming in, which is the debit's other leg. Others list only the
 * purchase, with the debit's own sign.
 */
export function findFundingDebits(facts: LegFacts, moves: Moves, seekers: readonly Entry[]): void {
  const { entries, accounts, transferDays } = facts.stage;
  const open = seekers.filter((entry) => moves.isFree(entry) && !facts.marked(entry));
  const inWallets = open.filter((entry) => facts.providerAt(entry)?.sort === "checkout");
  if (inWallets.length === 0) return;
  const isDeposit = (entry: Entry): boolean => entries.sign[entry] > 0 && facts.ownRow(entry) === "wallet";
  const keyOf = (entry: Entry, day: Day = entries.date[entry]): string => `${day} ${abs(entries.amount[entry])}`;
  const deposits = new Set(inWallets.filter(isDeposit).map((entry) => keyOf(entry)));
  const isDrawnOnBank = (entry: Entry): boolean => {
    if (entries.sign[entry] > 0 || facts.ownRow(entry)) return false;
    const { funding, balance } = entries.rows(entry);
    if (funding) return entries.isFundedElsewhere(entry);
    // A download of payments alone leaves out the money that covered them, and shows each as an overdraft.
    const isCovered = balance && balance.units[entries.index[entry]] >= 0n;
    return !isCovered && !deposits.has(keyOf(entry));
  };
  const drawn = groupBy(
    inWallets.filter((entry) => isDeposit(entry) || isDrawnOnBank(entry)),
    (entry) => keyOf(entry),
  );
  // The oldest first, since debits arrive in the order of their purchases. A wallet's time zone may put it a day ahead.
  for (const debit of open.filter((entry) => entries.sign[entry] < 0))
    for (let day = entries.date[debit] - transferDays; day <= entries.date[debit] + 1 && moves.isFree(debit); day++) {
      const row = drawn
        .get(keyOf(debit, day))
        ?.find(
          (other) =>
            moves.isFree(other) &&
            mayShareCurrency(facts.stage, other, debit) &&
            providedAccounts(facts, debit).includes(accounts.index[other]),
        );
      if (row === undefined) continue;
      if (entries.sign[row] > 0) moves.pair(debit, row, "paired");
      else moves.mirror(debit, row, "funds_purchase");
    }
}
