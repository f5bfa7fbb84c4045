import type { Ledger } from "../ledger.js";
import { excerpt, suggestion } from "../values/text.js";
import type { Node, Select } from "./language/tree.js";
import type { Relation } from "./pivot.js";
import { QueryError } from "./query-error.js";
import type { Fields } from "./tables/fields.js";
import { entriesIn } from "./tables/period.js";
import { postingsTable } from "./tables/postings.js";
import { type Table, tableOf } from "./tables/table.js";
import { openTable, printTable, TABLE_NAMES } from "./tables/tables.js";
import type { Value } from "./values/value.js";

/** The table that a statement reads, and the condition, if any, that its FROM puts on the rows. */
export interface Source {
  readonly table: Table;
  readonly filter: Node | null;
}

function named(ledger: Ledger, name: string, at: number): Source {
  const table = openTable(ledger, name);
  if (!table) throw new QueryError(`There is no table "${excerpt(name)}".${suggestion(name, TABLE_NAMES)}`, at);
  return { table, filter: null };
}

function derived({ columns, rows }: Relation): Source {
  const fields: Fields<readonly Value[]> = Object.fromEntries(
    columns.map(({ name, type }, place) => [name, [type, (row: readonly Value[]) => row[place]]]),
  );
  return {
    table: tableOf("of the subquery", rows, fields, [...new Set(columns.map(({ name }) => name))]),
    filter: null,
  };
}

export function sourceOf({ from, targets }: Select, ledger: Ledger, run: (select: Select) => Relation): Source {
  if (from?.kind === "table") return named(ledger, from.name, from.at);
  if (from?.kind === "subquery") return derived(run(from.select));
  const entries = from ? entriesIn(ledger, from.period) : ledger.entries;
  const filter = from?.filter ?? null;
  if (targets === "entries") return { table: printTable(entries), filter };
  const table = postingsTable(entries);
  // A bare name is a table, unless a column has it, as `accounts` does.
  if (filter?.kind !== "column" || table.columns.has(filter.name)) return { table, filter };
  return named({ ...ledger, entries }, filter.name, filter.at);
}
