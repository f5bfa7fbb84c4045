import type { Day } from "../../values/calendar.js";
import { groupBy, keep } from "../../values/collections.js";
import { placesOf } from "../../values/currencies.js";
import { abs, add, compareDecimals, type Decimal, divide, multiply, subtract, ZERO } from "../../values/decimal.js";
import { perObject } from "../../values/lazy.js";
import { compareText } from "../../values/text.js";
import type { Books } from "../books.js";
import type { Entry } from "../entries.js";
import { KIND } from "../kinds/kinds.js";
import { clipLabel } from "../labels/label-text.js";
import type { Pocket } from "./pocket.js";

/** One symbol's trades in one pocket, in the order that they are followed. */
export interface Position {
  readonly pocket: Pocket;
  readonly symbol: string;
  readonly trades: readonly Entry[];
}

export interface Holding {
  readonly trades: readonly Entry[];
  readonly units: Decimal;
  /** Of the units still held, the first bought being the first sold. */
  readonly cost: Decimal;
  /** The first row that could not be followed. After it, units and cost are not to be trusted. */
  readonly lost: { readonly entry: Entry; readonly why: "split" | "no_money" | "no_quantity" | "oversold" } | null;
}

export const positionsOf = perObject(
  ({ entries, pockets, kinds }: Pick<Books, "entries" | "kinds" | "pockets">): Position[] => {
    const isTrade = (entry: Entry): boolean => kinds.kind[entry] === KIND.trade || entries.wording(entry).isShareSplit;
    return pockets
      .filter(({ downloads }) => downloads.some(({ rows }) => rows.symbol))
      .flatMap((pocket) =>
        [...groupBy(keep(pocket.entries, isTrade), (entry) => clipLabel(entries.coded(entry, "symbol").toUpperCase()))]
          .filter(([symbol]) => symbol !== "")
          .sort(([a], [b]) => compareText(a, b))
          // An export may list a day's sale before its purchase.
          .map(([symbol, trades]) => ({
            pocket,
            symbol,
            trades: trades.sort((a, b) => entries.booked[a] - entries.booked[b] || entries.sign[a] - entries.sign[b]),
          })),
      );
  },
);

export function holdingOn({ entries }: Pick<Books, "entries">, position: Position, day: Day): Holding {
  const trades = position.trades.filter((entry) => entries.booked[entry] <= day);
  const lots: { units: Decimal; cost: Decimal }[] = [];
  let [bought, sold] = [ZERO, ZERO];
  let lost: Holding["lost"] = null;
  for (const entry of trades) {
    const { quantity } = entries.rows(entry);
    const units = quantity ? { units: abs(quantity.units[entries.index[entry]]), scale: quantity.scale } : ZERO;
    if (entries.sign[entry] === 0) lost ??= { entry, why: entries.wording(entry).isShareSplit ? "split" : "no_money" };
    else if (units.units === 0n) lost ??= { entry, why: "no_quantity" };
    else if (entries.sign[entry] > 0) sold = add(sold, units);
    else {
      bought = add(bought, units);
      lots.push({ units, cost: entries.decimal(-entries.amount[entry]) });
    }
    if (compareDecimals(sold, bought) > 0) lost ??= { entry, why: "oversold" };
  }
  const held = subtract(bought, sold);
  let [left, cost] = [held, ZERO];
  for (const lot of lots.toReversed()) {
    if (left.units <= 0n) break;
    const isWhole = compareDecimals(left, lot.units) >= 0;
    cost = add(
      cost,
      isWhole ? lot.cost : divide(multiply(lot.cost, left), lot.units, placesOf(position.pocket.currency)),
    );
    left = subtract(left, lot.units);
  }
  return { trades, units: held, cost, lost };
}
