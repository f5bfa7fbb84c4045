import { getOrAdd } from "../../values/collections.js";
import { add, type Decimal, ZERO } from "../../values/decimal.js";
import type { JournalPosting, JournalTransaction } from "./journal.js";

interface History {
  held: Decimal;
  readonly paidIn: string;
  isWhole: boolean;
  hasSales: boolean;
}

/**
 * Which symbols can be held at cost: those whose every unit was bought in the journal, in one currency.
 * A split, or a sale of units from before the exports, leaves a cost unknown, and none is made up.
 */
export class Lots {
  private readonly symbols = new Map<string, History>();

  get hasSales(): boolean {
    return [...this.symbols.values()].some(({ isWhole, hasSales }) => isWhole && hasSales);
  }

  see({ amount, totalPrice }: JournalPosting): void {
    if (!totalPrice) return;
    const start = (): History => ({ held: ZERO, paidIn: totalPrice.commodity, isWhole: true, hasSales: false });
    const history = getOrAdd(this.symbols, amount.commodity, start);
    history.held = add(history.held, amount.quantity);
    history.hasSales ||= amount.quantity.units < 0n;
    history.isWhole &&=
      history.held.units >= 0n && totalPrice.quantity.units > 0n && totalPrice.commodity === history.paidIn;
  }

  /** For after every trade has been seen. */
  marked(transaction: JournalTransaction): JournalTransaction {
    const isInLots = ({ amount, totalPrice }: JournalPosting): boolean =>
      totalPrice !== undefined && this.symbols.get(amount.commodity)?.isWhole === true;
    if (!transaction.postings.some(isInLots)) return transaction;
    return {
      ...transaction,
      postings: transaction.postings.map((posting) => ({ ...posting, isInLots: isInLots(posting) })),
    };
  }
}
