import type { Day } from "../../values/day.js";
import type { Type, Value } from "../values/value.js";

export type Form =
  | { readonly kind: "literal"; readonly type: Type; readonly value: Value }
  /** A quoted name is a string if no column has it. */
  | { readonly kind: "column"; readonly name: string; readonly isQuoted: boolean }
  | { readonly kind: "call" | "operator" | "attribute"; readonly name: string; readonly operands: readonly Node[] }
  /** `name` is the comparison that is made with each member. */
  | { readonly kind: "any" | "all"; readonly name: string; readonly operands: readonly Node[] }
  | { readonly kind: "subquery"; readonly select: Select };

/** `at` is where its text starts in the query. */
export type Node = Form & { readonly at: number; readonly text: string; readonly depth: number };

export interface Target {
  readonly node: Node;
  readonly name: string;
}

/** The summaries that FROM may ask for. */
export interface Period {
  readonly open: Day | null;
  /** True closes after the last entry. */
  readonly close: Day | boolean;
  readonly clear: boolean;
}

export type From =
  | { readonly kind: "table"; readonly name: string; readonly at: number }
  | { readonly kind: "subquery"; readonly select: Select }
  | { readonly kind: "filter"; readonly filter: Node | null; readonly period: Period };

export interface Select {
  /** PRINT selects whole entries. */
  readonly targets: readonly Target[] | "*" | "entries";
  readonly isDistinct: boolean;
  readonly from: From | null;
  readonly where: Node | null;
  readonly groupBy: readonly Node[] | null;
  readonly having: Node | null;
  readonly orderBy: readonly { readonly node: Node; readonly isDescending: boolean }[];
  readonly pivotBy: readonly Node[] | null;
  readonly limit: number | null;
}

export const operandsOf = (form: Form): readonly Node[] => ("operands" in form ? form.operands : []);

export function nodeOf(form: Form, at: number, text: string): Node {
  return { ...form, at, text, depth: operandsOf(form).reduce((deepest, { depth }) => Math.max(deepest, depth), 0) + 1 };
}

// For the statements and functions that are short for something longer.
export const column = (name: string, at: number): Node => nodeOf({ kind: "column", name, isQuoted: false }, at, name);
export const call = (name: string, at: number, ...operands: Node[]): Node =>
  nodeOf({ kind: "call", name, operands }, at, name);

/** The same for two nodes that differ only in spacing, case and brackets. */
export function shapeOf(node: Node): string {
  if (node.kind === "literal" || node.kind === "subquery") return JSON.stringify(node.text);
  return node.kind === "column" ? node.name : `${node.kind} ${node.name}(${node.operands.map(shapeOf).join()})`;
}
