import { type Day, NO_DAY } from "../values/calendar.js";
import { type Decimal, ZERO } from "../values/decimal.js";
import { CodedBuilder, codedIn, IntegerBuilder, NumberBuilder, numberIn, TextBuilder, textIn } from "./columns.js";
import { CODES, DAYS, NUMBERS, type Optional, type Rows, TEXTS, withShapes } from "./statement.js";

/** One row on its way into the columns. A number is null where its cell is empty. */
export interface Row
  extends
    Optional<typeof TEXTS | typeof CODES, string>,
    Optional<typeof NUMBERS, Decimal | null>,
    Optional<typeof DAYS, Day> {
  readonly row: number;
  readonly line: number;
  readonly offset: number;
  /** `NO_DAY` only in a row that is not posted. */
  readonly date: Day;
  readonly amount: Decimal;
  readonly isNotPosted?: boolean;
  description: string;
}

export type ColumnName = (typeof TEXTS | typeof CODES | typeof NUMBERS | typeof DAYS)[number];

/** Builders for those of `names` that are wanted. */
function buildersOf<Name extends ColumnName, Builder>(
  names: readonly Name[],
  wanted: readonly ColumnName[],
  Kind: new () => Builder,
): { name: Name; builder: Builder }[] {
  return names.filter((name) => wanted.includes(name)).map((name) => ({ name, builder: new Kind() }));
}

export class RowsBuilder {
  readonly amount = new NumberBuilder();
  private readonly row = new IntegerBuilder();
  private readonly line = new IntegerBuilder();
  private readonly offset = new IntegerBuilder();
  private readonly date = new IntegerBuilder();
  private readonly description = new TextBuilder();
  private readonly notPosted: number[] = [];
  private readonly texts;
  private readonly codes;
  private readonly numbers;
  private readonly days;

  /** `columns` are the optional ones that the file has. */
  constructor(columns: readonly ColumnName[]) {
    this.texts = buildersOf(TEXTS, columns, TextBuilder);
    this.codes = buildersOf(CODES, columns, CodedBuilder);
    this.numbers = buildersOf(NUMBERS, columns, NumberBuilder);
    this.days = buildersOf(DAYS, columns, IntegerBuilder);
  }

  push(row: Row): void {
    if (row.isNotPosted) this.notPosted.push(this.row.length);
    this.row.push(row.row);
    this.line.push(row.line);
    this.offset.push(row.offset);
    this.date.push(row.date);
    this.amount.push(row.amount);
    this.description.push(row.description);
    for (const { name, builder } of this.texts) builder.push(row[name] ?? "");
    for (const { name, builder } of this.codes) builder.push(row[name] ?? "");
    for (const { name, builder } of this.numbers) builder.push(row[name] ?? undefined);
    for (const { name, builder } of this.days) builder.push(row[name] ?? NO_DAY);
  }

  /** Where nothing shows the order within a day, it is taken to be that of the days. */
  finish(newestFirst?: boolean): Rows {
    const date = this.date.finish();
    const latest = date.reduce((most, day) => Math.max(most, day), 0);
    const notPosted = new Uint8Array(this.notPosted.length > 0 ? date.length : 0);
    for (const index of this.notPosted) {
      notPosted[index] = 1;
      if (date[index] === NO_DAY) date[index] = latest;
    }
    const optional = [...this.texts, ...this.codes, ...this.numbers, ...this.days];
    return withShapes({
      ...Object.fromEntries(optional.map(({ name, builder }) => [name, builder.finish()])),
      length: date.length,
      newestFirst: newestFirst ?? runsBackward(date),
      row: this.row.unsigned(),
      line: this.line.unsigned(),
      offset: this.offset.unsigned(),
      date,
      amount: this.amount.finish(),
      description: this.description.finish(),
      notPosted: notPosted.length > 0 ? notPosted : undefined,
    });
  }
}

function runsBackward(days: Int32Array): boolean {
  let lean = 0;
  for (let index = 1; index < days.length; index++) lean += Math.sign(days[index] - days[index - 1]);
  return lean < 0 || (lean === 0 && days[0] > days[days.length - 1]);
}

/** Some of the rows, as columns of their own. */
export function pickRows(rows: Rows, indexes: Iterable<number>): Rows {
  const builder = new RowsBuilder([...TEXTS, ...CODES, ...NUMBERS, ...DAYS].filter((name) => rows[name]));
  for (const index of indexes) builder.push(rowAt(rows, index));
  return builder.finish(rows.newestFirst);
}

export function rowAt(rows: Rows, index: number): Row {
  const row: { -readonly [Name in keyof Row]: Row[Name] } = {
    row: rows.row[index],
    line: rows.line[index],
    offset: rows.offset[index],
    date: rows.date[index],
    amount: numberIn(rows.amount, index) ?? ZERO,
    isNotPosted: rows.notPosted?.[index] === 1,
    description: textIn(rows.description, index),
  };
  for (const name of TEXTS) if (rows[name]) row[name] = textIn(rows[name], index);
  for (const name of CODES) if (rows[name]) row[name] = codedIn(rows[name], index);
  for (const name of NUMBERS) if (rows[name]) row[name] = numberIn(rows[name], index);
  for (const name of DAYS) if (rows[name]) row[name] = rows[name][index];
  return row;
}
