import { type Day, NO_DAY } from "../../../values/calendar.js";
import { add, compareDecimals, type Decimal, subtract } from "../../../values/decimal.js";
import { RESERVATION } from "../../../words/tables/cells.js";
import { mayNamePayment } from "../../../words/tables/vocabulary.js";
import type { Statement } from "../../statement.js";
import { CutWatch } from "../csv/cut-watch.js";
import { columnsIn, refitted } from "../csv/ragged.js";
import { isBlank, RecordScanner, type TableRecord } from "../csv/records.js";
import { PlainRows } from "../fast/plain-rows.js";
import { isDayHeading } from "../dates/carried-dates.js";
import { isNonZero } from "../money/money-candidates.js";
import { numberAt, receivedLeg, type RowMoney, type Unreadable } from "../money/money.js";
import { headerKey, isHeader, type Table } from "../structure/find-table.js";
import type { Layout } from "../structure/layout.js";
import { CellReader } from "./cell-reader.js";
import {
  continuationOf,
  hasLostAmount,
  headsSums,
  holdsOtherMoney,
  isRowAboveHeader,
  isTotal,
  labelOf,
  looksLikeTransaction,
  mayOpen,
  movesNoCash,
  quotedChange,
  saysTotal,
} from "./other-rows.js";
import { type ReadRow, TableRows, textAt } from "./row-of-cells.js";
import { type BalanceNote, endBalancesIn, noteIn, statedBalancesOf } from "./stated-balances.js";
import { Tally } from "./tally.js";

const MAX_DESCRIPTION_LENGTH = 2000;
const MAX_NOTES = 5000;
const NO_MONEY: RowMoney = { units: 0n, scale: 0, unit: "" };

export interface Conversion {
  readonly statements: readonly Statement[];
  readonly tally: Tally;
}

/** Puts each record below the header in exactly one place: a row, a row error, or no transaction. */
class Converter {
  private readonly table: Table;
  private readonly layout: Layout;
  private readonly reader: CellReader;
  private readonly builder: TableRows;
  private readonly tally: Tally;
  private readonly cutWatch: CutWatch;
  private readonly notes: BalanceNote[];
  /** The last transaction, held back because the lines below may carry on its description. */
  private last: ReadRow | undefined;
  private lastOrdinal = 0;
  /** A dated row with a balance and no amount, which the next row may show to be a mere notice. */
  private doubtful: { record: TableRecord; day: Day; balance: Decimal } | undefined;
  /** The last line that held nothing but a date. */
  private heading: { ordinal: number; day: Day } | undefined;
  /** The ordinal of a line that holds sums, by the names above it. */
  private sumsOrdinal = 0;
  /** Below a second header: where the first table's columns are, or null where they are not. */
  private places: number[] | null | undefined;

  constructor(name: string, table: Table, layout: Layout) {
    this.table = table;
    this.layout = layout;
    this.reader = new CellReader(layout);
    this.builder = new TableRows(table, layout);
    this.tally = new Tally(name, table);
    this.cutWatch = new CutWatch(table, this.reader);
    this.notes = table.titles.slice(0, 60).flatMap((record) => noteIn(record, layout) ?? []);
    for (const record of table.headerLine > 0 ? table.titles : [])
      if (isRowAboveHeader(record.cells, this.reader, table.dialect.width)) this.tally.fail(record, "above");
  }

  /** The fast path takes what it can between any two records. A change to what makes a row plain belongs there too. */
  takeAll(text: string): void {
    const scanner = new RecordScanner(text, this.table.dialect, this.table.body);
    const plainRows = PlainRows.of(text, this.table, this.reader, this.builder);
    const release = (): void => this.hold(undefined);
    for (;;) {
      if (plainRows && !this.doubtful && this.places === undefined)
        scanner.place = plainRows.take(scanner.place, release);
      const record = scanner.next();
      if (!record) return;
      this.take(record);
    }
  }

  private take(record: TableRecord): void {
    const { reader, tally, places } = this;
    const { width, delimiter } = this.table.dialect;
    if (record.ending !== "line" && this.cutWatch.isFragment(record)) return tally.fail(record, "cut");
    if (record.cells[0] === "" && isBlank(record.cells)) return;
    const placed = places ? places.map((index) => record.cells[index] ?? "") : record.cells;
    const cells = placed.length > width && places === undefined ? refitted(placed, width, delimiter, reader) : placed;
    if (!cells) return tally.fail(record, "surplus");
    const date = reader.date(cells);
    const posted = reader.posted(cells) ?? NO_DAY;
    const day = date === NO_DAY ? posted : date;
    const money = this.layout.rates.length > 0 ? null : reader.money(cells);
    if (day === undefined || day === NO_DAY) return this.undated(record, cells, money);
    if (places === null) return tally.fail(record, "table");
    if (record.ending !== "line" && this.cutWatch.isCut(record, tally)) return tally.fail(record, "cut");
    if (this.layout.rates.length > 0) return this.quotes(record, day);

    const label = this.layout.role === "bank" ? labelOf(cells, reader) : undefined;
    const isPayment = label && money && (this.movesBalance(cells, money) || mayNamePayment(reader.description(cells)));
    const amount = label && (reader.balance(cells) ?? (money && "units" in money ? money : undefined));
    if (label && !isPayment) return this.note(record, { label, day, amount });
    if (money === null) return this.amountless(record, cells, day);
    if ("problem" in money)
      return reader.hasPendingStatus(cells) ? tally.passOver() : tally.fail(record, money.problem, money);
    if (label === undefined && this.sumsUp(cells, money)) return tally.passOver();
    const isNotPosted = reader.hasPendingStatus(cells) || (posted === NO_DAY && this.awaitsBooking(cells));
    this.accept(record, cells, day, money, isNotPosted);
    if (this.layout.money.moneyIn) this.acceptReceived(record, cells, day, isNotPosted);
  }

  /** An exchange that stands on one line is two rows: what left in one currency, and what arrived in the other. */
  private acceptReceived(record: TableRecord, sent: readonly string[], day: Day, isNotPosted: boolean): void {
    const cells = receivedLeg(sent, this.layout.money);
    if (!cells) return;
    const money = this.reader.money(cells);
    if (money && "units" in money) this.accept(record, cells, day, money, isNotPosted);
    else this.tally.fail(record, "amount", this.layout.money.moneyIn);
  }

  private accept(
    record: TableRecord,
    cells: readonly string[],
    date: Day,
    money: RowMoney,
    isNotPosted: boolean,
  ): void {
    const { reader, layout, tally } = this;
    const currency = reader.currency(cells, money.unit);
    if (currency === undefined) return tally.fail(record, "currency", layout.currency);
    const quantity = reader.quantity(cells);
    if (quantity === undefined) return tally.fail(record, "amount", layout.quantity);
    const balance =
      isNotPosted || (record.ending !== "line" && this.cutWatch.isBalanceCut(record))
        ? undefined
        : reader.balance(cells);
    if (this.doubtful) this.resolveDoubt(balance, currency);
    for (const { index } of layout.untestedFees)
      if (isNonZero(cells[index] ?? "")) tally.witness(record, this.last?.record);

    this.hold({
      record,
      cells,
      date,
      posted: reader.posted(cells) ?? NO_DAY,
      due: reader.due(cells) ?? NO_DAY,
      amount: money,
      balance,
      quantity: quantity ?? undefined,
      currency,
      symbol: textAt(cells, layout.symbol),
      isNotPosted: isNotPosted || (!balance && RESERVATION.test(textAt(cells, layout.description[0]))),
      description: reader.description(cells),
    });
  }

  private hold(entry: ReadRow | undefined): void {
    if (this.last) this.builder.push(this.last);
    this.last = entry;
    this.lastOrdinal = entry?.record.ordinal ?? 0;
  }

  /** A table of rates has a quote in each cell: so much of that currency for one unit of the base. */
  private quotes(record: TableRecord, date: Day): void {
    for (const source of this.layout.rates) {
      const amount = numberAt(record.cells, source);
      if (amount === undefined) this.tally.fail(record, "amount", source);
      const currency = this.table.header[source.index].toUpperCase();
      if (amount)
        this.hold({
          record,
          cells: record.cells,
          date,
          amount,
          currency,
          symbol: this.layout.rateBase,
          description: "",
        });
    }
  }

  /** Whether the running balance shows that this row's amount moved money, whatever else it lacks or says. */
  private movesBalance(cells: readonly string[], money: RowMoney | Unreadable | null): boolean {
    const [balance, { last }] = [this.reader.balance(cells), this];
    if (!balance || !last?.balance || !money || "problem" in money || money.units === 0n) return false;
    const expected = this.layout.newestFirst ? subtract(last.balance, last.amount) : add(last.balance, money);
    return compareDecimals(balance, expected) === 0 && compareDecimals(balance, money) !== 0;
  }

  /** A dated total, known by its sum; or the short, wordless line of balance that ends some files without a header. */
  private sumsUp(cells: readonly string[], money: RowMoney): boolean {
    const { last, table } = this;
    if (!last) return false;
    if (table.header.length === 0 && cells.length + 3 <= table.dialect.width)
      return !cells.some((cell) => /\p{L}{2}/u.test(cell));
    return saysTotal(cells, this.reader) && compareDecimals(money, add(this.builder.sum(), last.amount)) === 0;
  }

  private awaitsBooking(cells: readonly string[]): boolean {
    const { layout, reader } = this;
    const hasStatus = layout.statuses.some((column) => textAt(cells, column) !== "");
    return layout.pendingUntilPosted && !hasStatus && reader.balance(cells) === undefined;
  }

  private note(record: TableRecord, ...notes: (Partial<BalanceNote> | undefined)[]): void {
    for (const { label, day, amount } of notes.map((note) => note ?? {}))
      if (label && amount && this.notes.length < MAX_NOTES) this.notes.push({ label, day, amount, line: record.line });
    this.tally.passOver();
  }

  private amountless(record: TableRecord, cells: readonly string[], day: Day): void {
    const { reader, layout, last, tally } = this;
    if (layout.datesCarryDown && isDayHeading(cells)) {
      this.heading = { ordinal: record.ordinal, day };
      return tally.passOver();
    }
    const balance = reader.balance(cells);
    const id = textAt(cells, layout.id);
    const itemisesLast = id !== "" && last?.date === day && id === textAt(last.cells, layout.id);
    const isUnbooked = layout.pendingUntilPosted && reader.posted(cells) === NO_DAY;
    const keepsBalance = balance && last?.balance && compareDecimals(balance, last.balance) === 0;
    if (itemisesLast || isUnbooked || keepsBalance || reader.hasPendingStatus(cells)) return tally.passOver();
    if (!balance && movesNoCash(cells, reader))
      return reader.quantity(cells)?.units ? this.accept(record, cells, day, NO_MONEY, false) : tally.passOver();
    const quoted = layout.newestFirst === false && quotedChange(cells, reader, last?.balance ?? undefined, balance);
    if (quoted) return this.accept(record, cells, day, { ...quoted, unit: last?.currency ?? "" }, false);
    if (!balance || holdsOtherMoney(cells, reader) || hasLostAmount(cells, reader))
      return tally.fail(record, "empty", reader.moneyColumn(cells));
    if (!last && !layout.newestFirst && mayOpen(cells, reader))
      return this.note(record, { label: "opening", day, amount: balance });
    if (this.doubtful) this.resolveDoubt(balance);
    // Where the oldest row is first, the balance below a row cannot show that it moved nothing.
    if (!last && layout.newestFirst === false) return tally.fail(record, "empty", reader.moneyColumn(cells));
    this.doubtful = { record, day, balance };
  }

  private resolveDoubt(nextBalance: Decimal | undefined, unit: string = ""): void {
    if (!this.doubtful) return;
    const { record, day, balance } = this.doubtful;
    this.doubtful = undefined;
    const quoted = this.layout.newestFirst && quotedChange(record.cells, this.reader, nextBalance, balance);
    if (nextBalance && compareDecimals(balance, nextBalance) === 0) this.tally.passOver();
    else if (quoted) this.accept(record, record.cells, day, { ...quoted, unit }, false);
    else this.tally.fail(record, "empty", this.reader.moneyColumn(record.cells));
  }

  private undated(record: TableRecord, cells: readonly string[], money: RowMoney | Unreadable | null): void {
    const { reader, layout, last, tally } = this;
    const dateCell = textAt(cells, layout.date);
    const dayAbove = this.heading && this.heading.ordinal > this.lastOrdinal ? this.heading.day : last?.date;
    if (record.ordinal === this.sumsOrdinal && !cells.some((cell) => /\p{L}{4}/u.test(cell))) return tally.passOver();
    if (headsSums(cells)) this.sumsOrdinal = record.ordinal + 1;
    if (money && "units" in money) {
      if (reader.saysNotPosted(dateCell) || reader.hasPendingStatus(cells))
        return this.accept(record, cells, NO_DAY, money, true);
      if (dateCell === "" && dayAbove !== undefined && layout.datesCarryDown && !labelOf(cells, reader)) {
        if (!isTotal(cells) || this.movesBalance(cells, money))
          return this.accept(record, cells, dayAbove, money, false);
        // "Total Fuels" is a shop, and "Total" is not.
        if (reader.description(cells).includes(" ")) return tally.fail(record, "date", layout.date);
      }
      if (dateCell === "" && this.mayBeWordlessRow(cells, money)) return tally.fail(record, "date", layout.date);
      if (money.units === 0n ? /^\d*$/.test(dateCell) || isTotal(cells) : !/^(?!0$)\d/.test(dateCell) && isTotal(cells))
        return this.note(record, noteIn(record, layout));
      // Some banks print each day once; others put reservations, with no day or balance, above the booked rows.
      if (dateCell === "" && last && !last.isNotPosted && this.movesBalance(cells, money))
        return this.accept(record, cells, last.date, money, false);
      if (dateCell === "" && layout.balance && !reader.balance(cells) && (!last || last.isNotPosted))
        return this.accept(record, cells, NO_DAY, money, true);
      return tally.fail(record, "date", layout.date);
    }
    if (cells.length > 2 && this.passesHeader(record)) return tally.passOver();
    const balances = endBalancesIn(record, layout);
    if (balances.length > 0) return this.note(record, ...balances);
    if (looksLikeTransaction(cells, reader))
      return tally.fail(record, record.ending === "line" ? "date" : "cut", layout.date);
    const more = last && record.ordinal === this.lastOrdinal + 1 ? continuationOf(cells, reader) : undefined;
    if (!last || more === undefined) return this.note(record, cells.length > 1 ? noteIn(record, layout) : undefined);
    if (last.description.length < MAX_DESCRIPTION_LENGTH) last.description = `${last.description} ${more}`.trim();
    this.lastOrdinal = record.ordinal;
    tally.passOver();
  }

  /** Where the rows have no words either, only its sum shows a bare amount to be a total. */
  private mayBeWordlessRow(cells: readonly string[], money: RowMoney): boolean {
    const { last } = this;
    if (last?.description !== "" || money.units === 0n || cells.some((cell) => /\p{L}{4}/u.test(cell))) return false;
    return compareDecimals(money, add(this.builder.sum(), last.amount)) !== 0;
  }

  private passesHeader({ cells }: TableRecord): boolean {
    const { header } = this.table;
    if (header.length === 0) return false;
    if (headerKey(cells).replace(/^\uFEFF/, "") === headerKey(header)) this.places = undefined;
    else if (this.tally.maySearchForHeader() && isHeader(cells)) {
      this.places = columnsIn(cells, header, this.reader) ?? null;
      this.tally.doubts.add("second_table");
    } else return false;
    return true;
  }

  finish(): Conversion {
    const { doubtful, layout } = this;
    if (doubtful && layout.newestFirst !== false && mayOpen(doubtful.record.cells, this.reader))
      this.note(doubtful.record, { label: "opening", day: doubtful.day, amount: doubtful.balance });
    else this.resolveDoubt(undefined);
    this.hold(undefined);
    const accounts = this.builder.finish();
    const isOneAccount = layout.role === "bank" && accounts.length === 1 && !this.tally.doubts.has("second_table");
    const statements = accounts.map(({ account, rows }): Statement => ({
      statedAccount: account,
      ...this.builder.parties,
      type: layout.isCard ? "card" : null,
      defaultCurrency: layout.defaultCurrency ?? null,
      possibleCurrencies: layout.possibleCurrencies,
      rows,
      balances: isOneAccount ? statedBalancesOf(this.notes, rows) : [],
    }));
    return { statements, tally: this.tally };
  }
}

export function convert(name: string, text: string, table: Table, layout: Layout): Conversion {
  const converter = new Converter(name, table, layout);
  converter.takeAll(text);
  return converter.finish();
}
