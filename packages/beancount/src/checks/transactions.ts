import { toleranceOf } from "../booking/tolerances.js";
import type { Entry, Posting } from "../entries.js";
import type { Problems } from "../problems.js";
import type { Options } from "../syntax/options.js";
import { Inventory } from "../values/inventory.js";
import { weightOf } from "../values/position.js";

/** Most transactions are in one currency and one precision, and add up exactly. */
function plainlyBalances(postings: readonly Posting[]): boolean {
  let digits = 0n;
  for (const { number, currency, cost, price } of postings) {
    if (cost || price || currency !== postings[0].currency || number.exponent !== postings[0].number.exponent)
      return false;
    digits += number.digits;
  }
  return digits === 0n;
}

export function checkTransactions(entries: readonly Entry[], options: Options, problems: Problems): void {
  for (const entry of entries) {
    if (entry.type !== "transaction" || plainlyBalances(entry.postings)) continue;
    const residual = new Inventory();
    for (const { number, currency } of entry.postings.map(weightOf)) residual.add(number, currency);
    const isOff = residual
      .positions()
      .some(({ number, currency }) => number.abs().compare(toleranceOf(entry.postings, currency, options)) > 0);
    if (isOff) problems.add("ValidationError", entry, `Transaction does not balance: ${residual.toString()}`);
  }
}
