import { partition } from "../../../values/collections.js";
import type { Decimal } from "../../../values/decimal.js";
import { CodedBuilder, textIn } from "../../columns.js";
import { type ColumnName, pickRows, type Row, RowsBuilder } from "../../rows-builder.js";
import { CODES, DAYS, NUMBERS, type Rows, type Statement, TEXTS } from "../../statement.js";
import type { TableRecord } from "../csv/records.js";
import { numberAt } from "../money/money.js";
import { isPlaceholder } from "../money/parse-amount.js";
import type { Table } from "../structure/find-table.js";
import type { Layout } from "../structure/layout.js";
import { MoveColumns } from "../text/move-columns.js";
import { type OtherColumns, otherColumnsOf } from "../text/other-columns.js";

/** What has been made of a record's dates, money and description. */
export type ReadValues = Pick<
  Row,
  "date" | "amount" | "description" | "isNotPosted" | "posted" | "due" | "balance" | "quantity" | "currency" | "symbol"
>;

export interface ReadRow extends ReadValues {
  readonly record: TableRecord;
  readonly cells: readonly string[];
}

export function textAt(cells: readonly string[], column: { readonly index: number } | undefined): string {
  const cell = column === undefined ? "" : (cells[column.index] ?? "");
  return cell.length < 2 && isPlaceholder(cell) ? "" : cell;
}

/** Without the apostrophes that keep a spreadsheet from taking it for a number. */
function bare(cell: string): string {
  return cell.startsWith("'") ? cell.replace(/^'|'$/g, "") : cell;
}

function joined(cells: readonly string[], indexes: readonly number[] | undefined): string | undefined {
  return indexes?.map((index) => cells[index] ?? "").join(" | ");
}

/** A long number that a spreadsheet rounded, which no longer identifies anything. */
const EXPONENT = /^\d[.,]?\d*E\+\d+$/i;
const SAMPLE_IDS = 500;

/** A column that numbers the rows of each download, or mostly says "NONREF", identifies nothing. */
function idsIdentify({ id, length }: Rows): boolean {
  if (!id || length === 0) return false;
  const ends = [0, length - 1].map((index) => textIn(id, index).replace(/^0+(?=\d)/, "")).sort();
  if (ends.join() === `1,${length}` || ends.join() === `0,${length - 1}`) return false;
  const sample = Array.from({ length: Math.min(length, SAMPLE_IDS) }, (_, index) => textIn(id, index)).filter(Boolean);
  // A fee may share the id of its payment.
  return new Set(sample).size * 2 > sample.length;
}

/** Gathers a table's rows, and sorts them into accounts. */
export class TableRows {
  private readonly layout: Layout;
  private readonly rowZero: number;
  private readonly others: OtherColumns;
  private readonly moves: MoveColumns;
  private readonly builder: RowsBuilder;
  private readonly accounts = new CodedBuilder();

  constructor(table: Table, layout: Layout) {
    const { header, rowZero } = table;
    this.moves = new MoveColumns(table, layout);
    this.layout = layout;
    this.rowZero = rowZero;
    this.others = otherColumnsOf(header, layout);
    const symbol = layout.symbol ?? layout.rates.at(0);
    const sources: Partial<Record<ColumnName, unknown>> = {
      ...layout,
      ...this.others,
      ...this.moves.indexes,
      currency: true,
      symbol,
    };
    this.builder = new RowsBuilder(
      [...TEXTS, ...CODES, ...NUMBERS, ...DAYS].filter((name) => sources[name] !== undefined),
    );
  }

  push(read: ReadRow): void {
    const { layout, others } = this;
    const { record, cells } = read;
    if (layout.account !== undefined)
      this.accounts.push(bare(textAt(cells, layout.account) || (layout.statedAccount ?? "")));
    const move = this.moves.read(cells, read.amount.units > 0n);
    this.builder.push({
      row: record.ordinal - this.rowZero,
      line: record.line,
      offset: record.offset,
      date: read.date,
      amount: read.amount,
      isNotPosted: read.isNotPosted || this.moves.announces(cells),
      description: read.description,
      posted: read.posted,
      due: read.due,
      balance: read.balance,
      quantity: read.quantity,
      net: layout.net && numberAt(cells, layout.net),
      tax: layout.tax && numberAt(cells, layout.tax),
      currency: read.currency,
      symbol: read.symbol,
      payee: textAt(cells, read.amount.units > 0n ? (layout.payer ?? layout.payee) : layout.payee),
      counterpartyAccount: bare(textAt(cells, layout.counterpartyAccount)),
      id: layout.id === undefined || EXPONENT.test(textAt(cells, layout.id)) ? "" : bare(textAt(cells, layout.id)),
      reference: bare(textAt(cells, layout.reference)),
      note: textAt(cells, layout.note),
      category: textAt(cells, layout.category),
      type: textAt(cells, layout.type),
      remittance: joined(cells, others.remittance),
      paymentReference: joined(cells, others.paymentReference),
      standing: joined(cells, others.standing),
      merchantCode: joined(cells, others.merchantCode),
      time: move.time,
      fee: move.fee,
      foreignAmount: move.foreignAmount,
      rate: move.rate,
      funding: move.funding,
    });
  }

  get parties(): Pick<Statement, "provider" | "holders"> {
    return { provider: this.moves.provider?.name, holders: this.moves.holders };
  }

  sum(): Decimal {
    return this.builder.amount.sum();
  }

  finish(): { account: string; rows: Rows }[] {
    const { newestFirst, net, money } = this.layout;
    const all = {
      ...this.builder.finish(newestFirst),
      ...(net && net.index === money.amount?.index && { isAmountNet: true }),
    };
    const rows = idsIdentify(all) ? all : { ...all, id: undefined };
    const accounts = this.accounts.finish();
    // A blank cell in a file of one account, as on a fee row, is still that account.
    const named = accounts?.values.filter((value) => value !== "") ?? [];
    if (!accounts || named.length < 2 || this.layout.role !== "bank")
      return [{ account: named.at(0) ?? bare(this.layout.statedAccount ?? ""), rows }];
    return partition(null, accounts.codes, accounts.values.length).map((indexes, code) => ({
      account: accounts.values[code],
      rows: pickRows(rows, indexes),
    }));
  }
}
