import { add, type Decimal, isSameSize, ZERO } from "../../../values/decimal.js";
import { balanceLabelOf, saysSummary } from "../../../words/tables/vocabulary.js";
import { parseAnyAmount } from "../money/parse-amount.js";
import { isDate } from "./parse-date.js";

/** A day's rows: the one that prints the date, and those below it that leave its cell empty. */
type DayRows = (readonly string[])[];

/** For a line with a date: whether it holds nothing else, and so heads that day's rows. */
export function isDayHeading(cells: readonly string[]): boolean {
  return cells.filter((cell) => cell !== "").length === 1;
}

function amountsIn(cells: readonly string[]): Decimal[] {
  return cells.flatMap((cell) => parseAnyAmount(cell) ?? []).filter(({ units }) => units !== 0n);
}

function mayBeRow(cells: readonly string[]): boolean {
  return (
    amountsIn(cells).length > 0 &&
    cells.some((cell) => /\p{L}{2}/u.test(cell) && !parseAnyAmount(cell)) &&
    !cells.some((cell) => saysSummary(cell) || balanceLabelOf(cell))
  );
}

/** The lines below a batch or a split list its parts, and counting them too would count it twice. */
function isItemised([first, ...below]: DayRows): boolean {
  const sums = first.map((_, index) =>
    below.reduce((sum, cells) => add(sum, parseAnyAmount(cells[index] ?? "") ?? ZERO), ZERO),
  );
  return amountsIn(first).some((amount) => sums.some((sum) => isSameSize(sum, amount)));
}

/**
 * Where a file prints each day once, on its first row: its rows, each with its date. `dated` are those of the
 * `records` that have one. A single empty cell is a date gone missing, and those after the last date may be pending.
 */
export function withCarriedDates(
  records: readonly string[][],
  dated: ReadonlySet<readonly string[]>,
  index: number,
): string[][] | undefined {
  const days: DayRows[] = [];
  for (const cells of records)
    if (dated.has(cells) || (isDayHeading(cells) && isDate(cells[index] ?? ""))) days.push([cells]);
    else if (cells[index] === "" && mayBeRow(cells)) days.at(-1)?.push(cells);
  const shared = days.filter((rows) => rows.length > 1);
  const isPrintedOnce = days.every(([first], place) => first[index] !== days[place + 1]?.[0][index]);
  const isHabit = shared.flat().length - shared.length > 1 && shared[0] !== days.at(-1);
  if (!isHabit || !isPrintedOnce || shared.filter(isItemised).length * 2 >= shared.length) return undefined;
  return days.flatMap((rows) =>
    rows.flatMap((cells) => (isDayHeading(cells) ? [] : [cells.with(index, rows[0][index])])),
  );
}
