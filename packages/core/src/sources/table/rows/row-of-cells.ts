import { partition } from "../../../values/collections.js";
import type { Decimal } from "../../../values/decimal.js";
import { CodedBuilder, RepeatedText, textIn } from "../../columns.js";
import {
  type ColumnName,
  type OwnValues,
  pickRows,
  type Row,
  RowsBuilder,
  type SharedValues,
} from "../../rows-builder.js";
import { CODES, DAYS, NUMBERS, type Rows, type Statement, TEXTS } from "../../statement.js";
import { type Place, START, type TableRecord } from "../csv/records.js";
import { sumAt } from "../money/money.js";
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

type TextReader = (cells: readonly string[], isMoneyIn: boolean) => string;
type TextReaders = Readonly<Record<(typeof TEXTS)[number], TextReader>>;

function textReadersOf(layout: Layout, others: OtherColumns, moves: MoveColumns): TextReaders {
  return {
    payee: (cells, isMoneyIn) => textAt(cells, isMoneyIn ? (layout.payer ?? layout.payee) : layout.payee),
    counterpartyAccount: (cells) => bare(textAt(cells, layout.counterpartyAccount)),
    id: (cells) =>
      layout.id === undefined || EXPONENT.test(textAt(cells, layout.id)) ? "" : bare(textAt(cells, layout.id)),
    reference: (cells) => bare(textAt(cells, layout.reference)),
    note: (cells) => textAt(cells, layout.note),
    remittance: (cells) => joined(cells, others.remittance) ?? "",
    paymentReference: (cells) => joined(cells, others.paymentReference) ?? "",
    time: (cells) => moves.timeIn(cells),
  };
}

/** Gathers a table's rows, and sorts them into accounts. */
export class TableRows {
  private readonly layout: Layout;
  private readonly rowZero: number;
  private readonly others: OtherColumns;
  private readonly moves: MoveColumns;
  private readonly builder: RowsBuilder;
  private readonly text: TextReaders;
  /** For each of the builder's columns of text: its reader, and its cell of the row being added. */
  private readonly textReaders: readonly TextReader[];
  private readonly texts: string[];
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
    this.text = textReadersOf(layout, this.others, this.moves);
    this.textReaders = this.builder.textNames.map((name) => this.text[name]);
    this.texts = this.textReaders.map(() => "");
  }

  push(read: ReadRow): void {
    const { record, cells } = read;
    if (this.layout.account) this.accounts.push(this.accountIn(cells));
    this.moves.noteHolderIn(cells, read.amount.units > 0n);
    this.builder.push(this.rowOf(cells, read, record));
  }

  /** What rows that differ only in their days, figures and free text have in common. */
  modelOf(cells: readonly string[], read: ReadValues): SharedValues {
    const { codes, numbers } = this.builder.sharedValuesOf(this.rowOf(cells, read, START));
    const account = this.layout.account ? [new RepeatedText(this.accounts, this.accountIn(cells))] : [];
    return { codes: [...codes, ...account], numbers };
  }

  /** `push`, for a posted row that is as the model but for its own values and the texts in its `cells`. */
  pushLike(model: SharedValues, cells: readonly string[], own: OwnValues): void {
    const { textReaders, texts } = this;
    this.moves.noteHolderIn(cells, own.amount > 0);
    for (let place = 0; place < texts.length; place++) texts[place] = textReaders[place](cells, own.amount > 0);
    this.builder.pushLike(model, own, texts);
  }

  /** The columns that rows are made from and the layout does not name: of free text, and of all other values. */
  get otherIndexes(): { texts: number[]; values: number[] } {
    const { remittance, paymentReference, ...others } = this.others;
    const { time, ...moves } = this.moves.indexes;
    return {
      texts: [remittance, paymentReference, time, this.moves.holderIndex].flatMap((index) => index ?? []),
      values: Object.values({ ...others, ...moves }).flatMap((index) => index ?? []),
    };
  }

  /** Whether a row's words may show that it only announces a payment. */
  get hasMemos(): boolean {
    return this.moves.provider?.memos !== undefined;
  }

  private accountIn(cells: readonly string[]): string {
    const { account, statedAccount } = this.layout;
    return bare(textAt(cells, account) || (statedAccount ?? ""));
  }

  private rowOf(cells: readonly string[], read: ReadValues, { ordinal, line, offset }: Place): Row {
    const { layout, others, text } = this;
    const isMoneyIn = read.amount.units > 0n;
    const move = this.moves.read(cells, isMoneyIn);
    return {
      row: ordinal - this.rowZero,
      line,
      offset,
      date: read.date,
      amount: read.amount,
      isNotPosted: read.isNotPosted || this.moves.announces(cells),
      description: read.description,
      posted: read.posted,
      due: read.due,
      balance: read.balance,
      quantity: read.quantity,
      net: layout.net && sumAt(cells, layout.net),
      tax: layout.tax && sumAt(cells, layout.tax),
      currency: read.currency,
      symbol: read.symbol,
      payee: text.payee(cells, isMoneyIn),
      counterpartyAccount: text.counterpartyAccount(cells, isMoneyIn),
      id: text.id(cells, isMoneyIn),
      reference: text.reference(cells, isMoneyIn),
      note: text.note(cells, isMoneyIn),
      remittance: text.remittance(cells, isMoneyIn),
      paymentReference: text.paymentReference(cells, isMoneyIn),
      time: text.time(cells, isMoneyIn),
      category: textAt(cells, layout.category),
      type: textAt(cells, layout.type),
      standing: joined(cells, others.standing),
      merchantCode: joined(cells, others.merchantCode),
      fee: move.fee,
      foreignAmount: move.foreignAmount,
      rate: move.rate,
      funding: move.funding,
      statedKind: move.statedKind,
    };
  }

  get parties(): Pick<Statement, "provider" | "holders"> {
    return { provider: this.moves.provider?.name, holders: this.moves.holders };
  }

  sum(): Decimal {
    return this.builder.amount.sum();
  }

  finish(): { account: string; rows: Rows }[] {
    const { newestFirst, net, money, isAmountOfItem } = this.layout;
    const built = this.builder.finish(newestFirst);
    const isAmountNet = net?.length === 1 && net[0].index === money.amount?.index;
    const all = isAmountNet || isAmountOfItem ? { ...built, isAmountNet, isAmountOfItem } : built;
    const rows = !all.id || idsIdentify(all) ? all : { ...all, id: undefined };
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
