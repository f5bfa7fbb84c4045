import { sortByKey } from "../values/collections.js";
import type { Statement } from "./statement.js";

/** Visits the rows of one file's statements as the file lists them, which may be in turns. */
export function inFileOrder(statements: readonly Statement[], visit: (statement: number, index: number) => void): void {
  const count = statements.reduce((sum, { rows }) => sum + rows.length, 0);
  if (statements.length === 1) {
    for (let index = 0; index < count; index++) visit(0, index);
    return;
  }
  const [owners, numbers] = [new Uint32Array(count), new Uint32Array(count)];
  let [filled, last] = [0, 0];
  statements.forEach(({ rows }, statement) => {
    numbers.set(rows.row, filled);
    owners.fill(statement, filled, (filled += rows.length));
    last = rows.row.reduce((most, number) => Math.max(most, number), last);
  });
  const next = new Uint32Array(statements.length);
  for (const statement of sortByKey(owners, numbers, last + 1).sorted) visit(statement, next[statement]++);
}
