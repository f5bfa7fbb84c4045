import { Inventory } from "../values/inventory.js";
import { QueryError } from "./query-error.js";
import { Snapshot } from "./values/running-balance.js";
import { isDictionary, isList, isSet, type Value } from "./values/value.js";

/** A cell is a small value, or 64 characters of text. */
const MAX_CELLS = 20_000_000;

function cellsIn(value: Value): number {
  if (typeof value === "string") return 1 + (value.length >> 6);
  if (isList(value)) return value.reduce<number>((sum, each) => sum + cellsIn(each), 1);
  if (value instanceof Snapshot) return 6;
  return value instanceof Inventory || isSet(value) || isDictionary(value) ? 4 + 3 * value.size : 1;
}

/** Counts what a query holds on to while it sorts, groups or pivots, and stops one that would exhaust the heap. */
export class Memory {
  private cells = 0;

  keep(value: Value): void {
    this.cells += cellsIn(value);
    if (this.cells > MAX_CELLS)
      throw new QueryError("The query holds too much at once. Narrow it with WHERE, or select fewer columns.");
  }
}
