import { Decimal, ZERO } from "../../values/decimal.js";
import { Inventory } from "../../values/inventory.js";
import { Amount, Position } from "../../values/position.js";
import { compareText } from "../../values/text.js";
import { QueryError } from "../query-error.js";
import { checkedInt } from "../values/casts.js";
import { compareValues } from "../values/compare.js";
import type { Expression, Type, Value } from "../values/value.js";

/** Folds the rows of a group: `step` takes the value so far, which starts as null, and gives the next. */
export interface Aggregate {
  readonly type: Type;
  readonly step: (sofar: Value) => Value;
}

function sum({ type, read }: Expression): Aggregate {
  if (type === "int" || type === "bool")
    return { type: "int", step: (sofar) => checkedInt(Number(sofar) + Number(read())) };
  if (type === "decimal") {
    const step = (sofar: Value): Decimal => {
      const total = sofar instanceof Decimal ? sofar : ZERO;
      const value = read();
      return value instanceof Decimal ? total.plus(value) : total;
    };
    return { type, step };
  }
  if (type !== "amount" && type !== "position" && type !== "inventory") {
    const cure = type === "object" ? " Wrap a metadata value in decimal()." : "";
    throw new QueryError(`sum() takes numbers, amounts, positions or inventories, not ${type}.${cure}`);
  }
  const step = (sofar: Value): Inventory => {
    const total = sofar instanceof Inventory ? sofar : new Inventory();
    const value = read();
    if (value instanceof Position) total.addHeld(value);
    else if (value instanceof Amount) total.add(value.number, value.currency);
    else if (value instanceof Inventory) for (const position of value.positions()) total.addHeld(position);
    return total;
  };
  return { type: "inventory", step };
}

const costIn = (held: Amount | Position): Value => (held instanceof Position ? held.cost : null);

/** In beanquery, max() goes by an amount's number first, though min() and ORDER BY go by its currency. */
function isGreater(a: Value, b: Value): boolean {
  if (!(a instanceof Amount || a instanceof Position) || !(b instanceof Amount || b instanceof Position))
    return compareValues(a, b) > 0;
  return (a.number.compare(b.number) || compareText(a.currency, b.currency) || compareValues(costIn(a), costIn(b))) > 0;
}

function best(beats: (value: Value, sofar: Value) => boolean): (operand: Expression) => Aggregate {
  return ({ type, read }) => ({
    type,
    step(sofar) {
      const value = read();
      return value !== null && (sofar === null || beats(value, sofar)) ? value : sofar;
    },
  });
}

export const AGGREGATES: ReadonlyMap<string, (operand: Expression) => Aggregate> = new Map([
  ["count", ({ read }) => ({ type: "int", step: (sofar) => Number(sofar) + Number(read() !== null) })],
  ["sum", sum],
  ["first", ({ type, read }) => ({ type, step: (sofar) => sofar ?? read() })],
  ["last", ({ type, read }) => ({ type, step: read })],
  ["min", best((value, sofar) => compareValues(value, sofar) < 0)],
  ["max", best(isGreater)],
]);
