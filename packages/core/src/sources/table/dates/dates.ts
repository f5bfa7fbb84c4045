import { type DateOrder, orderOf } from "../../../saved/mapping.js";
import { type Day, formatDay } from "../../../values/calendar.js";
import { quote } from "../../../values/text.js";
import { best, countOf } from "../csv/sample.js";
import { isPlaceholder } from "../money/parse-amount.js";
import {
  type Column,
  distinct,
  examples,
  filledIn,
  fillOf,
  has,
  isFilledAlike,
  pinnedOr,
  type Pins,
} from "../structure/columns.js";
import { type Inference, inferred, undecided } from "../structure/decisions.js";
import type { Survey } from "../structure/survey.js";
import { DATE_ORDERS, formatOf, parseDay } from "./parse-date.js";

const MAX_POSTING_LAG_DAYS = 10;
const MIN_DATES_FOR_ORDER = 5;

export interface DateColumns {
  readonly date: Column | undefined;
  readonly posted: Column | undefined;
}

function nameRank(column: Column): number {
  if (has(column, "due") || (has(column, "otherDate") && !has(column, "booked"))) return -6;
  if (has(column, "booked")) return 2;
  if (has(column, "happened")) return 4;
  return has(column, "valueDate") ? -1 : has(column, "date") ? 3 : 0;
}

function dateRank(column: Column, hasFallback: boolean): number {
  const isSparse = fillOf(column) < (hasFallback ? 0.5 : 0.9);
  return nameRank(column) + fillOf(column) * 4 + (isSparse ? -10 : 0) + (distinct(column) > 1 ? 0.5 : 0);
}

export function chooseDates(columns: readonly Column[], pins: Pins): DateColumns {
  const dated = columns.filter(({ kind }) => kind === "date");
  const unfilled = columns.filter((column) => column.kind === "empty" && has(column, "date"));
  const hasFallback = dated.some((column) => has(column, "booked") && fillOf(column) === 1);
  const date = pinnedOr(pins.date, () =>
    best(dated.length > 0 ? dated : unfilled, (column) => dateRank(column, hasFallback)),
  );
  const posted = pinnedOr(pins.posted, () => {
    const others = [...dated, ...unfilled].filter((column) => column !== date);
    if (date?.name === "") return others.find((column) => column.name === "" && neverBefore(column, date));
    if (!date || has(date, "booked")) return undefined;
    const balance = columns.find((column) => column.kind === "number" && has(column, "balance"));
    const comesWithBalance = (column: Column): boolean =>
      fillOf(column) < 1 && balance !== undefined && isFilledAlike(column, balance) && neverBefore(column, date);
    return (
      others.find((column) => has(column, "booked") && !has(column, "due")) ??
      others.find((column) => column.kind === "date" && comesWithBalance(column))
    );
  });
  return { date, posted };
}

/** Whether the rows without a booking day are all recent, as pending ones are. Elsewhere the cell is merely optional. */
export function areUnbookedRecent(date: Column, posted: Column, order: DateOrder): boolean {
  const daysWhere = (isBooked: boolean): Day[] =>
    daysOf(
      date.cells.filter((_, row) => isPlaceholder(posted.cells[row]) !== isBooked),
      order,
    );
  const booked = daysWhere(true).toSorted((a, b) => a - b);
  return daysWhere(false).every((day) => day >= booked[0] && booked[booked.length - 1] - day <= MAX_POSTING_LAG_DAYS);
}

function neverBefore(later: Column, earlier: Column): boolean {
  return DATE_ORDERS.some((order) => {
    const lags = lagsOf(earlier, later, order);
    return lags.length === later.filled.length && lags.every((lag) => lag >= 0 && lag <= MAX_POSTING_LAG_DAYS);
  });
}

function lagsOf(from: Column, to: Column, order: DateOrder): number[] {
  return from.cells.flatMap((cell, row) => {
    const [start, end] = [parseDay(cell, order, true), parseDay(to.cells[row], order, true)];
    return start === undefined || end === undefined ? [] : [end - start];
  });
}

function daysOf(cells: readonly string[], order: DateOrder): Day[] {
  return cells.flatMap((cell) => parseDay(cell, order, true) ?? []);
}

function spanOf(days: readonly Day[]): number {
  return days.reduce((a, b) => Math.max(a, b), -Infinity) - days.reduce((a, b) => Math.min(a, b), Infinity);
}

function isSorted(days: readonly Day[]): boolean {
  return [1, -1].some((way) => days.every((day, index) => index === 0 || (day - days[index - 1]) * way >= 0));
}

type DateContext = Pick<Survey, "columns" | "surroundings" | "isContinental" | "known">;

/** A two-digit year can pass for a day. Read that way, a few weeks of rows spread over years. */
function withoutFalseYears(
  orders: readonly DateOrder[],
  cells: readonly string[],
  columns: readonly Column[],
): readonly DateOrder[] {
  const isYearFirst = columns.some((column) => has(column, "yearFirst"));
  const yearLast = orders.filter((order) => order !== "YMD");
  if (yearLast.length === orders.length || yearLast.length === 0) return orders;
  if (isYearFirst && cells.length < 3 && cells[0].includes("/")) return orders;
  const first = spanOf(daysOf(cells, "YMD"));
  const last = Math.min(...yearLast.map((order) => spanOf(daysOf(cells, order))));
  if (first > last) return yearLast;
  if (first === last)
    return /^\d{6}$/.test(cells[0]) ? orders : isYearFirst && !/[a-z.]/i.test(cells[0]) ? ["YMD"] : yearLast;
  if (last < 360) return isYearFirst ? ["YMD"] : yearLast;
  return isYearFirst || (cells.length > 2 && last > 3 * 365 && first < 365) ? ["YMD"] : orders;
}

/** Tells apart orders that each read every date of the column. */
function byContext(
  column: Column,
  cells: readonly string[],
  orders: readonly DateOrder[],
  context: DateContext,
): [DateOrder, string] | undefined {
  const only = (test: (order: DateOrder) => boolean): DateOrder | undefined => {
    const passing = orders.filter(test);
    return passing.length === 1 ? passing[0] : undefined;
  };
  const companions = context.columns.filter((other) => other.kind === "date" && other !== column);
  const separator = /\D/.exec(cells[0])?.[0] ?? "";
  const mentioned = context.surroundings.flatMap(
    (cell) => cell.slice(0, 300).match(/(?<!\d)\d\d?[./-]\d\d?[./-]\d{2,4}(?!\d)/g) ?? [],
  );
  const elsewhere = [...filledIn(companions), ...mentioned].filter(
    (cell) => /\D/.exec(cell)?.[0] === separator && orders.some((order) => parseDay(cell, order, false) !== undefined),
  );
  let order = only((candidate) => daysOf(elsewhere, candidate).length === elsewhere.length);
  if (order) return [order, "Other dates in the file can only be read this way."];
  if (separator === "." && (order = only((candidate) => candidate === "DMY")))
    return [order, "Dates with dots have the day first."];
  if (separator !== "/" && context.isContinental && !context.known?.dates && !orders.includes("YMD"))
    return ["DMY", "Without slashes, files in this language, or with an IBAN or a decimal comma, have the day first."];
  for (const companion of companions.filter((other) => !has(other, "due", "otherDate"))) {
    order = only((candidate) =>
      lagsOf(column, companion, candidate).every((lag) => Math.abs(lag) <= MAX_POSTING_LAG_DAYS),
    );
    if (order && countOf(lagsOf(column, companion, order), (lag) => lag !== 0) >= 2)
      return [order, "Read otherwise, rows would be booked months after they happened."];
  }
  order =
    cells.length >= MIN_DATES_FOR_ORDER ? only((candidate) => isSorted(daysOf(column.filled, candidate))) : undefined;
  if (order) return [order, "Only this way are the rows in order of date."];
  order = only((candidate) => candidate === context.known?.dates);
  return order && [order, "This bank's layout is known."];
}

/** The format of a column, from all its cells. */
function findDateFormat(column: Column, context: DateContext): Inference<string> {
  const read = [...new Set(column.filled.map((cell) => cell.replace(/(?<=\d)[ T]\d\d?:\d\d:\d\d$/, "")))].map(
    (cell) => ({ cell, days: DATE_ORDERS.map((order) => parseDay(cell, order, true)) }),
  );
  const readable = read.filter(({ days }) => days.some((day) => day !== undefined));
  const telling = readable.filter(({ days }) => new Set(days).size > 1);
  const cells = telling.map(({ cell }) => cell);
  if (cells.length === 0) {
    const cell = readable.at(0)?.cell ?? "2000-01-01";
    const order = /^\p{L}/u.test(cell) ? "MDY" : /^\d\d?\D/.test(cell) ? "DMY" : "YMD";
    return inferred("moot", formatOf(cell, order), "Each date shows the order of its parts.");
  }
  const format = (order: DateOrder): string => formatOf(cells[0], order);
  const misfits = (order: DateOrder): string[] => cells.filter((cell) => parseDay(cell, order, true) === undefined);
  const fewest = Math.min(...DATE_ORDERS.map((order) => misfits(order).length));
  const fittest = DATE_ORDERS.filter((order) => misfits(order).length === fewest);
  const fitting = withoutFalseYears(fittest, cells, context.columns);
  const [first] = fitting;
  const rival = first === "DMY" ? "MDY" : "DMY";
  const isDivided = fewest > 0 && fewest * 3 > misfits(rival).length;
  const open = (orders: readonly DateOrder[], why: string): Inference<string> => {
    const shown = examples([...orders.flatMap((order) => misfits(order).slice(0, 1)), ...cells]);
    const reading = (cell: string, order: DateOrder): string =>
      `${cell} is ${daysOf([cell], order).map(formatDay).at(0) ?? "no date"}`;
    const question = `${why}, such as ${shown.map(quote).join(", ")}. In which order are day, month and year?`;
    return undecided(question, orders.map(format), (value) =>
      shown.map((cell) => reading(cell, orderOf(value) ?? first)).join(", "),
    );
  };
  if (isDivided) return open([first, rival], "The dates are not all in one format");
  if (fitting.length === 1) {
    const witness = misfits(rival).at(0);
    const isMoot = /\p{L}{3}/u.test(cells[0]) && witness === undefined;
    return witness !== undefined && first !== "YMD"
      ? inferred(fewest === 0 ? "proved" : "likely", format(first), `${quote(witness)} can only be read this way.`)
      : inferred(isMoot ? "moot" : "likely", format(first), "Read otherwise, the rows would be years apart.");
  }
  const [order, evidence] = byContext(column, cells, fitting, context) ?? [];
  if (order && evidence) return { status: "likely", value: format(order), evidence };
  if (telling.every(({ days }) => days[0] === days[1]) && !fitting.includes("YMD"))
    return inferred("moot", format(first), "Every date reads the same either way.");
  return open(fitting, "The dates can be read in more than one way");
}

/** The format of the main date column, which is the mapping's business, and a way to find any other column's order. */
export function settleDates(
  date: Column,
  hasDecimalComma: boolean,
  table: Survey,
): { format: string; orderIn: (column: Column) => DateOrder } {
  const { mapping, lessons } = table.decisions.instructions;
  const hasIban = table.columns.some(({ filled }) => /^[A-Z]{2}\d\d[A-Z\d ]{11,30}$/.test(filled.at(0) ?? ""));
  const context = { ...table, isContinental: table.isContinental || hasDecimalComma || hasIban };
  const format = table.decisions.settle(
    "date_format",
    findDateFormat(date, context),
    mapping.date_format,
    lessons.date_format,
  );
  const main = orderOf(format) ?? "DMY";
  const orderIn = (column: Column): DateOrder => {
    if (column === date) return main;
    const own = findDateFormat(column, context);
    const isSure = own.status === "proved" || (own.status === "likely" && main === "YMD");
    return (isSure ? orderOf(own.value) : undefined) ?? main;
  };
  return { format, orderIn };
}
