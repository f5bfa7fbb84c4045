import { type Day, NO_DAY } from "../values/calendar.js";
import { type Decimal, ZERO } from "../values/decimal.js";
import {
  CodedBuilder,
  codedIn,
  IntegerBuilder,
  NumberBuilder,
  numberIn,
  RepeatedText,
  TextBuilder,
  textIn,
} from "./columns.js";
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

/** A row's few-valued columns, and its lesser numbers in the order of the builder's. */
export interface SharedValues {
  readonly codes: readonly RepeatedText[];
  readonly numbers: readonly (Decimal | undefined)[];
}

/** The rest of a posted row, but for its optional texts. Its figures are whole numbers of units, of at most 15 digits. */
export interface OwnValues extends Pick<Row, "row" | "line" | "offset" | "date" | "description"> {
  readonly posted: Day;
  readonly due: Day;
  readonly amount: number;
  readonly amountScale: number;
  readonly balance: number;
  /** Undefined where the row has no balance. */
  readonly balanceScale: number | undefined;
}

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

  get textNames(): (typeof TEXTS)[number][] {
    return this.texts.map(({ name }) => name);
  }

  sharedValuesOf(row: Row): SharedValues {
    return {
      codes: this.codes.map(({ name, builder }) => new RepeatedText(builder, row[name] ?? "")),
      numbers: this.numbers.map(({ name }) => row[name] ?? undefined),
    };
  }

  /** `push`, with no object for the row. `ownTexts` are in the order of `textNames`. */
  pushLike(shared: SharedValues, own: OwnValues, ownTexts: readonly string[]): void {
    const { texts, numbers, days } = this;
    const { codes } = shared;
    this.row.push(own.row);
    this.line.push(own.line);
    this.offset.push(own.offset);
    this.date.push(own.date);
    this.amount.pushUnits(own.amount, own.amountScale);
    this.description.push(own.description);
    for (let place = 0; place < texts.length; place++) texts[place].builder.push(ownTexts[place]);
    for (let place = 0; place < codes.length; place++) codes[place].push();
    for (let place = 0; place < numbers.length; place++) {
      const { name, builder } = numbers[place];
      if (name === "balance" && own.balanceScale !== undefined) builder.pushUnits(own.balance, own.balanceScale);
      else builder.push(shared.numbers[place]);
    }
    for (let place = 0; place < days.length; place++) days[place].builder.push(own[days[place].name]);
  }

  /** Where nothing shows the order within a day, it is taken to be that of the days. */
  finish(newestFirst?: boolean): Rows {
    const date = this.date.finish();
    const latest = this.notPosted.length > 0 ? date.reduce((most, day) => Math.max(most, day), 0) : 0;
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
