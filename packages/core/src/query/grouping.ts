import type { Books } from "../ledger/books.js";
import { firstIndex, partition } from "../values/collections.js";
import { periodOf, periodStart, type PeriodUnit } from "../values/periods.js";
import { compareText } from "../values/text.js";
import type { EntryList } from "./select.js";
import type { Valuation } from "./valuation.js";

function slice(list: EntryList, start: number, end: number): EntryList {
  return list instanceof Uint32Array ? list.subarray(start, end) : list.slice(start, end);
}

/** The periods that have a row, in order. `list` is in the ledger's order, so each is one stretch of it. */
export function byPeriod({ entries: { date } }: Books, list: EntryList, unit: PeriodUnit): [number, EntryList][] {
  const periods: [number, EntryList][] = [];
  for (let start = 0, end = 0; start < list.length; start = end) {
    const period = periodOf(unit, date[list[start]]);
    const next = periodStart(unit, period + 1);
    end = firstIndex(list.length, (place) => date[list[place]] >= next);
    periods.push([period, slice(list, start, end)]);
  }
  return periods;
}

/** The currencies that have a row, in order. */
export function byCurrency({ currency, currencies }: Valuation, list: EntryList): [string, EntryList][] {
  if (list.length === 0) return [];
  const first = currency[list[0]];
  let place = currencies.length === 1 ? list.length : 1;
  while (place < list.length && currency[list[place]] === first) place++;
  if (place === list.length) return [[currencies[first], list]];
  const items = list instanceof Uint32Array ? list : Uint32Array.from(list);
  const keys = new Uint32Array(items.length);
  for (let index = 0; index < keys.length; index++) keys[index] = currency[items[index]];
  return partition(items, keys, currencies.length)
    .flatMap((own, code): [string, EntryList][] => (own.length > 0 ? [[currencies[code], own]] : []))
    .sort(([a], [b]) => compareText(a, b));
}

export function inCurrency(valuation: Valuation, list: EntryList, currency: string | null): EntryList {
  return byCurrency(valuation, list).find(([own]) => own === currency)?.[1] ?? [];
}
