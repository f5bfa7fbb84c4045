import { NO_DAY } from "../../../values/calendar.js";
import type { Decimal } from "../../../values/decimal.js";
import { isNonZero } from "../money/money-candidates.js";
import { amountSources, isNeutral } from "../money/money.js";
import type { CellReader } from "../rows/cell-reader.js";
import type { SharedValues } from "../../rows-builder.js";
import { type TableRows, textAt } from "../rows/row-of-cells.js";

/** How the digits in a column become a number. */
interface Figure {
  readonly index: number;
  readonly sign: 1 | -1;
  readonly scale: number;
}

/** What all lines of one pattern have in common. */
export interface LinePlan {
  readonly amount: Figure;
  readonly balance: Figure | undefined;
  readonly model: SharedValues;
}

/**
 * Asks the general rules what they make of a line, so that signs, marks and currencies are understood in one place.
 * Null unless its pattern is that of a posted row whose amount and balance are just their digits.
 */
export function planOfLine(cells: readonly string[], reader: CellReader, rows: TableRows): LinePlan | null {
  const { layout } = reader;
  const money = reader.money(cells);
  if (!money || "problem" in money || isNeutral(cells, layout.money) || reader.hasPendingStatus(cells)) return null;
  if (layout.untestedFees.some(({ index }) => isNonZero(cells[index]))) return null;
  const currency = reader.currency(cells, money.unit);
  const filled = amountSources(layout.money).filter(({ index }) => /[1-9]/.test(cells[index]));
  if (currency === undefined || filled.length !== 1) return null;

  const amount = figureOf(cells, filled[0].index, (trial) => {
    const tried = reader.money(trial);
    return tried && "units" in tried && tried.unit === money.unit ? tried : undefined;
  });
  const balanceIndex = layout.balance?.index ?? -1;
  const hasBalance = /\d/.test(cells[balanceIndex] ?? "") || reader.balance(cells) !== undefined;
  const balance = hasBalance ? figureOf(cells, balanceIndex, (trial) => reader.balance(trial)) : undefined;
  if (!amount || (hasBalance && !balance)) return null;
  const symbol = textAt(cells, layout.symbol);
  return {
    amount,
    balance,
    model: rows.modelOf(cells, { date: NO_DAY, amount: money, description: "", currency, symbol }),
  };
}

/** Tries two other numbers in the cell. A fee or an exponent can leave one as its digits by chance, but not both. */
function figureOf(
  cells: readonly string[],
  index: number,
  read: (cells: readonly string[]) => Decimal | undefined,
): Figure | undefined {
  const cell = cells[index];
  const [one, other] = ["1", "7"].map((digit): Figure | undefined => {
    // A zero stays zero, and a leading zero stays, since "0,500" and "1,500" may be read differently.
    const trial = /[1-9]/.test(cell)
      ? cell.replace(/\d/g, digit).replace(/\d/, /^\D*0/.test(cell) ? "0" : digit)
      : cell;
    const [digits, number] = [BigInt(trial.replace(/\D/g, "")), read(cells.with(index, trial))];
    if (!number || (number.units !== digits && number.units !== -digits)) return undefined;
    return { index, sign: number.units < 0n ? -1 : 1, scale: number.scale };
  });
  return one && one.sign === other?.sign && one.scale === other.scale ? one : undefined;
}
