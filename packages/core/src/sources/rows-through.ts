import { type Day, NO_DAY } from "../values/calendar.js";
import {
  type CodedColumn,
  codedIn,
  CodedBuilder,
  type NumberColumn,
  TextBuilder,
  type TextColumn,
  textIn,
} from "./columns.js";
import { CODES, DAYS, NUMBERS, type Rows, type Statement, TEXTS, withShapes } from "./statement.js";

/** The statement as it would have been exported when `day` ended. */
export function statementThrough(statement: Statement, day: Day): Statement {
  const { rows, balances } = statement;
  const booked = (index: number): Day =>
    rows.posted && rows.posted[index] !== NO_DAY ? rows.posted[index] : rows.date[index];
  const kept = [...rows.date.keys()].filter((index) => booked(index) <= day);
  return {
    ...statement,
    rows: kept.length === rows.length ? rows : someRows(rows, kept),
    balances: balances.filter((balance) => balance.day <= day),
  };
}

function someRows(rows: Rows, kept: readonly number[]): Rows {
  const at = <Cell>(column: ArrayLike<Cell>): Cell[] => kept.map((index) => column[index]);
  const days = (column: Int32Array): Int32Array => Int32Array.from(at(column));
  const numbers = ({ scale, units, present }: NumberColumn): NumberColumn => ({
    scale,
    units: units instanceof BigInt64Array ? BigInt64Array.from(at(units)) : at(units),
    present: present && Uint8Array.from(at(present)),
  });
  const texts = (column: TextColumn): TextColumn => {
    const builder = new TextBuilder();
    for (const index of kept) builder.push(textIn(column, index));
    return builder.finish();
  };
  const codes = (column: CodedColumn): CodedColumn | undefined => {
    const builder = new CodedBuilder();
    for (const index of kept) builder.push(codedIn(column, index));
    return builder.finish();
  };
  const optional = <Name extends keyof Rows>(
    names: readonly Name[],
    cut: (column: NonNullable<Rows[Name]>) => Rows[Name],
  ): object =>
    Object.fromEntries(
      names.flatMap((name) => {
        const column = rows[name];
        return column ? [[name, cut(column)]] : [];
      }),
    );
  return withShapes({
    ...optional(TEXTS, texts),
    ...optional(CODES, codes),
    ...optional(NUMBERS, numbers),
    ...optional(DAYS, days),
    ...optional(["notPosted"], (flags) => Uint8Array.from(at(flags))),
    length: kept.length,
    newestFirst: rows.newestFirst,
    row: Uint32Array.from(at(rows.row)),
    line: Uint32Array.from(at(rows.line)),
    offset: Uint32Array.from(at(rows.offset)),
    date: days(rows.date),
    amount: numbers(rows.amount),
    description: texts(rows.description),
  });
}
