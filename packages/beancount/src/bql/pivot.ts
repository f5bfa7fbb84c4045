import { ensure } from "../values/collections.js";
import type { Memory } from "./memory.js";
import { QueryError } from "./query-error.js";
import { cellText } from "./values/cell-text.js";
import { compareValues, keyOf } from "./values/compare.js";
import type { Type, Value } from "./values/value.js";

const MAX_COLUMNS = 1000;

export interface Relation {
  readonly columns: readonly { readonly name: string; readonly type: Type }[];
  /** Worked out as they are asked for, and only once. */
  readonly rows: Iterable<readonly Value[]>;
}

/** One row for each value of the column `down`, and the other columns once for each value of `across`. */
export function pivot({ columns, rows }: Relation, down: number, across: number, memory: Memory): Relation {
  const all = [...rows];
  const isOther = (_: unknown, place: number): boolean => place !== down && place !== across;
  const others = columns.filter(isOther);
  const heads = [...new Map(all.map((row) => [keyOf(row[across]), row[across]])).values()].sort(compareValues);
  if (heads.length * others.length > MAX_COLUMNS)
    throw new QueryError(
      `PIVOT BY would make more than ${MAX_COLUMNS} columns. Put the column with fewer values second.`,
    );

  const starts = new Map(heads.map((head, place) => [keyOf(head), 1 + place * others.length]));
  const lines = new Map<string, Value[]>();
  for (const row of all) {
    const line = ensure(lines, keyOf(row[down]), () => {
      const blank = [row[down], ...Array.from({ length: heads.length * others.length }, () => null)];
      memory.keep(blank);
      return blank;
    });
    line.splice(starts.get(keyOf(row[across])) ?? 1, others.length, ...row.filter(isOther));
  }
  const spread = heads.flatMap((head) =>
    others.map(({ name, type }) => ({ name: others.length > 1 ? `${cellText(head)}/${name}` : cellText(head), type })),
  );
  return {
    columns: [{ name: `${columns[down].name}/${columns[across].name}`, type: columns[down].type }, ...spread],
    rows: [...lines.values()].sort((a, b) => compareValues(a[0], b[0])),
  };
}
