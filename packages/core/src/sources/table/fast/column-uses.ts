import { amountSources } from "../money/money.js";
import type { TableRows } from "../rows/row-of-cells.js";
import type { Layout } from "../structure/layout.js";
import { EXACT, FIGURE } from "./line-scanner.js";

export interface ColumnUses {
  /** By column: `FREE`, `EXACT` or `FIGURE`. */
  readonly inPattern: Uint8Array;
  /** The columns that are read from each line's own text: its dates, names and references. */
  readonly texts: readonly number[];
}

/** Undefined where a figure's column is also read as something else, or a column lies beyond the rows' width. */
export function columnUses(layout: Layout, rows: TableRows, width: number): ColumnUses | undefined {
  const { date, posted, due, description, spare, payee, payer, counterpartyAccount, id, reference, note, ...rest } =
    layout;
  const { money, balance, ...others } = rest;
  const texts = [
    ...indexesIn([date, posted, due, description, spare, payee, payer, counterpartyAccount, id, reference, note]),
    ...rows.otherIndexes.texts,
  ];
  const figures = indexesIn([amountSources(money), balance]);
  // Whatever else the layout names, now or in future, must be equal in all lines of a pattern.
  const exact = [
    ...indexesIn([...Object.values(others), money.direction, money.fee]),
    ...(money.direction?.side === undefined ? [] : [money.direction.side]),
    ...rows.otherIndexes.values,
  ];
  if (figures.some((index) => texts.includes(index) || exact.includes(index))) return undefined;
  if ([...texts, ...figures, ...exact].some((index) => index >= width)) return undefined;
  const inPattern = new Uint8Array(width);
  for (const index of exact) inPattern[index] = EXACT;
  for (const index of figures) inPattern[index] = FIGURE;
  return { inPattern, texts: [...new Set(texts)] };
}

function indexesIn(sources: readonly unknown[]): number[] {
  return sources
    .flat()
    .flatMap((source) =>
      typeof source === "object" && source !== null && "index" in source && typeof source.index === "number"
        ? source.index
        : [],
    );
}
