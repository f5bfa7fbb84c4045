import type { Posting, Transaction } from "../entries.js";
import type { Ledger } from "../ledger.js";
import { ensure } from "../values/collections.js";
import type { Decimal } from "../values/decimal.js";

export interface TransferSearch {
  readonly account: string;
  readonly windowDays: number;
  readonly minAmount: Decimal;
  readonly currency: string | null;
}

interface Leg {
  readonly entry: Transaction;
  readonly posting: Posting;
}

export interface Pairing {
  readonly pairs: number;
  readonly orphans: readonly { date: string; amount: string; currency: string; narration: string }[];
}

/** Pairs each posting of a clearing account with the earliest free one that it cancels within the window. */
export function pairTransfers(
  { entries }: Ledger,
  { account, windowDays, minAmount, currency }: TransferSearch,
): Pairing {
  const free = new Set<Leg>();
  const queues = new Map<string, { legs: Leg[]; next: number }>();
  const queueOf = (number: Decimal, unit: string): { legs: Leg[]; next: number } =>
    ensure(queues, `${number.key} ${unit}`, () => ({ legs: [], next: 0 }));
  let pairs = 0;
  for (const entry of entries) {
    if (entry.type !== "transaction") continue;
    for (const posting of entry.postings) {
      const { number, currency: unit } = posting;
      if (posting.account !== account || (currency && unit !== currency) || number.abs().compare(minAmount) < 0)
        continue;
      const waiting = queueOf(number.negated(), unit);
      while (entry.date.serial - (waiting.legs.at(waiting.next)?.entry.date.serial ?? Infinity) > windowDays)
        waiting.next++;
      if (waiting.next < waiting.legs.length) {
        free.delete(waiting.legs[waiting.next++]);
        pairs++;
      } else {
        const leg = { entry, posting };
        free.add(leg);
        queueOf(number, unit).legs.push(leg);
      }
    }
  }
  const orphans = Array.from(free, ({ entry: { date, narration }, posting }) => {
    return { date: date.toString(), amount: posting.number.toString(), currency: posting.currency, narration };
  });
  return { pairs, orphans };
}
