import { isDate, parseDay } from "../../src/sources/table/dates/parse-date.js";
import { dayWithin, isYearless, windowsIn } from "../../src/sources/table/dates/years.js";
import { currenciesIn } from "../../src/sources/table/money/currency-names.js";
import { isPlaceholder, parseAmount, parseAnyAmount } from "../../src/sources/table/money/parse-amount.js";
import { knownLayoutOf } from "../../src/sources/table/structure/banks.js";
import { isHeader, looksLikeRow } from "../../src/sources/table/structure/find-table.js";
import { isAccountNumber } from "../../src/sources/table/text/text-columns.js";
import { formatDay } from "../../src/values/calendar.js";
import { formatDecimal } from "../../src/values/decimal.js";
import { cases } from "./small-table.js";

const shown = (amount) => (amount ? formatDecimal(amount) : "none");
const day = (found) => (found === undefined ? "none" : formatDay(found));

cases(
  "an amount",
  (cell) => shown(parseAmount(cell, ".")),
  `
  -1.50 | (1.50)
  -1.50 | (-1.50)
  none | (1.50
  none | 1.50)
  none | ()1.50
  none | 1.50()
  none | +(1.50)
  none | 1.
  none | 1.2.3
  none | 1:5
  0.50 | .5
  9007199254740993.00 | 9007199254740993
  0.${"0".repeat(99)}1 | 1e-100
  none | 1e-101
  1.50 | EUR${" ".repeat(290)}1.50
  none | EUR${" ".repeat(300)}1.50`,
);

cases(
  "a cell that says nothing",
  (cell) => `${isPlaceholder(cell)}`,
  `
  true | null
  true | n/a
  true | ----
  false | -----
  false | 0`,
);

cases(
  "a number under either mark",
  (cell) => shown(parseAnyAmount(cell)),
  `
  1234.50 | 1.234,50
  none | 12-50
  none | EUR`,
);

cases(
  "a day",
  (cell, order) => day(parseDay(cell, order, true)),
  `
  2025-03-14 | 114/03/14 | DMY
  none | 14/03/2025 | YMD
  none | 14/03/114 | YMD
  2025-03-14 | 14 Mar 2025 | YMD
  2014-03-25 | 14 Mar 25 | YMD
  2025-03-04 | 4032025 | DMY
  2025-03-25 | 25032025 | DMY
  2039-09-18 | 2199999999 | DMY
  none | 2200000000 | DMY`,
);

cases(
  "what looks like a date",
  (cell) => (isDate(cell, true) ? "whole" : isYearless(cell) ? "yearless" : "no"),
  `
  whole | 14/03/25
  whole | 45730.5
  no | -45730
  yearless | 14/03
  yearless | Wednesday, 14 September
  no | 14/13`,
);

const within = (date, ...headings) => {
  const windows = windowsIn(
    headings.map((text) => ({ text, dates: text.match(/\d{4}-\d\d-\d\d/g) ?? [] })),
    "DMY",
  );
  return day(windows.map((window) => dayWithin(date, "DMY", window)).find((found) => found !== undefined));
};
cases(
  "the year that headings give",
  within,
  `
  2025-01-02 | 2 Jan | 2025-04-01 2025-05-06
  none | 2 Jan | 2025-04-01 2025-05-07
  2025-03-14 | 14 Mar | 2025-04-30 2025-04-01
  2025-03-14 | 14 Mar | Printed 2026-03-20 | 2025-03-01 2025-03-31
  2025-03-14 | 14 Mar | 2025-03-01 2025-03-31 | Printed 2026-03-20
  2025-03-14 | 14 Mar | Terms of March 2024, as on 2025-03-20`,
);

cases(
  "the currencies that a text names",
  (text) => currenciesIn(text).join() || "none",
  `
  none | ALL accounts
  ALL | Amount (ALL)
  ALL | Amount in ALL
  none | Amount Ft
  HUF | Amount (Ft)`,
);

const CHASE = "Transaction Date,Post Date,Description,Category,Type,Amount";
const extra = (count) => Array.from({ length: count }, (_, at) => `,x${at}`).join("");
cases(
  "a known layout",
  (header) => knownLayoutOf(header.split(","))?.bank ?? "none",
  `
  Chase card | ${CHASE}${extra(18)}
  none | ${CHASE}${extra(19)}
  Barclays | Number,Date,Account,Amount,Subcategory,Memo${extra(1)}
  none | Number,Date,Account,Amount,Subcategory,Memo${extra(2)}
  PayPal | Date,Time,Name,Currency,Gross,Fee,Net,Transaction ID${extra(33)}`,
);

const recordKind = (line) => (isHeader(line.split(",")) ? "header" : looksLikeRow(line.split(",")) ? "row" : "other");
cases(
  "a record",
  recordKind,
  `
  header | Date,Text,Amount
  other | Date,Text,Amount,12
  other | Date,Text,Amount,2025-03-14
  row | 2025-03-14,12
  other | 2025-03-14,Fernhill
  other | 20250314,Fernhill`,
);

cases(
  "an account's number",
  (cell) => `${isAccountNumber(cell)}`,
  `
  true | 1234.5678
  false | 1234.56`,
);
