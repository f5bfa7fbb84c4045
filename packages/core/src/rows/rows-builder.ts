import type { Layout } from "../layout/layout.js";
import { isPlaceholder } from "../layout/parse-amount.js";
import type { TableRecord } from "../table/records.js";
import { type Day, NO_DAY } from "../values/calendar.js";
import type { Decimal } from "../values/decimal.js";
import { CodedBuilder, IntegerBuilder, NumberBuilder, TextBuilder } from "./builders.js";
import type { Rows } from "./file-reading.js";

/** A row that has been read, on its way into the columns. */
export interface Entry {
  readonly record: TableRecord;
  readonly cells: readonly string[];
  readonly date: Day;
  readonly posted: Day;
  readonly due: Day;
  readonly amount: Decimal;
  readonly balance: Decimal | undefined;
  readonly quantity: Decimal | undefined;
  readonly currency: string;
  readonly symbol: string;
  readonly isNotPosted: boolean;
  description: string;
}

export const NO_ROWS: Rows = {
  length: 0,
  newestFirst: false,
  row: new Uint32Array(),
  line: new Uint32Array(),
  date: new Int32Array(),
  posted: null,
  amount: { scale: 0, units: [], present: null },
  balance: null,
  notPosted: null,
  description: { at: () => "" },
  payee: null,
  category: null,
  type: null,
  account: null,
  currency: null,
  counterpartyAccount: null,
  id: null,
  symbol: null,
  quantity: null,
  reference: null,
  due: null,
  note: null,
};

export function textAt(cells: readonly string[], index: number | undefined): string {
  const cell = index === undefined ? "" : (cells[index] ?? "");
  return cell.length < 2 && isPlaceholder(cell) ? "" : cell;
}

/** Without the apostrophes that keep a spreadsheet from taking it for a number. */
function codeAt(cells: readonly string[], index: number | undefined): string {
  const cell = textAt(cells, index);
  return cell.startsWith("'") ? cell.replace(/^'|'$/g, "") : cell;
}

/** A long number that a spreadsheet rounded, which no longer identifies anything. */
const EXPONENT = /^\d[.,]?\d*E\+\d+$/i;

function when<Builder>(column: unknown, Kind: new () => Builder): Builder | undefined {
  return column === undefined ? undefined : new Kind();
}

export class RowsBuilder {
  private readonly layout: Layout;
  private readonly rowZero: number;
  private readonly notPosted: number[] = [];
  private readonly parts;

  constructor(layout: Layout, rowZero: number) {
    this.layout = layout;
    this.rowZero = rowZero;
    this.parts = {
      offset: new IntegerBuilder(),
      row: new IntegerBuilder(),
      line: new IntegerBuilder(),
      date: new IntegerBuilder(),
      amount: new NumberBuilder(),
      description: new TextBuilder(),
      currency: new CodedBuilder(),
      posted: when(layout.posted, IntegerBuilder),
      due: when(layout.due, IntegerBuilder),
      balance: when(layout.balance, NumberBuilder),
      quantity: when(layout.quantity, NumberBuilder),
      payee: when(layout.payee, TextBuilder),
      counterpartyAccount: when(layout.counterpartyAccount, TextBuilder),
      id: when(layout.id, TextBuilder),
      reference: when(layout.reference, TextBuilder),
      note: when(layout.note, TextBuilder),
      category: when(layout.category, CodedBuilder),
      type: when(layout.type, CodedBuilder),
      account: when(layout.account ?? layout.statedAccount, CodedBuilder),
      symbol: when(layout.symbol ?? layout.rates.at(0), CodedBuilder),
    };
  }

  push(entry: Entry): void {
    const { parts, layout } = this;
    const { record, cells } = entry;
    if (entry.isNotPosted) this.notPosted.push(parts.row.length);
    parts.offset.push(record.offset);
    parts.row.push(record.ordinal - this.rowZero);
    parts.line.push(record.line);
    parts.date.push(entry.date);
    parts.amount.push(entry.amount);
    parts.description.push(entry.description);
    parts.currency.push(entry.currency);
    parts.posted?.push(entry.posted);
    parts.due?.push(entry.due);
    parts.balance?.push(entry.balance);
    parts.quantity?.push(entry.quantity);
    parts.symbol?.push(entry.symbol);
    parts.payee?.push(textAt(cells, entry.amount.units > 0n ? (layout.payer ?? layout.payee) : layout.payee));
    parts.counterpartyAccount?.push(codeAt(cells, layout.counterpartyAccount));
    parts.id?.push(EXPONENT.test(textAt(cells, layout.id)) ? "" : codeAt(cells, layout.id));
    parts.reference?.push(codeAt(cells, layout.reference));
    parts.note?.push(textAt(cells, layout.note));
    parts.category?.push(textAt(cells, layout.category));
    parts.type?.push(textAt(cells, layout.type));
    parts.account?.push(codeAt(cells, layout.account) || codeAt([layout.statedAccount ?? ""], 0));
  }

  sum(): Decimal {
    return this.parts.amount.sum();
  }

  /** The rows, and where each starts in the file's text. */
  finish(): { rows: Rows; offsets: Uint32Array } {
    const { parts } = this;
    const { length } = parts.row;
    const date = parts.date.signed();
    const latest = date.reduce((most, day) => Math.max(most, day), 0);
    const notPosted = this.notPosted.length > 0 ? new Uint8Array(length) : null;
    if (notPosted)
      for (const index of this.notPosted) {
        notPosted[index] = 1;
        if (date[index] === NO_DAY) date[index] = latest;
      }
    const rows: Rows = {
      length,
      newestFirst: this.layout.newestFirst ?? runsBackward(date),
      row: parts.row.unsigned(),
      line: parts.line.unsigned(),
      date,
      posted: parts.posted?.signed() ?? null,
      amount: parts.amount.finish(),
      balance: parts.balance?.finish() ?? null,
      notPosted,
      description: parts.description.finish(),
      payee: parts.payee?.finish() ?? null,
      category: parts.category?.finish() ?? null,
      type: parts.type?.finish() ?? null,
      account: parts.account?.finish() ?? null,
      currency: parts.currency.finish(),
      counterpartyAccount: parts.counterpartyAccount?.finish() ?? null,
      id: parts.id?.finish() ?? null,
      symbol: parts.symbol?.finish() ?? null,
      quantity: parts.quantity?.finish() ?? null,
      reference: parts.reference?.finish() ?? null,
      due: parts.due?.signed() ?? null,
      note: parts.note?.finish() ?? null,
    };
    return { rows, offsets: parts.offset.unsigned() };
  }
}

function runsBackward(days: Int32Array): boolean {
  let lean = 0;
  for (let index = 1; index < days.length; index++) lean += Math.sign(days[index] - days[index - 1]);
  return lean < 0 || (lean === 0 && days[0] > days[days.length - 1]);
}
