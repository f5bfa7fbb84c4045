import { type Day, NO_DAY } from "../../../values/calendar.js";
import { RESERVATION } from "../../../words/tables/cells.js";
import type { OwnValues } from "../../rows-builder.js";
import type { Place } from "../csv/records.js";
import { trimmed } from "../csv/split-line.js";
import type { CellReader } from "../rows/cell-reader.js";
import { labelOf, saysTotal } from "../rows/other-rows.js";
import { type TableRows, textAt } from "../rows/row-of-cells.js";
import type { Table } from "../structure/find-table.js";
import { type ColumnUses, columnUses } from "./column-uses.js";
import { type LinePlan, planOfLine } from "./line-plan.js";
import { LineScanner } from "./line-scanner.js";
import { NO_PATTERN } from "./pattern-tree.js";

/** One line's own values. Two of these take turns, so that a row allocates nothing but its texts. */
class Line implements OwnValues {
  readonly cells: string[];
  row = 0;
  line = 0;
  offset = 0;
  date: Day = NO_DAY;
  posted: Day = NO_DAY;
  due: Day = NO_DAY;
  amount = 0;
  amountScale = 0;
  balance = 0;
  balanceScale: number | undefined;
  description = "";

  constructor(width: number) {
    this.cells = Array.from({ length: width }, () => "");
  }
}

/**
 * The fast path of converting: it scans plain rows straight into the columns. A plain row is a dated, posted
 * transaction on one regular line, which the general rules would take without looking at its neighbours.
 */
export class PlainRows {
  private readonly text: string;
  private readonly rowZero: number;
  private readonly reader: CellReader;
  private readonly rows: TableRows;
  private readonly textColumns: readonly number[];
  private readonly scanner: LineScanner;
  /** By pattern. */
  private readonly plans = new Map<number, LinePlan | null>();
  private readonly lines: readonly [Line, Line];

  /** Undefined for a table whose rows are never plain. */
  static of(text: string, table: Table, reader: CellReader, rows: TableRows): PlainRows | undefined {
    const { date, posted, due, rates, money, quantity, net, tax } = reader.layout;
    const { wrapped, delimiter, width } = table.dialect;
    const hasMoreFigures = rates.length > 0 || [money.moneyIn, quantity, net, tax].some(Boolean);
    const hasSpreadDate = [date, posted, due].some((source) => source?.parts);
    if (wrapped || !/^\D$/.test(delimiter) || width < 2 || hasMoreFigures || hasSpreadDate || rows.hasMemos)
      return undefined;
    const uses = columnUses(reader.layout, rows, width);
    return uses && new PlainRows(text, table, reader, rows, uses);
  }

  private constructor(
    text: string,
    { dialect, rowZero }: Table,
    reader: CellReader,
    rows: TableRows,
    uses: ColumnUses,
  ) {
    this.text = text;
    this.rowZero = rowZero;
    this.reader = reader;
    this.rows = rows;
    this.textColumns = uses.texts;
    this.scanner = new LineScanner(text, dialect.delimiter, uses.inPattern);
    this.lines = [new Line(dialect.width), new Line(dialect.width)];
  }

  /**
   * Adds the plain rows from a place on, and gives the place of the first that it leaves. It leaves the last of them,
   * since the general rules judge the odd line after it by that row. `beforeAdding` is called before the first is added.
   */
  take(from: Place, beforeAdding: () => void): Place {
    const { scanner, lines } = this;
    let plan = this.read(lines[0], from.offset);
    for (let count = 0; plan; count++) {
      const line = lines[count & 1];
      const nextPlan = this.read(lines[~count & 1], scanner.next);
      if (!nextPlan) return { offset: line.offset, line: from.line + count, ordinal: from.ordinal + count };
      if (count === 0) beforeAdding();
      line.line = from.line + count;
      line.row = from.ordinal + count - this.rowZero;
      this.rows.pushLike(plan.model, line.cells, line);
      plan = nextPlan;
    }
    return from;
  }

  /** Fills `line`, unless what stands at the offset is no plain row. */
  private read(line: Line, offset: number): LinePlan | undefined {
    const { text, scanner, reader, textColumns } = this;
    const { layout } = reader;
    const pattern = scanner.scan(offset);
    if (pattern === NO_PATTERN) return undefined;
    let plan = this.plans.get(pattern);
    if (plan === undefined) this.plans.set(pattern, (plan = planOfLine(this.allCells(), reader, this.rows)));
    if (!plan) return undefined;

    const { cells } = line;
    for (let place = 0; place < textColumns.length; place++) {
      const index = textColumns[place];
      cells[index] = trimmed(text, scanner.starts[index], scanner.ends[index]);
    }
    line.date = reader.date(cells) ?? NO_DAY;
    if (layout.posted) line.posted = reader.posted(cells) ?? NO_DAY;
    if (layout.due) line.due = reader.due(cells) ?? NO_DAY;
    if (line.date === NO_DAY || (line.posted === NO_DAY && layout.pendingUntilPosted)) return undefined;
    const lead = textAt(cells, layout.description.at(0));
    // With no description, a label may stand in any cell.
    if (labelOf(lead === "" ? this.allCells() : cells, reader) || saysTotal(cells, reader)) return undefined;
    if (!plan.balance && RESERVATION.test(lead)) return undefined;

    const { amount, balance } = plan;
    line.offset = offset;
    line.description = reader.description(cells);
    line.amount = amount.sign * scanner.digits[amount.index];
    line.amountScale = amount.scale;
    line.balance = balance ? balance.sign * scanner.digits[balance.index] : 0;
    line.balanceScale = balance?.scale;
    return plan;
  }

  private allCells(): string[] {
    const { starts, ends } = this.scanner;
    const cells: string[] = [];
    for (let index = 0; index < starts.length; index++) cells.push(trimmed(this.text, starts[index], ends[index]));
    return cells;
  }
}
