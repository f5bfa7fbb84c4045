import { Day } from "../../values/day.js";
import { Decimal } from "../../values/decimal.js";
import { QueryError } from "../query-error.js";
import { cellText } from "./cell-text.js";
import type { Expression, Type, Value } from "./value.js";

export function checkedInt(integer: number | bigint): number {
  const value = Number(integer);
  if (!Number.isSafeInteger(value))
    throw new QueryError("A whole number is too large. Write it with a decimal point, as in 1.0, to keep 28 digits.");
  // Adding zero turns -0 into 0.
  return value + 0;
}

export function checkedDecimal(number: Decimal): Decimal {
  if (number.isOutOfRange) throw new QueryError("A number is too large or too small.");
  return number;
}

export function toDecimal(value: Value): Decimal | null {
  if (typeof value === "number" || typeof value === "boolean") return Decimal.of(Number(value));
  if (typeof value === "string") return Decimal.parse(value.trim().replaceAll("_", ""));
  return value instanceof Decimal ? value : null;
}

export function toInt(value: Value): number | null {
  const number = typeof value === "string" && !/^\s*[+-]?\d+(_\d+)*\s*$/.test(value) ? null : toDecimal(value);
  return number && checkedInt(number.truncated());
}

export function toDate(value: Value): Day | null {
  if (typeof value !== "string") return value instanceof Day ? value : null;
  const parts = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(value);
  return parts && Day.of(Number(parts[1]), Number(parts[2]), Number(parts[3]));
}

export function toText(value: Value): string | null {
  return typeof value === "boolean" ? String(value).toUpperCase() : value === null ? null : cellText(value);
}

const CASTS: Partial<Record<Type, (value: Value) => Value>> = {
  decimal: toDecimal,
  date: toDate,
  str: toText,
  bool: (value) => (typeof value === "boolean" ? value : null),
};

/** The expression as a `type`, or as it is if there is no such cast. */
export function cast(expression: Expression, type: Type): Expression {
  const [convert, { read }] = [CASTS[type], expression];
  return convert && expression.type !== type ? { type, read: () => convert(read()) } : expression;
}

/** Beside an operator, a metadata value takes the other side's type, and a whole number beside a decimal becomes one. */
export function alike(left: Expression, right: Expression): [Expression, Expression] {
  const towards = (own: Expression, { type }: Expression): Expression => {
    if (own.type === "object") return cast(own, type === "int" ? "decimal" : type);
    return own.type === "int" && (type === "decimal" || type === "object") ? cast(own, "decimal") : own;
  };
  return [towards(left, right), towards(right, left)];
}
