import { numberIn } from "../../sources/columns.js";
import type { Rows } from "../../sources/statement.js";
import { unitsAt } from "../../values/decimal.js";

/** What an entry comes to, and its parts, with one sign. `net` and `tax` are as printed, so they may not add up. */
export interface Taxed {
  readonly net: bigint;
  readonly tax: bigint;
  readonly gross: bigint;
}

export interface PrintedAmounts {
  /** The row's amount, with the tax added where the amount is before tax. */
  readonly gross: bigint;
  /** Null where the row states no tax, and no net amount that it follows from. */
  readonly parts: Pick<Taxed, "net" | "tax"> | null;
}

/** A row's amounts, with the sign that its `amount` is printed with. */
export function printedAmounts(rows: Rows, index: number, scale: number): PrintedAmounts {
  const amount = unitsAt({ units: rows.amount.units[index], scale: rows.amount.scale }, scale);
  // A credit note's total may be negative while its parts are not, or the other way round.
  const [net, tax] = [rows.net, rows.tax].map((column) => {
    const value = numberIn(column, index);
    const units = value && unitsAt(value, scale);
    return units !== undefined && units * amount < 0n ? -units : units;
  });
  if (rows.isAmountNet) return { gross: amount + (tax ?? 0n), parts: tax === undefined ? null : { net: amount, tax } };
  if (net !== undefined) return { gross: amount, parts: { net, tax: tax ?? amount - net } };
  return { gross: amount, parts: tax === undefined ? null : { net: amount - tax, tax } };
}
