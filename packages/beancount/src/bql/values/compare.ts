import { Day } from "../../values/day.js";
import { Decimal } from "../../values/decimal.js";
import { Inventory } from "../../values/inventory.js";
import { Amount, comparePositions, Cost, Position } from "../../values/position.js";
import { compareText } from "../../values/text.js";
import { cellText } from "./cell-text.js";
import { isList, isSet, type Value } from "./value.js";

function compareLists(a: readonly Value[], b: readonly Value[]): number {
  for (let place = 0; place < a.length && place < b.length; place++) {
    const order = compareValues(a[place], b[place]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** The order of ORDER BY. Null comes first. */
export function compareValues(a: Value, b: Value): number {
  if (a === b) return 0;
  if (a === null || b === null) return a === null ? -1 : 1;
  if (typeof a === "string" && typeof b === "string") return compareText(a, b);
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (a instanceof Day && b instanceof Day) return a.serial - b.serial;
  if (a instanceof Decimal && b instanceof Decimal) return a.compare(b);
  if (a instanceof Amount && b instanceof Amount)
    return compareText(a.currency, b.currency) || a.number.compare(b.number);
  if (a instanceof Position && b instanceof Position) return comparePositions(a, b);
  if (a instanceof Inventory && b instanceof Inventory) return compareLists(a.sorted(), b.sorted());
  if (a instanceof Cost && b instanceof Cost)
    return compareLists([a.number, a.currency, a.date, a.label], [b.number, b.currency, b.date, b.label]);
  if (isList(a) && isList(b)) return compareLists(a, b);
  if (isSet(a) && isSet(b)) return compareLists([...a].sort(), [...b].sort());
  return compareText(cellText(a), cellText(b));
}

/** The same text for equal values, such as 2 and 2.00, and another for any other. */
export function keyOf(value: Value): string {
  if (typeof value === "string") return `s${value}`;
  if (typeof value === "number") return `n${value}`;
  if (value instanceof Day) return `d${value.serial}`;
  if (value instanceof Decimal) return `n${value.withoutTrailingZeros().toString()}`;
  if (value instanceof Amount) return `a${value.number.key} ${value.currency}`;
  if (value instanceof Position) return `p${value.number.key} ${value.currency} ${value.cost?.key}`;
  if (value instanceof Inventory) return `i${value.positions().map(keyOf).sort().join()}`;
  return value instanceof Cost ? `c${value.key}` : `o${cellText(value)}`;
}

export function keyOfRow(values: readonly Value[]): string {
  let joined = "";
  for (const value of values) {
    const key = keyOf(value);
    joined += `${key.length}${key}`;
  }
  return joined;
}
