import { NO_DAY } from "../../../values/calendar.js";
import { compareDecimals, type Decimal } from "../../../values/decimal.js";
import { amountSources, numberAt } from "../money/money.js";
import { parseAnyAmount } from "../money/parse-amount.js";
import type { CellReader } from "../rows/cell-reader.js";

/** The row's amount, where its date, amount, balance and currency can all be read. */
function amountIfSound(cells: readonly string[], reader: CellReader): Decimal | undefined {
  const money = reader.money(cells);
  if (!money || "problem" in money || (reader.date(cells) ?? NO_DAY) === NO_DAY) return undefined;
  const { balance } = reader.layout;
  return (balance && numberAt(cells, balance) === undefined) || reader.currency(cells, "") === undefined
    ? undefined
    : money;
}

/**
 * A row with more cells than the table, as where a name holds an unquoted separator, put back into its columns.
 * Undefined where the surplus could change the amount: "Shop,1,234.56" is 1, 234.56 or 1,234.56.
 */
export function refitted(
  cells: readonly string[],
  width: number,
  delimiter: string,
  reader: CellReader,
): readonly string[] | undefined {
  const surplus = cells.length - width;
  const isOnlyPadding = cells.slice(width).every((cell) => cell === "");
  const asItStands = amountIfSound(cells, reader);
  const at = reader.moneyColumn(cells).index;
  if (isOnlyPadding && asItStands && asItStands.scale > 0) return cells;

  const { description, payee } = reader.layout;
  const repairs = [...new Set([...description, ...(payee ? [payee] : [])])].flatMap(({ index }) => {
    const text = cells.slice(index, index + surplus + 1).join(`${delimiter} `);
    const joined = cells.toSpliced(index, surplus + 1, text.replace(/(?:\W )+$/, ""));
    const amount = amountIfSound(joined, reader);
    return amount ? [{ joined, amount }] : [];
  });
  const amounts = [...(asItStands ? [asItStands] : []), ...repairs.map(({ amount }) => amount)];
  if (amounts.length === 0)
    return isOnlyPadding || reader.date(cells) === undefined || reader.date(cells) === NO_DAY ? cells : undefined;
  const isSplitNumber =
    delimiter === "," &&
    /\d$/.test(cells[at]) &&
    !/[.,]/.test(cells[at]) &&
    /^\d{2,3}(?!\d)/.test(cells[at + 1] ?? "") &&
    parseAnyAmount(cells[at + 1]) !== undefined;
  if (isSplitNumber || amounts.some((amount) => compareDecimals(amount, amounts[0]) !== 0)) return undefined;
  return asItStands && (isOnlyPadding || description.every(({ index }) => index < at))
    ? cells
    : (repairs.at(0)?.joined ?? cells);
}

/** For the rows of a second table: where each column of the first stands in it. Undefined without the essential ones. */
export function columnsIn(
  second: readonly string[],
  header: readonly string[],
  reader: CellReader,
): number[] | undefined {
  const places = header.map((name) =>
    name === "" ? -1 : second.findIndex((other) => other.toLowerCase() === name.toLowerCase()),
  );
  const { date, money } = reader.layout;
  const essential = [date, ...amountSources(money), money.direction];
  return essential.every((source) => !source || places[source.index] >= 0) ? places : undefined;
}
