import type { Ledger } from "../ledger.js";
import type { Day } from "../values/day.js";
import { parseQuery } from "./language/statements.js";
import { Memory } from "./memory.js";
import { QueryError } from "./query-error.js";
import { runSelect } from "./select.js";
import { cellText } from "./values/cell-text.js";

export interface PageRequest {
  readonly today: Day;
  readonly offset: number;
  readonly maxRows: number;
}

export interface Page {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** Null while more rows follow, since those are not worked out. */
  readonly totalRows: number | null;
}

export interface QueryFailure {
  readonly error: string;
  /** Both count from 1. Null if the fault lies in no one place. */
  readonly position: { readonly line: number; readonly column: number } | null;
}

function failure(query: string, { message, at }: QueryError): QueryFailure {
  if (at === undefined) return { error: message, position: null };
  const lines = query.slice(0, at).split("\n");
  return { error: message, position: { line: lines.length, column: lines[lines.length - 1].length + 1 } };
}

/** Answers a query. Its memory is bounded here; its time is for the caller to bound, who has a clock. */
export function runQuery(ledger: Ledger, query: string, { today, offset, maxRows }: PageRequest): Page | QueryFailure {
  try {
    const relation = runSelect(parseQuery(query), { ledger, today }, new Memory());
    const columns = relation.columns.map(({ name }) => name);
    const rows: string[][] = [];
    let count = 0;
    for (const row of relation.rows) {
      if (rows.length === maxRows) return { columns, rows, totalRows: null };
      if (count++ >= offset) rows.push(row.map(cellText));
    }
    return { columns, rows, totalRows: count };
  } catch (error) {
    if (error instanceof QueryError) return failure(query, error);
    throw error;
  }
}
