import { amountSources } from "../money/money.js";
import type { Table } from "../structure/find-table.js";
import type { Layout } from "../structure/layout.js";
import { RecordScanner, type TableRecord } from "./records.js";

const MAX_SHAPES = 1500;

/** From all of a large file, the first record with each day and with each shape of amount: any could answer a question. */
export function findWitnesses(text: string, table: Table, { date, money }: Layout): TableRecord[] {
  const numbers = amountSources(money).map(({ index }) => index);
  const [days, shapes] = [new Set<string>(), new Set<string>()];
  const witnesses: TableRecord[] = [];
  const isNew = (seen: Set<string>, key: string): boolean =>
    seen.size < MAX_SHAPES && !seen.has(key) && seen.add(key).size > 0;
  const scanner = new RecordScanner(text, table.dialect, table.body);
  for (let record; (record = scanner.next());) {
    const { cells } = record;
    if (cells.length <= date.index) continue;
    const shape = numbers.map((index) => cells[index]?.replace(/\d/g, "9")).join(" ");
    if ([isNew(days, cells[date.index].slice(0, 5)), isNew(shapes, shape)].includes(true)) witnesses.push(record);
  }
  return witnesses;
}
