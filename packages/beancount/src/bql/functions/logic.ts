import { QueryError } from "../query-error.js";
import { cast } from "../values/casts.js";
import { keyOf } from "../values/compare.js";
import { COLLECTION, type Expression, isDictionary, isList, isSet, isTrue, type Value } from "../values/value.js";

const truth = (read: () => boolean | null): Expression => ({ type: "bool", read });

/** Unlike in SQL, the first operand that is not true decides, whether it is false or null. */
export function and(operands: readonly Expression[]): Expression {
  return truth(() => {
    for (const { read } of operands) {
      const value = read();
      if (!isTrue(value)) return value === null ? null : false;
    }
    return true;
  });
}

function or(operands: readonly Expression[]): Expression {
  return truth(() => {
    let otherwise: false | null = false;
    for (const { read } of operands) {
      const value = read();
      if (isTrue(value)) return true;
      if (value === null) otherwise = null;
    }
    return otherwise;
  });
}

/** The opposite, and null for null. */
export function opposite({ read }: Expression): Expression {
  return truth(() => {
    const value = read();
    return value === null ? null : !value;
  });
}

function membership([member, group]: readonly Expression[]): Expression {
  if (!["set", "list", "dict", "str", "object"].includes(group.type))
    return membership([member, { type: "list", read: () => [group.read()] }]);
  // A list of constants or a subquery gives the same list for every row.
  let last: { list: readonly Value[]; keys: Set<string> } | undefined;
  return truth(() => {
    const value = member.read();
    const members = value === null ? null : group.read();
    if (members === null) return null;
    if (isList(members)) {
      if (last?.list !== members) last = { list: members, keys: new Set(members.map(keyOf)) };
      return last.keys.has(keyOf(value));
    }
    if (typeof value !== "string") return false;
    return isSet(members) || isDictionary(members)
      ? members.has(value)
      : typeof members === "string" && members.includes(value);
  });
}

/** The operators that take any types, or that make something of a null. */
export const LOGIC: Readonly<Record<string, (operands: readonly Expression[]) => Expression>> = {
  AND: and,
  OR: or,
  NOT: ([{ read }]) => truth(() => !isTrue(read())),
  "IS NULL": ([{ read }]) => truth(() => read() === null),
  "IS NOT NULL": ([{ read }]) => truth(() => read() !== null),
  IN: membership,
  "NOT IN": (operands) => opposite(membership(operands)),
};

/** ANY or ALL: `compare` makes the test of one member, which it is given as an expression. */
export function quantified(
  kind: "any" | "all",
  subject: Expression,
  group: Expression,
  compare: (member: Expression) => Expression,
): Expression {
  if (group.type !== "set" && group.type !== "list")
    throw new QueryError(`${kind.toUpperCase()} takes a set, a list or a subquery, not ${group.type}.`);
  let current: Value = null;
  const test = compare({ type: group.type === "set" ? "str" : "object", read: () => current });
  const passes = (member: Value): boolean => {
    current = member;
    return test.read() === true;
  };
  return truth(() => {
    const members = subject.read() === null ? null : group.read();
    if (!COLLECTION.holds(members)) return null;
    return kind === "any" ? [...members].some(passes) : [...members].every(passes);
  });
}

export function coalesce(operands: readonly Expression[]): Expression {
  const types = [...new Set(operands.map(({ type }) => type))].filter((type) => type !== "null");
  const isNumeric = types.length === 2 && types.includes("int") && types.includes("decimal");
  const type = isNumeric ? "decimal" : types.includes("object") ? "object" : types[0];
  if (!type || (types.length > 1 && !isNumeric && type !== "object"))
    throw new QueryError(`coalesce() takes values of one type, not (${types.join(", ")}).`);
  const options = operands.map((operand) => cast(operand, type));
  return { type, read: () => options.reduce<Value>((found, { read }) => found ?? read(), null) };
}
