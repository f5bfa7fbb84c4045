import { UnreadableFile } from "../../limits.js";
import { type Dialect, isBlank, RecordScanner, type TableRecord } from "./records.js";

const WHOLE_FILE_LENGTH = 48 * 1024;
const HEAD_RECORDS = 120;
const WINDOWS = 8;
const WINDOW_RECORDS = 10;
const TAIL_LENGTH = 1024;
const MAX_BLANK_RECORDS = 20_000;

/** The records that a layout is decided from. Only those of the head know their line. */
export interface Sample {
  readonly head: readonly TableRecord[];
  /** In the file's order, the head included. */
  readonly records: readonly TableRecord[];
}

export function isSampledWhole(text: string): boolean {
  return text.length <= WHOLE_FILE_LENGTH;
}

export function take(scanner: RecordScanner, count: number): TableRecord[] {
  const records: TableRecord[] = [];
  for (let blanks = 0; records.length < count && blanks < MAX_BLANK_RECORDS;) {
    const record = scanner.next();
    if (!record) break;
    if (isBlank(record.cells)) blanks++;
    else records.push(record);
  }
  return records;
}

function windowAt(text: string, dialect: Dialect, near: number, count: number): TableRecord[] {
  const start = text.slice(near, near + 4096);
  const lineEnd = start.trim() === "" ? -1 : start.search(/[\r\n]/);
  if (lineEnd < 0) return [];
  try {
    return take(new RecordScanner(text, dialect, { offset: near + lineEnd, line: 0, ordinal: 0 }), count);
  } catch (error) {
    // Converting meets the same record, and knows its line.
    if (error instanceof UnreadableFile) return [];
    throw error;
  }
}

/** All of a small file. Of a large one its head, its tail, windows between, and any `witnesses` found since. */
export function sampleOf(text: string, dialect: Dialect, witnesses: readonly TableRecord[]): Sample {
  const head = take(new RecordScanner(text, dialect), isSampledWhole(text) ? Infinity : HEAD_RECORDS);
  if (isSampledWhole(text)) return { head, records: head };
  const windows = Array.from({ length: WINDOWS }, (_, index) =>
    windowAt(text, dialect, Math.floor((text.length * (index + 1)) / (WINDOWS + 1)), WINDOW_RECORDS),
  );
  const tail = windowAt(text, dialect, text.length - TAIL_LENGTH, Infinity);
  const byOffset = new Map(
    [...windows.flat(), ...tail, ...witnesses, ...head].map((record) => [record.offset, record]),
  );
  return { head, records: [...byOffset.values()].toSorted((a, b) => a.offset - b.offset) };
}

export function mostCommon<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1]).at(0)?.[0];
}

export function countOf<Value>(values: readonly Value[], test: (value: Value, index: number) => boolean): number {
  return values.reduce((count, value, index) => count + (test(value, index) ? 1 : 0), 0);
}

/** 0 of nothing. */
export function shareOf<Value>(values: readonly Value[], test: (value: Value, index: number) => boolean): number {
  return values.length === 0 ? 0 : countOf(values, test) / values.length;
}

/** The first of those with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items.at(scores.indexOf(Math.max(...scores)));
}
