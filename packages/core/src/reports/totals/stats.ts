import type { z } from "zod";
import type { EntryList } from "../../query/select.js";
import type { Valuation } from "../../query/valuation.js";
import { formatMoney, placesOf } from "../../values/currencies.js";
import { abs, compareUnits, divide, percentOf, whole } from "../../values/decimal.js";
import type { statsSchema } from "./schema.js";

export interface StatsInput {
  readonly entries: EntryList;
  readonly currency: string;
  /** The total of all groups in the currency. */
  readonly whole: bigint;
  readonly months: number;
}

export function statsOf(valuation: Valuation, input: StatsInput): z.infer<typeof statsSchema> {
  const { entries, currency, months } = input;
  const amounts = sortedAmounts(valuation, entries);
  const total = valuation.decimal(valuation.sum(entries));
  const per = (count: number): string | null =>
    count === 0 ? null : formatMoney(divide(total, whole(count), placesOf(currency)), currency);
  const share = percentOf(total, valuation.decimal(input.whole));
  const averages = { share, average: per(amounts.length), months, average_per_month: per(months) };
  if (amounts.length === 0) return { ...averages, median: null, smallest: null, largest: null };
  let [smallest, largest] = [amounts[0], amounts[0]];
  for (const amount of amounts) {
    if (abs(amount) < abs(smallest)) smallest = amount;
    if (abs(amount) > abs(largest)) largest = amount;
  }
  const middle = amounts[(amounts.length - 1) >>> 1] + amounts[amounts.length >>> 1];
  return {
    ...averages,
    // Halving needs one more place at most, so the median is exact.
    median: formatMoney({ units: middle * 5n, scale: valuation.scale + 1 }, currency),
    smallest: valuation.format(smallest, currency),
    largest: valuation.format(largest, currency),
  };
}

function sortedAmounts({ amount }: Valuation, entries: EntryList): BigInt64Array | bigint[] {
  if (!(amount instanceof BigInt64Array)) return Array.from(entries, (entry) => amount[entry]).sort(compareUnits);
  const amounts = new BigInt64Array(entries.length);
  for (let place = 0; place < entries.length; place++) amounts[place] = amount[entries[place]];
  return amounts.sort();
}
