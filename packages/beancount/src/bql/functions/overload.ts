import type { Ledger } from "../../ledger.js";
import type { Day } from "../../values/day.js";
import { cast } from "../values/casts.js";
import type { Expression, Parameter, Type, Value } from "../values/value.js";

export interface Context {
  readonly ledger: Ledger;
  readonly today: Day;
}

/** One signature of a function or operator. */
export interface Overload {
  readonly parameters: readonly Parameter<Value>[];
  readonly result: Type;
  readonly bind: (operands: readonly Expression[], context: Context) => () => Value;
}

export type Overloads = Readonly<Record<string, readonly Overload[]>>;

// In each of these, the result is null if an argument is.

export function unary<A extends Value>(
  a: Parameter<A>,
  result: Type,
  run: (a: A, context: Context) => Value,
): Overload {
  const bind: Overload["bind"] =
    ([first], context) =>
    () => {
      const x = first.read();
      return a.holds(x) ? run(x, context) : null;
    };
  return { parameters: [a], result, bind };
}

export function binary<A extends Value, B extends Value>(
  [a, b]: readonly [Parameter<A>, Parameter<B>],
  result: Type,
  run: (a: A, b: B, context: Context) => Value,
): Overload {
  const bind: Overload["bind"] =
    ([first, second], context) =>
    () => {
      const x = first.read();
      const y = second.read();
      return a.holds(x) && b.holds(y) ? run(x, y, context) : null;
    };
  return { parameters: [a, b], result, bind };
}

export function ternary<A extends Value, B extends Value, C extends Value>(
  [a, b, c]: readonly [Parameter<A>, Parameter<B>, Parameter<C>],
  result: Type,
  run: (a: A, b: B, c: C, context: Context) => Value,
): Overload {
  const bind: Overload["bind"] = (operands, context) => () => {
    const [x, y, z] = operands.map(({ read }) => read());
    return a.holds(x) && b.holds(y) && c.holds(z) ? run(x, y, z, context) : null;
  };
  return { parameters: [a, b, c], result, bind };
}

/** The overload that takes these operands as they are, or else with whole numbers as decimals. */
export function resolve(
  overloads: readonly Overload[],
  operands: readonly Expression[],
  context: Context,
): Expression | null {
  for (const widens of [false, true])
    for (const { parameters, result, bind } of overloads) {
      if (parameters.length !== operands.length) continue;
      const takes = (place: number, type: Type): boolean => {
        const { types } = parameters[place];
        return types === "any" || types.includes(type);
      };
      const given = operands.map((each, place) =>
        widens && each.type === "int" && !takes(place, "int") ? cast(each, "decimal") : each,
      );
      if (given.every(({ type }, place) => takes(place, type))) return { type: result, read: bind(given, context) };
    }
  return null;
}

export function signatures(name: string, overloads: readonly Overload[]): string {
  const list = ({ parameters }: Overload): string =>
    parameters.map(({ types }) => (types === "any" ? types : types[0])).join(", ");
  return overloads.map((overload) => `${name}(${list(overload)})`).join(", ");
}
