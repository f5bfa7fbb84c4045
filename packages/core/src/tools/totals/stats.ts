import type { z } from "zod";
import type { Valuation } from "../../query/valuation.js";
import type { IndexList } from "../../values/collections.js";
import { formatMoney, placesOf } from "../../values/currencies.js";
import { abs, compareUnits, divide, percentOf, whole } from "../../values/decimal.js";
import type { statsSchema } from "./schema.js";

export interface StatsInput {
  readonly postings: IndexList;
  /** Of their transactions. */
  readonly count: number;
  readonly currency: string;
  /** The total of all groups in the currency. */
  readonly whole: bigint;
  readonly months: number;
}

export function statsOf(valuation: Valuation, input: StatsInput): z.infer<typeof statsSchema> {
  const { postings, currency, months } = input;
  const amounts = sortedAmounts(valuation, postings);
  const total = valuation.decimal(valuation.sum(postings));
  const per = (count: number): string | null =>
    count === 0 ? null : formatMoney(divide(total, whole(count), placesOf(currency)), currency);
  const share = percentOf(total, valuation.decimal(input.whole));
  const averages = { share, average: per(input.count), months, average_per_month: per(months) };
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
    median: formatMoney({ units: middle * 5n, scale: total.scale + 1 }, currency),
    smallest: valuation.format(smallest, currency),
    largest: valuation.format(largest, currency),
  };
}

function sortedAmounts({ amount }: Valuation, postings: IndexList): BigInt64Array | bigint[] {
  if (!(amount instanceof BigInt64Array)) return Array.from(postings, (posting) => amount[posting]).sort(compareUnits);
  const amounts = new BigInt64Array(postings.length);
  for (let place = 0; place < postings.length; place++) amounts[place] = amount[postings[place]];
  return amounts.sort();
}
