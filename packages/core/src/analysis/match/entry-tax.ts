import { numberIn } from "../../sources/columns.js";
import type { Rows } from "../../sources/statement.js";
import { sumUnits } from "../../values/averages.js";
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

/**
 * An entry's amounts, with the sign that its `amount` is printed with. It has several `lines` where a list repeats the
 * total on each item of an invoice.
 */
export function printedAmounts(rows: Rows, lines: readonly number[], scale: number): PrintedAmounts {
  const amount = unitsAt({ units: rows.amount.units[lines[0]], scale: rows.amount.scale }, scale);
  // A credit note's total may be negative while its parts are not, or the other way round.
  const signed = (units: bigint): bigint => (units * amount < 0n ? -units : units);
  /** The column may be the whole invoice's or each item's. Only the second can differ from line to line. */
  const [nets, taxes] = [rows.net, rows.tax].map((column): bigint[] => {
    const values = lines.flatMap((line) => numberIn(column, line) ?? []).map((value) => unitsAt(value, scale));
    const isRepeated = values.every((value) => value === values[0]);
    return values.length === 0 ? [] : [...(isRepeated ? [values[0]] : []), sumUnits(values)].map(signed);
  });
  const net = nets.find((own) => taxes.includes(amount - own)) ?? nets.at(0);
  const tax = taxes.find((own) => own + (net ?? 0n) === amount) ?? taxes.at(0);
  if (rows.isAmountNet) return { gross: amount + (tax ?? 0n), parts: tax === undefined ? null : { net: amount, tax } };
  if (net !== undefined) return { gross: amount, parts: { net, tax: tax ?? amount - net } };
  return { gross: amount, parts: tax === undefined ? null : { net: amount - tax, tax } };
}
