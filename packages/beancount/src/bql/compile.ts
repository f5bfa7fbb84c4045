import { once } from "../values/collections.js";
import { excerpt, suggestion } from "../values/text.js";
import { ACCOUNT_FUNCTIONS } from "./functions/accounts.js";
import { AGGREGATES } from "./functions/aggregates.js";
import { DATE_FUNCTIONS } from "./functions/dates.js";
import { and, coalesce, LOGIC, opposite, quantified } from "./functions/logic.js";
import { NUMBER_FUNCTIONS } from "./functions/numbers.js";
import { OPERATORS } from "./functions/operators.js";
import { type Context, resolve, signatures } from "./functions/overload.js";
import { POSITION_FUNCTIONS } from "./functions/positions.js";
import { TEXT_FUNCTIONS } from "./functions/texts.js";
import { call, column, type Node, nodeOf, operandsOf, type Select } from "./language/tree.js";
import { placed, QueryError } from "./query-error.js";
import { ATTRIBUTES } from "./tables/fields.js";
import type { Table } from "./tables/table.js";
import { alike } from "./values/casts.js";
import { pattern } from "./values/patterns.js";
import type { Expression, Type } from "./values/value.js";

const FUNCTIONS = new Map(
  Object.entries({
    ...ACCOUNT_FUNCTIONS,
    ...DATE_FUNCTIONS,
    ...NUMBER_FUNCTIONS,
    ...POSITION_FUNCTIONS,
    ...TEXT_FUNCTIONS,
  }),
);

const entryMeta = (at: number): Node =>
  nodeOf({ kind: "attribute", name: "meta", operands: [column("entry", at)] }, at, "");

/** Functions of one argument that are short for an expression over the row's columns. */
const SHORTHANDS = new Map<string, (operand: Node, at: number) => Node>([
  ["meta", (key, at) => call("getitem", at, column("meta", at), key)],
  ["entry_meta", (key, at) => call("getitem", at, entryMeta(at), key)],
  ["any_meta", (key, at) => call("getitem", at, column("meta", at), key, call("getitem", at, entryMeta(at), key))],
  [
    "has_account",
    (source, at) => nodeOf({ kind: "any", name: "MATCHES", operands: [source, column("accounts", at)] }, at, ""),
  ],
]);

const FUNCTION_NAMES = [...FUNCTIONS.keys(), ...AGGREGATES.keys(), ...SHORTHANDS.keys(), "coalesce"];

export interface Scope {
  readonly table: Table;
  readonly context: Context;
  readonly subquery: (select: Select) => Expression;
  /** May stand in for a node, as a group's key or aggregate does. */
  readonly intercept: (node: Node) => Expression | undefined;
}

function adviceOn(types: readonly Type[]): string {
  if (types.includes("null")) return " Test for null with IS NULL.";
  if (types.includes("date") && types.includes("str")) return " Write a date without quotes, as 2024-01-31.";
  if (types.includes("object")) return " Give a metadata value a type with str(), decimal() or date().";
  if (types.includes("inventory")) return " For a number, use sum(number), or number(only('USD', ...)).";
  return types.includes("position") || types.includes("amount")
    ? " For a number, use the column or function number."
    : "";
}

function operator(name: string, operands: readonly Expression[], context: Context): Expression {
  if (Object.hasOwn(LOGIC, name)) return LOGIC[name](operands);
  if (name === "NOT BETWEEN") return opposite(operator("BETWEEN", operands, context));
  if (name === "MATCHES") return operator("~", operands.toReversed(), context);
  const [first, second, third] = operands;
  if (name === "BETWEEN") {
    const both = and([operator(">=", [first, second], context), operator("<=", [first, third], context)]);
    return { type: "bool", read: () => (third.read() === null ? null : both.read()) };
  }
  const found = resolve(OPERATORS[name], second ? alike(first, second) : operands, context);
  if (found) return found;
  const types = operands.map(({ type }) => type);
  throw new QueryError(`The operator ${name} does not take ${types.join(" and ")}.${adviceOn(types)}`);
}

function functionCall(name: string, operands: readonly Expression[], context: Context): Expression {
  if (name === "coalesce") return coalesce(operands);
  const overloads = FUNCTIONS.get(name);
  if (!overloads) throw new QueryError(`${name}() takes one argument.`);
  const found = resolve(overloads, operands, context);
  if (found) return found;
  const types = operands.map(({ type }) => type);
  const advice = types.includes("object") ? adviceOn(["object"]) : "";
  throw new QueryError(`There is no ${name}(${types.join(", ")}), only ${signatures(name, overloads)}.${advice}`);
}

function attribute(name: string, owner: Expression): Expression {
  const fields = ATTRIBUTES[owner.type] ?? {};
  if (!Object.hasOwn(fields, name))
    throw new QueryError(
      `A value of type ${owner.type} has no field "${excerpt(name)}".${suggestion(name, Object.keys(fields))}`,
    );
  const [type, read] = fields[name];
  return { type, read: () => read(owner.read()) };
}

function columnOf({ name, columns }: Table, wanted: string, isQuoted: boolean): Expression {
  const found = columns.get(wanted);
  if (found || isQuoted) return found ?? { type: "str", read: () => wanted };
  const advice =
    wanted === "amount" && name === "postings"
      ? " Use number, position or weight."
      : suggestion(wanted, columns.keys());
  throw new QueryError(`The table ${name} has no column "${excerpt(wanted)}".${advice}`);
}

const isConstant = (node: Node): boolean =>
  node.kind === "literal" || (node.kind === "operator" && node.operands.every(isConstant));

function build(node: Node, scope: Scope): Expression {
  const { context } = scope;
  if (node.kind === "literal") return { type: node.type, read: () => node.value };
  if (node.kind === "column") return columnOf(scope.table, node.name, node.isQuoted);
  if (node.kind === "subquery") throw new QueryError("A subquery may only follow FROM, IN, ANY or ALL.");
  const { kind, name } = node;
  if (kind === "call" && !FUNCTION_NAMES.includes(name)) {
    const advice = name === "avg" ? " Divide sum() by count()." : suggestion(name, FUNCTION_NAMES);
    throw new QueryError(`There is no function "${excerpt(name)}".${advice}`);
  }
  const shorthand = kind === "call" && node.operands.length === 1 && SHORTHANDS.get(name);
  if (shorthand) return compile(shorthand(node.operands[0], node.at), scope);

  const takesSubquery = kind === "any" || kind === "all" || name === "IN" || name === "NOT IN";
  const operands = node.operands.map((operand, place) =>
    operand.kind === "subquery" && takesSubquery && place === 1
      ? scope.subquery(operand.select)
      : compile(operand, scope),
  );
  const [first, second] = operands;
  if (kind === "attribute") return attribute(name, first);
  if (kind === "call") return functionCall(name, operands, context);
  if (kind !== "operator") return quantified(kind, first, second, (member) => operator(name, [first, member], context));
  if (name === "LIST") return { type: "list", read: () => operands.map(({ read }) => read()) };
  // A bad pattern is an error even if no row reaches it.
  const last = operandsOf(node).at(-1);
  if ((name === "~" || name === "!~") && last?.kind === "literal" && typeof last.value === "string") {
    const source = last.value;
    placed(last.at, () => pattern(source, "i"));
  }
  return operator(name, operands, context);
}

export function compile(node: Node, scope: Scope): Expression {
  const { at } = node;
  const { type, read } = placed(at, () => scope.intercept(node) ?? build(node, scope));
  if (node.kind === "column" || node.kind === "literal") return { type, read };
  const guarded = (): ReturnType<Expression["read"]> => placed(at, read);
  return { type, read: isConstant(node) ? once(guarded) : guarded };
}
