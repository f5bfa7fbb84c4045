/** The lines up to a `^`, each a letter and its value, under the header that was last given. */
export interface QifRecord {
  /** In lower case and without its `!Type:`, as `bank` or `account`. */
  readonly list: string;
  readonly line: number;
  readonly offset: number;
  readonly lines: string[];
  isEnded: boolean;
}

export function* qifRecordsOf(text: string): Generator<QifRecord> {
  let record: QifRecord | undefined;
  let [list, line] = ["bank", 0];
  for (const { 0: whole, index: offset } of text.matchAll(/.*\n?/g)) {
    const content = whole.trim();
    line++;
    if (content.startsWith("!") || content.startsWith("^")) {
      if (record) yield { ...record, isEnded: true };
      record = undefined;
      if (/^!(?!option|clear)/i.test(content)) list = content.replace(/^!(type\s*:)?\s*/i, "").toLowerCase();
    } else if (content !== "") (record ??= { list, line, offset, lines: [], isEnded: false }).lines.push(content);
  }
  if (record) yield record;
}

export function valuesOf({ lines }: QifRecord, letter: string): string[] {
  return lines.filter((line) => line.startsWith(letter)).map((line) => line.slice(1).trim());
}

export function valueOf(record: QifRecord, letter: string): string {
  return valuesOf(record, letter).at(0) ?? "";
}

/** `T`, or `U`, which Quicken adds for amounts too large for it. */
export function amountTextOf(record: QifRecord): string {
  return valueOf(record, "T") || valueOf(record, "U");
}

/** Quicken pads with spaces, and writes `12/21' 7` for a day in 2007. */
export function dateTextOf(record: QifRecord): string {
  return valueOf(record, "D")
    .replace(/([/.-]) +/g, "$1")
    .replace(/^(\d+([/.-])\d+) ?' ?(\d{1,2}|\d{4})$/, (_, start: string, separator: string, year: string) =>
      [start, year.length === 4 ? year : `20${year.padStart(2, "0")}`].join(separator),
    );
}
