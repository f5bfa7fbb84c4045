import type { Day } from "../../../values/calendar.js";
import type { Decimal } from "../../../values/decimal.js";
import { type BalanceLabel, balanceLabelOf } from "../../../words/tables/vocabulary.js";
import type { Rows, StatedBalance } from "../../statement.js";
import type { TableRecord } from "../csv/records.js";
import { parseDay } from "../dates/parse-date.js";
import { amountSources, numberAt, signedBalance } from "../money/money.js";
import { parseAmount, parseAnyAmount } from "../money/parse-amount.js";
import type { Layout } from "../structure/layout.js";

/** A balance as the file puts it, before its day is known. */
export interface BalanceNote {
  readonly label: BalanceLabel;
  readonly day: Day | undefined;
  readonly amount: Decimal;
  readonly line: number;
}

/** `Ledger Balance : 15779.51 as of 20251130` in one cell, as a label with its date and an amount. */
function parted(cell: string): string[] {
  const parts = /^(\D{5,40}): *(\S+) as (?:of|at) (\S+)$/.exec(cell);
  return parts ? [`${parts[1]} ${parts[3]}`, parts[2]] : [cell];
}

/** A title or footer such as `Ending balance as of 11/28/2025,,"73,754.29"`. */
export function noteIn({ cells: printed, line }: TableRecord, layout: Layout): BalanceNote | undefined {
  const cells = printed.flatMap(parted);
  const at = cells.findIndex((cell) => balanceLabelOf(cell) !== undefined);
  const label = at < 0 ? undefined : balanceLabelOf(cells[at]);
  if (!label) return undefined;
  const source = layout.balance ?? amountSources(layout.money).at(0);
  const numbers = cells
    .slice(at + 1)
    .flatMap((cell) => parseAmount(cell, source?.mark ?? ".") ?? parseAnyAmount(cell) ?? []);
  const dates = [/\d[\d./-]{5,9}/.exec(cells[at])?.[0] ?? "", ...cells];
  const day = dates.map((cell) => parseDay(cell, layout.date.order, false)).find((found) => found !== undefined);
  // A bare "Balance" is that of the day of the download, which the file does not give.
  const isTimeless = day === undefined && !/^(?!ledger).*\p{L} +\p{L}|\p{L}{11}|end|start/iu.test(cells[at]);
  const isUnsigned =
    layout.isCard && !layout.balanceNegated && numbers.at(0)?.flow === undefined && (numbers.at(0)?.units ?? 0n) > 0n;
  const isMarkedApart = cells.some((cell) => /^(S|D|DR)$/.test(cell));
  if (numbers.length !== 1 || isTimeless || isUnsigned || isMarkedApart || source?.inCents) return undefined;
  return { label, day, amount: signedBalance(numbers[0], layout.balanceNegated), line };
}

/** The balances on a line without a date, in columns that are named for them. */
export function endBalancesIn({ cells, line }: TableRecord, { endBalances }: Layout): BalanceNote[] {
  return endBalances.flatMap(({ label, ...source }) => {
    const printed = numberAt(cells, source);
    return printed ? { label, day: undefined, amount: signedBalance(printed, false), line } : [];
  });
}

export function statedBalancesOf(notes: readonly BalanceNote[], rows: Rows): StatedBalance[] {
  if ((rows.currency?.values.length ?? 1) > 1 || notes.length === 0) return [];
  const days = rows.date.map((day, index) => Math.max(day, rows.posted?.[index] ?? day));
  const first = days.reduce((a, b) => Math.min(a, b), Infinity);
  const last = days.reduce((a, b) => Math.max(a, b), -Infinity);
  const busy = new Set(days);
  const undated = notes.filter(({ day }) => day === undefined);
  return notes.flatMap(({ label, day, amount: { units, scale }, line }) => {
    const isAmbiguous =
      day === undefined && (rows.length === 0 || undated.filter((other) => other.label === label).length > 1);
    if (label === "turnover" || isAmbiguous) return [];
    const precedesItsDay = day === first && first < last && line < rows.line[0] && rows.date[0] === first;
    const isOpening = label === "opening" || precedesItsDay;
    const ends = day === undefined ? (isOpening ? first - 1 : last) : isOpening && busy.has(day) ? day - 1 : day;
    return [{ day: ends, amount: { units, scale }, line }];
  });
}
