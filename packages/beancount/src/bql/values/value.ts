import type { Entry } from "../../entries.js";
import { Day } from "../../values/day.js";
import { Decimal } from "../../values/decimal.js";
import { Inventory } from "../../values/inventory.js";
import { Amount, type Cost, Position } from "../../values/position.js";

export class Interval {
  readonly months: number;
  readonly days: number;

  constructor(months: number, days: number) {
    this.months = months;
    this.days = days;
  }

  after(date: Day, times: number = 1): Day | null {
    return date.plusMonths(this.months * times)?.plusDays(this.days * times) ?? null;
  }
}

/** A whole entry in a cell. */
export class Directive {
  readonly entry: Entry;

  constructor(entry: Entry) {
    this.entry = entry;
  }
}

export type Dictionary = ReadonlyMap<string, Value>;
export type Collection = ReadonlySet<string> | readonly Value[];
type Scalar = null | boolean | number | string | Decimal | Day | Interval;
/** A JavaScript number is always a whole one. */
export type Value = Scalar | Amount | Cost | Position | Inventory | Collection | Dictionary | Directive;

type ScalarType = "null" | "bool" | "int" | "str" | "decimal" | "date" | "interval";
export type StructuredType = "amount" | "cost" | "position" | "transaction" | "open" | "close";
/** An `object` is a metadata value, whose type is known only row by row. */
export type Type = ScalarType | StructuredType | "inventory" | "set" | "list" | "dict" | "entry" | "object";

/** A typed expression, read at the row that its table is on. */
export interface Expression {
  readonly type: Type;
  readonly read: () => Value;
}

export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);
export const isSet = (value: Value): value is ReadonlySet<string> => value instanceof Set;
export const isDictionary = (value: Value): value is Dictionary => value instanceof Map;

/** What a function takes in one place: the types that it accepts, and the test that narrows a value to them. */
export interface Parameter<Taken extends Value> {
  readonly types: readonly Type[] | "any";
  readonly holds: (value: Value) => value is Taken;
}

const parameter = <Taken extends Value>(holds: Parameter<Taken>["holds"], ...types: Type[]): Parameter<Taken> => ({
  types,
  holds,
});

export const INT = parameter((value) => typeof value === "number", "int");
export const STR = parameter((value) => typeof value === "string", "str");
export const DECIMAL = parameter((value) => value instanceof Decimal, "decimal");
export const DATE = parameter((value) => value instanceof Day, "date");
export const INTERVAL = parameter((value) => value instanceof Interval, "interval");
export const AMOUNT = parameter((value) => value instanceof Amount, "amount");
export const POSITION = parameter((value) => value instanceof Position, "position");
export const INVENTORY = parameter((value) => value instanceof Inventory, "inventory");
export const DICT = parameter(isDictionary, "dict");
export const COLLECTION = parameter((value): value is Collection => isList(value) || isSet(value), "set", "list");
export const ANY: Parameter<NonNullable<Value>> = { types: "any", holds: (value) => value !== null };
export const ANY_OR_NULL: Parameter<Value> = { types: "any", holds: (value): value is Value => value !== undefined };

/** Null, zero and whatever is empty are false. */
export function isTrue(value: Value): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value);
  if (value instanceof Decimal) return !value.isZero;
  if (value instanceof Amount) return !value.number.isZero;
  if (value instanceof Interval) return value.months !== 0 || value.days !== 0;
  return isList(value) ? value.length > 0 : !("size" in value) || value.size > 0;
}
