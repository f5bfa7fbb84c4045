import type { Expression } from "../values/value.js";
import type { Fields } from "./fields.js";

/** One pass over some rows. Its columns read the row that it is on. */
export interface Table {
  readonly name: string;
  readonly columns: ReadonlyMap<string, Expression>;
  /** The columns of `SELECT *`. */
  readonly star: readonly string[];
  /** Moves to the next row, which at first is the first. False at the end. */
  advance(): boolean;
}

export function tableOf<Row>(name: string, rows: Iterable<Row>, fields: Fields<Row>, star?: readonly string[]): Table {
  const iterator = rows[Symbol.iterator]();
  let row: Row;
  return {
    name,
    columns: new Map(Object.entries(fields).map(([column, [type, read]]) => [column, { type, read: () => read(row) }])),
    star: star ?? Object.keys(fields).filter((column) => column !== "meta"),
    advance() {
      const next = iterator.next();
      if (!next.done) row = next.value;
      return !next.done;
    },
  };
}
