import { parseAst } from "vitest/node";

export const CHANGES = ["never", "always", "halved", "doubled"] as const;

/** One small change to a condition or a threshold. */
export interface Mutant {
  readonly site: number;
  readonly change: (typeof CHANGES)[number];
  readonly place: string;
  readonly code: string;
}

interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [part: string]: unknown;
}

const ASKS =
  /(?:^|\.)(?:(?:is|are|has|holds|lacks|looks|may|names|says|shows)(?:[A-Z]\w*)?|some|every|test|includes|\w+With)$/;
const THRESHOLD = /\b[A-Z]+_[A-Z_]+\b|(?<![\w.[])(?:[2-9]|\d[\d_.]+)(?![\w\]])/;

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value && "start" in value;
}

/**
 * Routes each condition and threshold of a module through `__mutant`, so that any one can be changed at run time.
 * Tests for a missing value are left alone, since the compiler demands those, and so are the conditions of loops.
 */
export function instrument(file: string, source: string, mutants: Mutant[]): string {
  const textOf = (node: unknown): string => (isNode(node) ? source.slice(node.start, node.end) : "");
  const isRule = (node: unknown): boolean => {
    if (!isNode(node)) return false;
    if (node.type === "ChainExpression") return isRule(node.expression);
    if (node.type === "UnaryExpression") return node.operator === "!" && isRule(node.argument);
    if (node.type !== "BinaryExpression") return ASKS.test(textOf(node.callee ?? node));
    return /^[<>=!]=*$/.test(String(node.operator)) && !/^(?:undefined|null)$/.test(textOf(node.right));
  };
  const siteOf = (node: Node, changes: readonly Mutant["change"][]): number => {
    const site = mutants.length;
    const place = `${file}:${source.slice(0, node.start).split("\n").length}`;
    const code = textOf(node).replace(/\s+/g, " ").slice(0, 100);
    mutants.push(...changes.map((change) => ({ site, change, place, code })));
    return site;
  };

  const rewritten = (node: Node, change?: Mutant["change"]): string => {
    const isThreshold = /^[<>]=?$/.test(String(node.operator)) && THRESHOLD.test(textOf(node));
    const parts = Object.entries(node)
      .flatMap(([name, value]) => [value].flat().flatMap((part) => (isNode(part) ? [{ name, part }] : [])))
      .toSorted((a, b) => a.part.start - b.part.start || b.part.end - a.part.end);
    let [text, at] = ["", node.start];
    for (const { name, part } of parts) {
      if (part.start < at || (name !== "body" && /^(?:For|While)Statement$/.test(node.type))) continue;
      const between = source.slice(at, part.start);
      text += isThreshold && name === "right" ? between.replace(/[<>]=?/, ', "$&",') : between;
      const isOptional = node.operator === "||" || name === "test";
      text += rewritten(part, node.operator === "&&" ? "always" : isOptional ? "never" : undefined);
      at = part.end;
    }
    text += source.slice(at, node.end);
    if (isThreshold) text = ` __mutant.compare(${siteOf(node, ["halved", "doubled"])}, ${text})`;
    return change && isRule(node) ? ` __mutant.${change}(${siteOf(node, [change])}, ${text})` : text;
  };
  const program: unknown = parseAst(source, { lang: "ts" });
  return isNode(program) ? source.slice(0, program.start) + rewritten(program) : source;
}
