import { type Day, NO_DAY } from "../../../values/calendar.js";
import type { Decimal } from "../../../values/decimal.js";
import { remembering } from "../../../values/lazy.js";
import { saysNotPosted } from "../../../words/tables/vocabulary.js";
import { joinedDate } from "../dates/date-parts.js";
import { parseDay } from "../dates/parse-date.js";
import { dayWithin, isYearless } from "../dates/years.js";
import { currenciesSharing, currencyNamed } from "../money/currency-names.js";
import {
  amountSources,
  numberAt,
  type NumberSource,
  type RowMoney,
  rowMoneyOf,
  signedBalance,
  type Unreadable,
} from "../money/money.js";
import { isPlaceholder } from "../money/parse-amount.js";
import type { DateSource, Layout } from "../structure/layout.js";
import { textAt } from "./row-of-cells.js";

/** `NO_DAY` for an empty cell, undefined for one that is no date. */
function dayReader(source: DateSource | undefined): (cells: readonly string[]) => Day | undefined {
  if (!source) return () => NO_DAY;
  const { index, order, parts, window } = source;
  const read = remembering((cell) =>
    isPlaceholder(cell)
      ? NO_DAY
      : window && isYearless(cell)
        ? dayWithin(cell, order, window)
        : parseDay(cell, order, true),
  );
  return parts ? (cells) => read(joinedDate(cells, parts)) : (cells) => read(cells[index] ?? "");
}

/** Reads single values from a row's cells, as its layout says. */
export class CellReader {
  readonly layout: Layout;
  readonly date: (cells: readonly string[]) => Day | undefined;
  readonly posted: (cells: readonly string[]) => Day | undefined;
  readonly due: (cells: readonly string[]) => Day | undefined;
  readonly saysNotPosted = remembering((cell) => saysNotPosted(cell) && !this.layout.movingStatuses.includes(cell));
  private readonly sharing = remembering(currenciesSharing);
  private readonly codeOf = remembering((cell) =>
    isPlaceholder(cell) || currenciesSharing(cell)
      ? ""
      : (currencyNamed(cell) ?? (/^[A-Z]{3,5}$/.test(cell) ? cell : undefined)),
  );

  constructor(layout: Layout) {
    this.layout = layout;
    this.date = dayReader(layout.date);
    this.posted = dayReader(layout.posted);
    this.due = dayReader(layout.due);
  }

  money(cells: readonly string[]): RowMoney | Unreadable | null {
    return rowMoneyOf(cells, this.layout.money);
  }

  balance(cells: readonly string[]): Decimal | undefined {
    const printed = this.layout.balance && numberAt(cells, this.layout.balance);
    return printed ? signedBalance(printed, this.layout.balanceNegated) : undefined;
  }

  /** Null for none. A broker may print one row's units with the other mark, in which alone they can be read. */
  quantity(cells: readonly string[]): Decimal | null | undefined {
    const { quantity } = this.layout;
    if (!quantity) return null;
    return numberAt(cells, quantity) ?? numberAt(cells, { ...quantity, mark: quantity.mark === "." ? "," : "." });
  }

  /** "" where the row names none. Undefined where its cell is no code, or the sign beside its amount cannot be right. */
  currency(cells: readonly string[], unit: string): string | undefined {
    const { currency, spareCurrency, statedCurrency = "", money } = this.layout;
    const code = currency === undefined ? "" : this.codeOf(cells[currency.index] || textAt(cells, spareCurrency));
    if (code === undefined) return undefined;
    if (unit === "") return code || statedCurrency;
    const named = this.codeOf(unit);
    if (named) return code === "" || code === named || money.moneyIn ? named : undefined;
    // A sign such as $ names no currency, but a row in ¥ must not be added to rows in $, or taken for one in €.
    const sharing = this.sharing(unit) ?? [];
    if (code !== "" || sharing.includes(statedCurrency)) return code || statedCurrency;
    return this.layout.possibleCurrencies?.some((possible) => sharing.includes(possible)) ? "" : undefined;
  }

  hasPendingStatus(cells: readonly string[]): boolean {
    for (const { index } of this.layout.statuses) if (this.saysNotPosted(cells[index] ?? "")) return true;
    const { pendingFlag } = this.layout;
    return pendingFlag !== undefined && /^(true|yes|y|1)$/i.test(textAt(cells, pendingFlag));
  }

  description(cells: readonly string[]): string {
    const { description, spare } = this.layout;
    let text = "";
    for (const column of description) {
      const cell = textAt(cells, column);
      if (text === "" || cell.includes(text)) text = cell;
      else if (!text.includes(cell)) text += ` ${cell}`;
    }
    for (let next = 0; text === "" && next < spare.length; next++) text = textAt(cells, spare[next]);
    return text;
  }

  /** The column that holds, or should hold, the row's money. */
  moneyColumn(cells: readonly string[]): NumberSource {
    const sources = amountSources(this.layout.money);
    return sources.find((source) => textAt(cells, source) !== "") ?? sources[0];
  }
}
