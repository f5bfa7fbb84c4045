import { formatDay, NO_DAY } from "../../src/values/calendar.js";
import { rowsOf } from "./read.js";
import { cases, lined, outcomeOf, questionsOf } from "./small-table.js";

/** The first row's day, with its booking day and how many rows are pending; or the questions. */
function firstDay(text) {
  const outcome = outcomeOf({ "export.csv": lined(text) });
  const rows = rowsOf(outcome.reading);
  const posted = outcome.reading.statements[0]?.rows.posted?.[0] ?? NO_DAY;
  const notes = [
    posted === NO_DAY ? [] : `booked ${formatDay(posted)}`,
    rows.filter(({ isPosted }) => !isPosted).map(() => "pending"),
    outcome.reading.rowErrors.map(() => "error"),
  ];
  return questionsOf(outcome) || [rows[0]?.date, ...notes.flat()].join(" ");
}

/** `rows` are the date cells alone. */
const under = (header, rows) =>
  firstDay(
    [
      ...(header === "" ? [] : [`${header},Text,Amount`]),
      ...rows.split(" / ").map((row) => `${row},Fernhill,-1.25`),
    ].join(" / "),
  );

cases(
  "a date in one spelling",
  (date) => under("Date", date),
  `
  2025-03-14 | 14th of March 2025
  2025-03-14 | Fri 14 Mar '25
  2025-03-14 | "Friday, March 14, 2025"
  2025-03-14 | 2025 Mar 14
  2025-03-14 | 2025年3月14日
  2025-03-14 | R7.3.14
  2018-03-14 | H30.3.14
  2025-03-14 | 114/03/14
  2025-03-14 | 14/03/2568
  2069-03-14 | 14.03.69
  1970-03-14 | 14.03.70
  1900-03-14 | 1900-03-14
  2199-03-14 | 2199-03-14
  2025-03-14 | '14/03/2025
  2025-03-14 | 14  03  2025
  2025-03-14 | 20250314.0
  2025-03-14 | 14032025
  2025-03-14 | 45730
  2025-03-14 | 2025-03-14 23:59:59 +0100 Central European Time
  2025-03-14 error | 2025-03-14 / 2200-03-14
  2025-03-14 error | 2025-03-14 / 1899-03-14
  2025-03-14 error | 2025-03-14 / 099/03/14
  2025-03-14 error | 2025-03-14 / 150/03/14
  2025-03-14 error | 2025-03-14 / 14/03/2650
  2025-03-14 error | 2025-03-14 / 2025-03-014
  2025-03-14 error | 2025-03-14 / 18990314
  2025-03-14 error | 2025-03-14 / 2025-03-14 23:59:59 and then a remark that is far too long for any date`,
);

cases(
  "the order of day and month",
  under,
  `
  date_format? | Date | 03/04/2025
  2025-04-04 | Date | 04/04/2025
  2025-04-03 | Date | 03.04.2025
  date_format? | Date | 03-04-2025
  2025-04-03 | Datum | 03-04-2025
  date_format? | Datum | 03/04/2025
  2025-04-03 | Date | 03/04/2025 / 13/04/2025
  date_format? | Date | 04/13/2025 / 13/04/2025
  date_format? | Date | 13/04/2025 / 14/04/2025 / 04/13/2025
  2025-04-13 error | Date | 13/04/2025 / 14/04/2025 / 15/04/2025 / 04/13/2025
  2025-03-10 | Date | 10/03/2025 / 11/03/2025 / 12/03/2025 / 01/04/2025 / 02/04/2025
  2025-04-02 | Date | 02/04/2025 / 01/04/2025 / 12/03/2025 / 11/03/2025 / 10/03/2025
  date_format? | Date | 11/03/2025 / 12/03/2025 / 01/04/2025 / 02/04/2025
  2025-04-03 | Printed 13/04/2025 / Date | 03/04/2025
  date_format? | Printed 13.04.2025 / Date | 03/04/2025
  2025-04-03 | Printed 13/04/2025 by 99/99/99 / Date | 03/04/2025
  2025-04-03 | Date,Value date | 03/04/2025,13/04/2025
  date_format? | Date,Note | 03/04/2025,13/04/2025
  2025-04-03 | Date,Value date | 03/04/2025,04/04/2025 / 02/04/2025,12/04/2025
  date_format? | Date,Value date | 03/04/2025,04/04/2025 / 01/04/2025,12/04/2025
  date_format? | Date,Value date | 03/04/2025,04/04/2025 / 02/04/2025,02/04/2025
  date_format? | Date,Due date | 03/04/2025,04/04/2025 / 02/04/2025,05/04/2025`,
);

cases(
  "a year of two digits",
  under,
  `
  2025-03-14 | Date | 14/03/25 / 20/03/25
  2025-03-14 | Date | 14/03/25
  2025-03-14 | Date | 25/03/14 / 25/03/20 / 25/03/28
  date_format? | Date | 25/03/14 / 25/03/20
  date_format? | Date | 25/03/14 / 25/03/15 / 25/03/16
  date_format? | Date | 25/03/14 / 25/03/20 / 26/05/28
  date_format? | Date | 250314
  2025-03-14 | Bokföringsdag | 25-03-14
  2014-03-25 | Bokföringsdag | 25.03.14
  2025-03-14 | Bokföringsdag | 25-03-14 / 25-03-20
  date_format? | 日付 | 25/03/14 / 25/03/20
  2025-03-14 | 日付 | 25/03/14 / 25/03/15 / 25/03/16
  2025-03-14 | Date | 25-03-14 / 25-12-31 / 25-11-30`,
);

cases(
  "which column is the day, and which the booking day",
  under,
  `
  2025-03-14 | Due date,Value date | 2025-04-30,2025-03-14
  2025-03-14 | Statement date,Value date | 2025-04-30,2025-03-14
  2025-03-14 | Value date,Statement posting date | 2025-03-16,2025-03-14
  2025-03-14 | Value date,Date | 2025-03-16,2025-03-14
  2025-03-14 booked 2025-03-16 | Posted date,Date | 2025-03-16,2025-03-14
  2025-03-14 | Posted date,Settlement date | 2025-03-14,2025-03-16
  2025-03-14 | Date,Settlement due date | 2025-03-14,2025-03-16
  2025-03-14 | Date A,Date B | 2025-03-31,2025-03-14 / 2025-03-31,2025-03-15
  2025-03-14 booked 2025-03-16 | Transaction date,Posted date | 2025-03-14,2025-03-16 / 2025-03-15,2025-03-16 / ,2025-03-17
  2025-03-16 | Transaction date,Posted date | 2025-03-14,2025-03-16 / ,2025-03-17 / ,2025-03-18
  2025-03-16 | Transaction date,Value date | 2025-03-14,2025-03-16 / ,2025-03-17
  2025-03-14 booked 2025-03-16 pending | Date,Posted date | 2025-03-14,2025-03-16 / 2025-03-24,2025-03-25 / 2025-03-14,
  2025-03-14 booked 2025-03-16 | Date,Posted date | 2025-03-14,2025-03-16 / 2025-03-25,2025-03-26 / 2025-03-14,
  2025-03-14 booked 2025-03-24 | | 2025-03-14,2025-03-24
  2025-03-14 | | 2025-03-14,2025-03-25
  2025-03-14 | | 2025-03-14,2025-03-13
  2025-03-14 booked 2025-03-15 | Date,Posted date | 14/03/2025,03/15/2025
  2025-03-14 booked 2025-04-03 | Date,Posted date | 2025-03-14,03.04.2025
  2025-03-14 booked 2025-03-04 | Date,Posted date | 03/14/2025,03.04.2025`,
);

cases(
  "a second date that comes with the balance is the booking day",
  firstDay,
  `
  2025-03-14 booked 2025-03-15 pending | Date,Done,Text,Amount,Balance / 2025-03-14,2025-03-15,A,-1.00,9.00 / 2025-03-16,,B,-2.00,
  2025-03-14 | Date,Done,Text,Amount,Balance / 2025-03-14,2025-03-15,A,-1.00,9.00 / 2025-03-16,,B,-2.00,7.00
  2025-03-14 | Date,Done,Text,Amount,Balance / 2025-03-14,2025-03-15,A,-1.00,9.00 / 2025-03-16,2025-03-17,B,-2.00,7.00
  2025-03-14 | Date,Done,Text,Amount,Points / 2025-03-14,2025-03-15,A,-1.00,9 / 2025-03-16,,B,-2.00,`,
);

cases(
  "digits alone",
  firstDay,
  `
  2025-03-14 | 45730,Fernhill,-1.25 / 45731,Kettle,-2.25
  2025-03-14 | 45001,2025-03-14,Fernhill,-1.25 / 45002,2025-03-15,Kettle,-2.25
  2025-03-14 | Date code,Date,Text,Amount / 45001,2025-03-14,Fernhill,-1.25
  2025-03-14 | Text,Amount,Date / Fernhill,-20250301,2025-03-14
  columns.date? | Serial,Text,Amount / 45730,Fernhill,-1.25
  columns.date? | 12345,Fernhill,-1.25 / 12346,Kettle,-2.25
  2025-03-14 | ,Date,Text,Amount / 2025-03-14,,Fernhill,-1.25`,
);

cases(
  "partial dates below other lines",
  firstDay,
  `
  2025-03-14 | Notes,for you / Balance,2025-03-31,9.00 / Date,Text,Amount / 14 Mar,A,-1.00 / 15 Mar,B,-2.00
  2025-03-14 | Balance,2025-03-31,9.00 / Date,Text,Amount / 45730,A,-1.00 / 45731,B,-2.00
  2025-03-14 | Year,Month,Date,Text,Amount / 2025,3,14,A,-1.00
  2025-03-14 | Year,Month,Day,Text,Amount / 2025,3,14,A,-1.00 / ,,,Total,-1.00
  2025-03-14 | ,Date,,Text,,Amount / 2025-03-14,,A,,-1.00,`,
);

cases(
  "a date printed once a day",
  firstDay,
  `
  2025-03-14 error | Date,Text,Amount / 2025-03-14,Shop,-1.00 / ,Inn,-2.00 / ,High Street, / 2025-03-15,Bus,-4.00
  2025-03-14 error | Date,Text,Amount / 2025-03-14,Shop,-1.00 / ,Inn,-2.00 / ,,-3.00 / 2025-03-15,Bus,-4.00
  2025-03-14 error | Date,Text,Amount / 2025-03-14,Shop,-1.00 / ,Inn,-2.00 / ,Sum of day,-3.00 / 2025-03-15,Bus,-4.00
  2025-03-14 error error | Date,Text,Amount / 2025-03-14,Shop,-1.00 / ,Inn,-2.00 / soon,Bar,-3.00 / 2025-03-15,Bus,-4.00
  2025-03-14 error error | Date,Text,Amount / 2025-03-14,Shop,-2.00 / ,Inn,-2.00 / 2025-03-15,Bus,-4.00 / ,Bar,-3.00
  2025-03-14 | Date,Text,Amount / 2025-03-14,Shop,-2.00 / ,Inn,-2.00 / 2025-03-15,Bus,-4.00 / ,Bar,-3.00 / 2025-03-16,Bus,-4.00 / ,Bar,-1.00`,
);
