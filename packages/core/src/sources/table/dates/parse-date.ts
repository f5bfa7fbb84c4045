import type { DateOrder } from "../../../saved/mapping.js";
import { checkedDay, type Day, dayOf } from "../../../values/calendar.js";
import { smallInteger } from "../../../values/small-integer.js";
import { monthNamed } from "../../../words/tables/months.js";

const MAX_DATE_LENGTH = 60;
/** In "12/01 14:30:15" the 14 is an hour, and no year. */
const TIME = String.raw`(?!:\d\d:\d\d(?!:))(?:\s?(?:r|г|g|m|р)\.?)?(?:[\sT,_:;-]+(?:at |um |à |kl\.? |[上下]午|오[전후] )?\d{1,2}[:.h时時]\d\d[^;|\t]*|\s\d{4,6}|\s(?:as of|AS OF) .*|Z|\s?[+-]\d\d:?\d\d|\s?\(.{1,3}\))?`;
const NUMERIC = new RegExp(
  String.raw`^(\d{1,4})( ?[./-] ?| |[年년] ?)(\d{1,2})(?: ?[./-] ?| |[月월] ?|')(\d{1,4})[.日일]?${TIME}$`,
);
/** A weekday or a time before a date, or a weekday after its comma. */
const BESIDE_DATE = /^(?:\p{L}{2,10}\.?,?|\d\d?:\d\d(?::\d\d)?,?) |, \p{L}{2,10}$/u;
const COMPACT = /^(\d{8})(?:[ T]?\d\d:?\d\d(?::?\d\d)?(?:\.\d+)?(?:Z|\[.*\])?)?$/;
const NAME = String.raw`(\p{L}{3,12})`;
const WEEKDAY = String.raw`(?:\p{L}{2,12}\.?,? )??`;
const DAY_THEN_NAME = new RegExp(
  String.raw`^${WEEKDAY}(\d{1,2})(?:st|nd|rd|th|er)?[ ./-]*(?:de |of )?${NAME}[ .,/'-]*(?:de )?(\d{4}|\d\d)${TIME}$`,
  "iu",
);
const NAME_THEN_DAY = new RegExp(
  String.raw`^${WEEKDAY}${NAME}[ ./-]*(\d{1,2})(?:st|nd|rd|th)?(?: \d\d:\d\d:\d\d(?: \p{L}+)?)?[ .,/-]+(\d{4}|\d\d)${TIME}$`,
  "iu",
);
const YEAR_THEN_NAME = new RegExp(
  String.raw`^(\d{4})[ ./-]*(?:m\. |gada )?${NAME}[ ./-]*(\d{1,2})(?:\.| d\.)?${TIME}$`,
  "iu",
);
/** Japan's Heisei and Reiwa years. */
const ERA = /^(H|R|平成|令和)(\d\d?)[./年](\d\d?)[./月](\d\d?)日?$/;
const SERIAL_ZERO = dayOf(1899, 12, 30);

function yearOf(digits: string): number | undefined {
  const year = smallInteger(digits);
  if (digits.length === 2) return year + (year < 70 ? 2000 : 1900);
  // Taiwan counts years from 1912, and Thailand from 543 BC.
  if (digits.length === 3) return year >= 100 && year < 150 ? year + 1911 : undefined;
  if (year >= 2500 && year < 2650) return year - 543;
  return year >= 1900 && year < 2200 ? year : undefined;
}

function dayFrom(yearDigits: string, month: number | undefined, dayDigits: string): Day | undefined {
  const year = yearOf(yearDigits);
  return year === undefined || !month || dayDigits.length > 2
    ? undefined
    : checkedDay(year, month, smallInteger(dayDigits));
}

function fromParts(first: string, second: string, third: string, order: DateOrder): Day | undefined {
  if (first.length > 2 || (order === "YMD" && third.length <= 2)) return dayFrom(first, smallInteger(second), third);
  if (order === "YMD") return undefined;
  return order === "DMY" ? dayFrom(third, smallInteger(second), first) : dayFrom(third, smallInteger(first), second);
}

function withMonthName(text: string, order: DateOrder): Day | undefined {
  let parts = DAY_THEN_NAME.exec(text);
  if (parts && monthNamed(parts[2])) {
    const yearLeads = order === "YMD" && parts[3].length === 2;
    return dayFrom(parts[yearLeads ? 1 : 3], monthNamed(parts[2]), parts[yearLeads ? 3 : 1]);
  }
  if ((parts = NAME_THEN_DAY.exec(text))) return dayFrom(parts[3], monthNamed(parts[1]), parts[2]);
  parts = YEAR_THEN_NAME.exec(text);
  return parts ? dayFrom(parts[1], monthNamed(parts[2]), parts[3]) : undefined;
}

/** 20250304, after a spreadsheet or a script has taken it for a number. */
function withoutNumberFormat(text: string): string {
  return /^\d{8}[.,]0+$|^\d\d([., ])\d{3}\1\d{3}$|^\d[.,]\d{7}E\+0?7$/i.test(text)
    ? text.replace(/\D/g, "").slice(0, 8)
    : text;
}

/** Digits that are a date only because their column is one of dates. */
function fromBareDigits(text: string, order: DateOrder): Day | undefined {
  const serial = /^([2-6]\d{4})(?:[.,]\d+)?$/.exec(text);
  if (serial) return SERIAL_ZERO + smallInteger(serial[1]);
  // Seconds or milliseconds since 1970 print no day, so theirs is Greenwich's.
  const seconds = /^([12]\d{7})\d\d(?:\d{3}|\.\d+)?$/.exec(text);
  if (seconds && seconds[1] < "22") return dayOf(1970, 1, 1) + Math.floor(smallInteger(seconds[1]) / 864);
  const parts = /^(\d\d)(\d\d)(\d\d)$/.exec(text) ?? /^(\d\d?)(\d\d)(\d{4})$/.exec(text);
  return parts ? fromParts(parts[1], parts[2], parts[3], order) : undefined;
}

/**
 * The printed day, whatever time and offset follow it. `order` matters only where the text does not show its own.
 * `bareDigits` admits a spreadsheet's serial numbers and dates of six digits.
 */
export function parseDay(cell: string, order: DateOrder, bareDigits: boolean): Day | undefined {
  if (cell.length < 5 || cell.length > MAX_DATE_LENGTH) return undefined;
  const text = /^'|[^ -~]| {2}/.test(cell)
    ? cell
        .normalize("NFKC")
        .replace(/^'|[\u200e\u200f\ufeff]/g, "")
        .replace(/\s+/g, " ")
    : cell;
  const parts = NUMERIC.exec(text) ?? NUMERIC.exec(text.replace(BESIDE_DATE, ""));
  if (parts) return fromParts(parts[1], parts[3], parts[4], order);
  const era = ERA.exec(text);
  if (era)
    return checkedDay(
      (/[R令]/.test(era[1]) ? 2018 : 1988) + smallInteger(era[2]),
      smallInteger(era[3]),
      smallInteger(era[4]),
    );
  const digits = COMPACT.exec(bareDigits ? withoutNumberFormat(text) : text)?.[1];
  const compact =
    digits && /^(19|20)/.test(digits)
      ? fromParts(digits.slice(0, 4), digits.slice(4, 6), digits.slice(6), "YMD")
      : undefined;
  if (compact !== undefined) return compact;
  if (/^[\d.,-]+$/.test(text)) return bareDigits ? fromBareDigits(text, order) : undefined;
  return /\d\D+\d/.test(text) ? withMonthName(text, order) : undefined;
}

export const DATE_ORDERS: readonly DateOrder[] = ["DMY", "MDY", "YMD"];

export function isDate(cell: string, bareDigits: boolean = false): boolean {
  // Every date has two groups of digits, or is digits alone.
  return (
    /\d\D+\d|\d{5}/.test(cell) &&
    !/^-|^\d{1,4}[.,]\d+$/.test(cell) &&
    DATE_ORDERS.some((order) => parseDay(cell, order, bareDigits) !== undefined)
  );
}

/** The format that a cell has under an order, such as `DD.MM.YYYY`. */
export function formatOf(cell: string, order: DateOrder): string {
  const parts = NUMERIC.exec(cell);
  const separator = parts ? (/[./-]/.exec(parts[2])?.[0] ?? "-") : /^\d{6}/.test(cell) ? "" : "-";
  const hasShortYear = parts !== null && parts[1].length <= 2 && parts[4].length === 2;
  const names: Record<string, string> = {
    Y: hasShortYear ? "YY" : "YYYY",
    M: /\p{L}{3}/u.test(cell) && !parts ? "MMM" : "MM",
    D: "DD",
  };
  return order
    .split("")
    .map((part) => names[part])
    .join(separator);
}
