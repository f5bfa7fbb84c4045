import type { Coming } from "../../analysis/forecast/events.js";
import type { PocketForecast } from "../../analysis/forecast/forecast-accounts.js";
import { fromMinorUnits } from "../../analysis/forecast/history.js";
import { ordinaryThrough } from "../../analysis/forecast/ordinary.js";
import type { Books } from "../../ledger/books.js";
import { makeRef } from "../../query/ref.js";
import { type Day, formatDay } from "../../values/calendar.js";
import { formatMoney, moneyOrNull } from "../../values/currencies.js";
import { add, compareDecimals, type Decimal, parseDecimal, ZERO } from "../../values/decimal.js";
import { type ChosenForecasts, isDebt } from "./chosen-forecasts.js";
import type { ForecastAccount, ForecastArgs, ForecastDay, ForecastEvent } from "./schema.js";

export const minorText = (units: bigint, currency: string): string =>
  formatMoney(fromMinorUnits(units, currency), currency);

export const lastDayOf = ({ known, changes }: PocketForecast): Day => known + changes.length;

/** As a day ends, from the last known one on. `margin` is in the minor unit. */
export function balanceAhead(
  { balance, changes, known, pocket }: PocketForecast,
  day: Day,
  margin: bigint = 0n,
): Decimal {
  return add(
    balance?.amount ?? ZERO,
    fromMinorUnits((day > known ? changes[day - known - 1] : 0n) + margin, pocket.currency),
  );
}

/** By its day, so that a ref does not come to name another event when an earlier one has passed. */
export function eventKey({ events }: PocketForecast, event: Coming): string {
  return `${formatDay(event.day)} ${events.filter(({ day }) => day === event.day).indexOf(event)}`;
}

/** Prints one pocket's forecast. */
export class ForecastLines {
  /** Empty where no balance is known. */
  readonly days: readonly Day[];
  private readonly books: Books;
  private readonly forecast: PocketForecast;
  private readonly args: Pick<ForecastArgs, "as_of" | "days" | "floor">;
  private readonly whatIf: ChosenForecasts["whatIf"];
  private readonly names: { account: string; currency: string };

  constructor(books: Books, forecast: PocketForecast, args: ForecastLines["args"], whatIf: ChosenForecasts["whatIf"]) {
    this.books = books;
    this.forecast = forecast;
    this.args = args;
    this.whatIf = whatIf;
    this.names = { account: books.accounts.list[forecast.pocket.account].name, currency: forecast.pocket.currency };
    this.days = Array.from({ length: forecast.balance ? args.days : 0 }, (_, place) => forecast.start + place + 1);
  }

  account(): ForecastAccount {
    const { forecast, days, args } = this;
    const { currency } = this.names;
    // A wallet that rests at zero is topped up as it is used.
    const canRunOut = !isDebt(this.books, forecast.pocket) && forecast.balance?.amount.units !== 0n;
    const floor = args.floor === undefined ? (canRunOut ? ZERO : null) : parseDecimal(args.floor);
    const firstUnder = (marginOn: (day: Day) => bigint): string | null => {
      const found = days.find((day) => floor && compareDecimals(balanceAhead(forecast, day, marginOn(day)), floor) < 0);
      return found === undefined ? null : formatDay(found);
    };
    const point = (day: Day): ForecastAccount["lowest"] => {
      if (!forecast.balance) return null;
      const [date, balance] = [formatDay(day), formatMoney(balanceAhead(forecast, day), currency)];
      return { date, balance, ref: this.ref("balance", date, balance) };
    };
    const lowest = days.reduce(
      (least, day) => (compareDecimals(balanceAhead(forecast, day), balanceAhead(forecast, least)) < 0 ? day : least),
      forecast.start + 1,
    );
    const ordinary = minorText(ordinaryThrough(forecast.ordinary, forecast.known, lastDayOf(forecast)), currency);
    return {
      ...this.names,
      start: point(forecast.known),
      end: point(lastDayOf(forecast)),
      lowest: point(lowest),
      floor: moneyOrNull(floor, currency),
      first_below: firstUnder(() => 0n),
      first_at_risk: firstUnder((day) => -(this.margin(day) ?? 0n)),
      ordinary,
      ordinary_ref: this.ref("ordinary", null, ordinary),
    };
  }

  day(day: Day): ForecastDay {
    const at = (margin: bigint): string => formatMoney(balanceAhead(this.forecast, day, margin), this.names.currency);
    const margin = this.margin(day);
    const [low, high] = margin === undefined ? [null, null] : [at(-margin), at(margin)];
    return { ...this.names, date: formatDay(day), balance: at(0n), low, high };
  }

  events(isWanted: (event: Coming) => boolean): ForecastEvent[] {
    return this.forecast.events.flatMap((event) => {
      if (!isWanted(event)) return [];
      const { day, description, basis } = event;
      const amount = minorText(event.amount, this.names.currency);
      return {
        ...this.names,
        date: formatDay(day),
        amount,
        description,
        basis,
        ref: this.ref("event", eventKey(this.forecast, event), amount),
      };
    });
  }

  private margin(day: Day): bigint | undefined {
    return this.forecast.band()?.(day - this.forecast.known);
  }

  private ref(field: string, group: string | null, value: string): string {
    const {
      books,
      args,
      whatIf,
      names: { account, currency },
    } = this;
    const query = { account, days: args.days, as_of: args.as_of, ...(whatIf.length > 0 ? { expected: whatIf } : {}) };
    return makeRef(books, { tool: "forecast", query, group, field, currency, value });
  }
}
