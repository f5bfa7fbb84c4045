import { Decimal, MAX_DIGITS, ZERO } from "../../values/decimal.js";
import { QueryError } from "../query-error.js";
import { checkedDecimal, toDecimal, toInt } from "../values/casts.js";
import { ANY, DECIMAL, INT, isTrue } from "../values/value.js";
import { binary, type Overloads, unary } from "./overload.js";

function round(number: Decimal, places: number): Decimal {
  if (Math.abs(places) > MAX_DIGITS) throw new QueryError(`round() keeps at most ${MAX_DIGITS} places.`);
  return number.roundedTo(0 - places);
}

export const NUMBER_FUNCTIONS: Overloads = {
  bool: [unary(ANY, "bool", isTrue)],
  int: [unary(ANY, "int", toInt)],
  decimal: [unary(ANY, "decimal", toDecimal)],
  round: [
    unary(DECIMAL, "decimal", (number) => round(number, 0)),
    binary([DECIMAL, INT], "decimal", round),
    unary(INT, "int", (number) => number),
    binary([INT, INT], "int", (number, places) => toInt(round(Decimal.of(number), Math.min(places, 0)))),
  ],
  safediv: [binary([DECIMAL, DECIMAL], "decimal", (a, b) => (b.isZero ? ZERO : checkedDecimal(a.dividedBy(b))))],
};
