import type { Decimal } from "../../values/decimal.js";
import { checkedDecimal, checkedInt } from "../values/casts.js";
import { compareValues } from "../values/compare.js";
import { pattern } from "../values/patterns.js";
import { DATE, DECIMAL, INT, Interval, INTERVAL, type Parameter, STR, type Value } from "../values/value.js";
import { checkedDate } from "./dates.js";
import { binary, type Overload, type Overloads, unary } from "./overload.js";
import { checkTextLength } from "./texts.js";

const BOOL: Parameter<boolean> = { types: ["bool"], holds: (value) => typeof value === "boolean" };

function comparison(test: (order: number) => boolean): Overload[] {
  const comparable: Parameter<Value>[] = [INT, DECIMAL, STR, DATE, BOOL];
  return comparable.map((side) => binary([side, side], "bool", (a, b) => test(compareValues(a, b))));
}

const onInts = (run: (a: number, b: number) => number): Overload =>
  binary([INT, INT], "int", (a, b) => checkedInt(run(a, b)));
const onDecimals = (run: (a: Decimal, b: Decimal) => Decimal): Overload =>
  binary([DECIMAL, DECIMAL], "decimal", (a, b) => checkedDecimal(run(a, b)));
const dividing = (run: (a: Decimal, b: Decimal) => Decimal): Overload =>
  binary([DECIMAL, DECIMAL], "decimal", (a, b) => (b.isZero ? null : checkedDecimal(run(a, b))));

function joined(a: string, b: string): string {
  checkTextLength(a.length + b.length);
  return a + b;
}

export const OPERATORS: Overloads = {
  "=": comparison((order) => order === 0),
  "!=": comparison((order) => order !== 0),
  "<": comparison((order) => order < 0),
  "<=": comparison((order) => order <= 0),
  ">": comparison((order) => order > 0),
  ">=": comparison((order) => order >= 0),
  "~": [binary([STR, STR], "bool", (text, source) => pattern(source, "i").test(text))],
  "!~": [binary([STR, STR], "bool", (text, source) => !pattern(source, "i").test(text))],
  "?~": [binary([STR, STR], "bool", (source, text) => pattern(source).test(text))],
  "+": [
    onInts((a, b) => a + b),
    onDecimals((a, b) => a.plus(b)),
    binary([STR, STR], "str", joined),
    binary([DATE, INT], "date", (date, days) => checkedDate(date.plusDays(days))),
    binary([INT, DATE], "date", (days, date) => checkedDate(date.plusDays(days))),
    binary([DATE, INTERVAL], "date", (date, span) => checkedDate(span.after(date))),
    binary([INTERVAL, DATE], "date", (span, date) => checkedDate(span.after(date))),
    binary([INTERVAL, INTERVAL], "interval", (a, b) => new Interval(a.months + b.months, a.days + b.days)),
  ],
  "-": [
    unary(INT, "int", (number) => 0 - number),
    unary(DECIMAL, "decimal", (number) => number.negated()),
    onInts((a, b) => a - b),
    onDecimals((a, b) => a.minus(b)),
    binary([DATE, INT], "date", (date, days) => checkedDate(date.plusDays(-days))),
    binary([DATE, DATE], "int", (a, b) => a.serial - b.serial),
    binary([DATE, INTERVAL], "date", (date, span) => checkedDate(span.after(date, -1))),
    binary([INTERVAL, INTERVAL], "interval", (a, b) => new Interval(a.months - b.months, a.days - b.days)),
  ],
  "*": [onInts((a, b) => a * b), onDecimals((a, b) => a.times(b))],
  "/": [dividing((a, b) => a.dividedBy(b))],
  "%": [
    binary([INT, INT], "int", (a, b) => (b === 0 ? null : checkedInt(((a % b) + b) % b))),
    dividing((a, b) => a.remainder(b)),
  ],
};
