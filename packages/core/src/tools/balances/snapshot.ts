import { type Balance, balanceOn } from "../../ledger/balances/balance-on.js";
import { type Holding, holdingOn, type Position, positionsOf } from "../../ledger/balances/holdings.js";
import type { Pocket } from "../../ledger/balances/pocket.js";
import type { Books } from "../../ledger/books.js";
import { faultsOf } from "../../ledger/faults/faults.js";
import type { Finding } from "../../ledger/faults/finding.js";
import { atRate, type Quote, type Rate } from "../../ledger/prices.js";
import type { RateLog } from "../../query/rate-log.js";
import type { Day } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { add, type Decimal, subtract } from "../../values/decimal.js";
import { compareText } from "../../values/text.js";

/** Something owned or owed, in the currency that it is shown in. */
interface Worth {
  readonly pocket: Pocket;
  readonly currency: string;
  readonly value: Decimal | null;
  readonly quotes: readonly Quote[];
}

export interface Cash extends Worth {
  readonly balance: Balance | null;
}

export interface Security extends Worth {
  readonly position: Position;
  readonly holding: Holding;
  readonly price: Rate | null;
  readonly cost: Decimal | null;
  readonly gain: Decimal | null;
}

export interface NetWorth {
  readonly currency: string;
  readonly total: Decimal | null;
  readonly complete: boolean;
  readonly parts: readonly (Cash | Security)[];
}

/** All that some pockets hold as one day ends. */
export interface Snapshot {
  readonly cash: readonly Cash[];
  readonly securities: readonly Security[];
  readonly netWorth: readonly NetWorth[];
  /** Those that could change any of it. */
  readonly faults: readonly Finding[];
}

/** Whether a fault of the pocket's account could change what it is worth as a day ends. */
function bearsOn({ kind, firstDay, lastDay }: Finding, { balance }: Cash, hasTrades: boolean, day: Day): boolean {
  // The bank's next figure mends the cash after a hole, but never the units bought in it.
  if (hasTrades && firstDay <= day) return true;
  if (kind === "balance_break") return firstDay <= day && day < lastDay;
  if (kind !== "gap") return firstDay <= day;
  // A balance is carried from the day that states it, forwards or backwards.
  const stated = !balance || balance.checkpoint.basis.by === "running_balance" ? day : balance.checkpoint.day;
  return firstDay <= Math.max(day, stated) && lastDay > Math.min(day, stated);
}

export function snapshot(
  books: Books,
  pockets: readonly Pocket[],
  day: Day,
  target: string | undefined,
  rates: RateLog,
): Snapshot {
  /** What has no rate stays in its currency. */
  const shown = (pocket: Pocket, amount: Decimal | null): Worth => {
    const needsRate = target !== undefined && target !== pocket.currency;
    if (!needsRate || amount === null)
      return { pocket, currency: target ?? pocket.currency, value: amount, quotes: [] };
    const rate = rates.rate(pocket.currency, target, day);
    return rate
      ? { pocket, currency: target, value: atRate(amount, rate, target), quotes: rate.quotes }
      : { pocket, currency: pocket.currency, value: amount, quotes: [] };
  };
  const cash = pockets.map((pocket): Cash => {
    const balance = balanceOn(books.entries, pocket, day);
    return { ...shown(pocket, balance?.amount ?? null), balance };
  });
  const chosen = new Set(pockets);
  const securities = positionsOf(books)
    .filter(({ pocket }) => chosen.has(pocket))
    .flatMap((position): Security[] => {
      const { pocket, symbol } = position;
      const holding = holdingOn(books, position, day);
      if (holding.units.units === 0n && !holding.lost) return [];
      const price = holding.lost ? null : rates.rate(symbol, pocket.currency, day);
      const cost = shown(pocket, holding.lost ? null : holding.cost);
      const { value, quotes } = shown(pocket, price && atRate(holding.units, price, pocket.currency));
      const gain = value && cost.value && subtract(value, cost.value);
      const used = [...(price?.quotes ?? []), ...quotes];
      return [{ ...cost, value, quotes: used, position, holding, price, cost: cost.value, gain }];
    });

  const traded = new Set(positionsOf(books).map(({ pocket }) => pocket));
  const cashOf = groupBy(cash, ({ pocket }) => pocket.account);
  const changes = (fault: Finding, account: number): boolean =>
    cashOf.get(account)?.some((own) => bearsOn(fault, own, traded.has(own.pocket), day)) ?? false;
  const faults = faultsOf(books).filter(
    (fault) =>
      fault.severity === "error" &&
      (fault.accounts.length === 0 || fault.accounts.some((account) => changes(fault, account))),
  );
  const doubted = new Set(faults.flatMap(({ accounts }) => accounts));
  const allDoubted = faults.some(({ accounts }) => accounts.length === 0);
  const byCurrency = groupBy([...cash, ...securities], ({ currency }) => currency);
  const netWorth = [...byCurrency]
    .sort(([a], [b]) => compareText(a, b))
    .map(([currency, parts]): NetWorth => {
      const values = parts.flatMap(({ value }) => value ?? []);
      const isSound = !allDoubted && parts.every(({ pocket }) => !doubted.has(pocket.account));
      const isWhole =
        values.length === parts.length && (target === undefined || (currency === target && byCurrency.size === 1));
      return { currency, total: values.length > 0 ? values.reduce(add) : null, complete: isSound && isWhole, parts };
    });
  return { cash, securities, netWorth, faults };
}
