import { excerpt } from "../values/text.js";
import { compile, type Scope } from "./compile.js";
import { type Aggregate, AGGREGATES } from "./functions/aggregates.js";
import { type Node, operandsOf, shapeOf } from "./language/tree.js";
import type { Memory } from "./memory.js";
import { QueryError } from "./query-error.js";
import { keyOfRow } from "./values/compare.js";
import type { Expression, Value } from "./values/value.js";

const isAggregate = (node: Node): boolean => node.kind === "call" && AGGREGATES.has(node.name);

export function hasAggregate(node: Node): boolean {
  return isAggregate(node) || operandsOf(node).some(hasAggregate);
}

/** A scope for single rows. `where` names the place in the message about an aggregate. */
export function rowScope(scope: Omit<Scope, "intercept">, where: string): Scope {
  const intercept = (node: Node): undefined => {
    if (isAggregate(node)) throw new QueryError(`An aggregate is not allowed ${where}.`);
  };
  return { ...scope, intercept };
}

/** Folds a table's rows into groups, and then stands on each group in turn. */
export class Grouping {
  /** For the expressions that are read once for each group. */
  readonly scope: Scope;
  private readonly rows: Scope;
  private readonly keys: readonly Expression[];
  private readonly aggregates: Aggregate[] = [];
  /** A group is a list of its keys and then its aggregates. These are their places in it, by shape. */
  private readonly slots = new Map<string, Expression>();
  private group: Value[] = [];

  constructor(keys: readonly Node[], scope: Omit<Scope, "intercept">) {
    this.keys = keys.map((key) => compile(key, rowScope(scope, "in GROUP BY")));
    for (const [place, key] of keys.entries())
      this.slots.set(shapeOf(key), { type: this.keys[place].type, read: () => this.group[place] });
    this.rows = rowScope(scope, "inside another");
    this.scope = { ...scope, intercept: (node) => this.slotOf(node) };
  }

  private slotOf(node: Node): Expression | undefined {
    const shape = shapeOf(node);
    const known = this.slots.get(shape);
    if (known) return known;
    if (node.kind === "column" && this.rows.table.columns.has(node.name))
      throw new QueryError(
        `"${excerpt(node.name)}" is neither in GROUP BY nor inside an aggregate such as first() or sum().`,
      );
    const make = node.kind === "call" && AGGREGATES.get(node.name);
    if (!make) return undefined;
    if (node.operands.length !== 1) throw new QueryError(`${node.name}() takes one argument.`);
    const aggregate = make(compile(node.operands[0], this.rows));
    const place = this.keys.length + this.aggregates.push(aggregate) - 1;
    const slot = { type: aggregate.type, read: () => this.group[place] };
    this.slots.set(shape, slot);
    return slot;
  }

  /** Reads every row that `advance` reaches, and gives the same for the groups, in the order in which they were met. */
  fold(advance: () => boolean, memory: Memory): () => boolean {
    const { keys, aggregates } = this;
    const groups = new Map<Value, Value[]>();
    const values: Value[] = keys.map(() => null);
    const isOneName = keys.length === 1 && keys[0].type === "str";
    while (advance()) {
      for (let place = 0; place < keys.length; place++) values[place] = keys[place].read();
      const key = isOneName ? values[0] : keyOfRow(values);
      let group = groups.get(key);
      if (!group) {
        groups.set(key, (group = [...values, ...aggregates.map(() => null)]));
        memory.keep(group);
      }
      for (let place = 0; place < aggregates.length; place++)
        group[keys.length + place] = aggregates[place].step(group[keys.length + place]);
    }
    const remaining = groups.values();
    return () => {
      const { done, value } = remaining.next();
      if (!done) this.group = value;
      return !done;
    };
  }
}
