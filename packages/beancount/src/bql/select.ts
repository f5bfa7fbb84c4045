import { once } from "../values/collections.js";
import { compile, type Scope } from "./compile.js";
import type { Context } from "./functions/overload.js";
import { Grouping, hasAggregate, rowScope } from "./grouping.js";
import { column, type Node, type Select, shapeOf, type Target } from "./language/tree.js";
import type { Memory } from "./memory.js";
import { pivot, type Relation } from "./pivot.js";
import { QueryError } from "./query-error.js";
import { sourceOf } from "./source.js";
import { compareValues, keyOfRow } from "./values/compare.js";
import { type Expression, isTrue, type Value } from "./values/value.js";

type Rows = Iterable<readonly Value[]>;

/** Which target a clause means by a number or a name, or -1. */
function placeOf(node: Node, targets: readonly Target[], clause: string): number {
  if (node.kind === "column") return targets.findLastIndex(({ name }) => name === node.name);
  if (node.kind !== "literal" || typeof node.value !== "number") return -1;
  if (node.value >= 1 && node.value <= targets.length) return node.value - 1;
  throw new QueryError(`${clause} ${node.value} names no column: the query has ${targets.length}.`, node.at);
}

/** With aggregates and no GROUP BY, the other targets are the keys. */
function groupKeys({ groupBy, having, orderBy }: Select, targets: readonly Target[]): Node[] | null {
  if (groupBy) return groupBy.map((node) => targets[placeOf(node, targets, "GROUP BY")]?.node ?? node);
  const nodes = targets.map(({ node }) => node);
  const isGrouped = having || [...nodes, ...orderBy.map(({ node }) => node)].some(hasAggregate);
  return isGrouped ? nodes.filter((node) => !hasAggregate(node)) : null;
}

function pivotPlaces(pivotBy: readonly Node[], targets: readonly Target[], keys: readonly Node[] | null): number[] {
  const [down, across] = pivotBy.map((node) => {
    const place = placeOf(node, targets, "PIVOT BY");
    if (place < 0) throw new QueryError("PIVOT BY takes the names or numbers of selected columns.", node.at);
    return place;
  });
  const { at } = pivotBy[1];
  if (down === across) throw new QueryError("The two PIVOT BY columns cannot be the same.", at);
  if (!keys?.map(shapeOf).includes(shapeOf(targets[across].node)))
    throw new QueryError("The second PIVOT BY column must be in GROUP BY.", at);
  return [down, across];
}

function meeting(conditions: readonly Expression[], advance: () => boolean): () => boolean {
  if (conditions.length === 0) return advance;
  const holds = ({ read }: Expression): boolean => isTrue(read());
  return () => {
    while (advance()) if (conditions.every(holds)) return true;
    return false;
  };
}

function sorted(rows: Rows, order: readonly { place: number; direction: number }[], memory: Memory): Rows {
  const all = Array.from(rows, (row) => {
    memory.keep(row);
    return row;
  });
  return all.sort((a, b) => {
    for (const { place, direction } of order) {
      const difference = compareValues(a[place], b[place]);
      if (difference !== 0) return difference * direction;
    }
    return 0;
  });
}

/** The first `width` cells of each row, after DISTINCT and LIMIT. */
function* shown(rows: Rows, width: number, { isDistinct, limit }: Select, memory: Memory): Rows {
  const seen = new Set<string>();
  let left = limit ?? Infinity;
  if (left === 0) return;
  for (const whole of rows) {
    const row = whole.length > width ? whole.slice(0, width) : whole;
    if (isDistinct) {
      const key = keyOfRow(row);
      if (seen.has(key)) continue;
      seen.add(key);
      memory.keep(key);
    }
    yield row;
    if (--left === 0) return;
  }
}

/** A subquery's one column as a list. As in beanquery, it is null if there are no rows. */
function listOf({ columns, rows }: Relation, memory: Memory): Expression {
  if (columns.length !== 1) throw new QueryError("A subquery after IN, ANY or ALL selects one column.");
  const values = (): Value[] =>
    Array.from(rows, ([value]) => {
      memory.keep(value);
      return value;
    });
  const all = once(values);
  return { type: "list", read: () => (all().length > 0 ? all() : null) };
}

export function runSelect(select: Select, context: Context, memory: Memory): Relation {
  const run = (inner: Select): Relation => runSelect(inner, context, memory);
  const { table, filter } = sourceOf(select, context.ledger, run);
  // As in beanquery, a subquery with no FROM of its own sees the same OPEN, CLOSE and CLEAR.
  const inherited = select.from?.kind === "filter" ? { ...select.from, filter: null } : null;
  const base: Omit<Scope, "intercept"> = {
    table,
    context,
    subquery: (inner) => listOf(run({ ...inner, from: inner.from ?? inherited }), memory),
  };
  const targets =
    typeof select.targets === "string" ? table.star.map((name) => ({ name, node: column(name, 0) })) : select.targets;

  const perRow = rowScope(base, "in FROM or WHERE: use HAVING");
  const conditions = [filter, select.where].flatMap((node) => (node ? compile(node, perRow) : []));
  const keys = groupKeys(select, targets);
  const grouping = keys && new Grouping(keys, base);
  const scope = grouping?.scope ?? perRow;
  const cells = targets.map(({ node }) => compile(node, scope));
  const aliased = (node: Node): Expression | undefined =>
    node.kind === "column" && !table.columns.has(node.name) ? cells[placeOf(node, targets, "HAVING")] : undefined;
  const withAliases = { ...scope, intercept: (node: Node) => aliased(node) ?? scope.intercept(node) };
  const having = select.having ? [compile(select.having, withAliases)] : [];
  const order = select.orderBy.map(({ node, isDescending }) => {
    const place = placeOf(node, targets, "ORDER BY");
    return { place: place >= 0 ? place : cells.push(compile(node, scope)) - 1, direction: isDescending ? -1 : 1 };
  });
  const pivoting = select.pivotBy && pivotPlaces(select.pivotBy, targets, keys);

  function* unsorted(): Rows {
    const matching = meeting(conditions, () => table.advance());
    const advance = grouping ? meeting(having, grouping.fold(matching, memory)) : matching;
    while (advance()) yield cells.map(({ read }) => read());
  }
  function* rows(): Rows {
    yield* shown(order.length > 0 ? sorted(unsorted(), order, memory) : unsorted(), targets.length, select, memory);
  }
  const relation = { columns: targets.map(({ name }, place) => ({ name, type: cells[place].type })), rows: rows() };
  return pivoting ? pivot(relation, pivoting[0], pivoting[1], memory) : relation;
}
