import { csv, PLAIN } from "./folder.js";

const PAYEES = ["Baker", "Grocer", "Cinema", "Florist", "Tailor", "Chemist", "Garage"];

/** The nth day of 2025. */
export const dateOf = (day) => new Date(Date.UTC(2025, 0, day)).toISOString().slice(0, 10);

/** One purchase a day, each of another amount. `account` makes them differ from another account's. */
export const purchases = (first, last, account = 1) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step).map((day) => ({
    day,
    payee: PAYEES[(day * account) % 7],
    amount: `-${account * 10 + (day % 9)}.${String((day * 7) % 100).padStart(2, "0")}`,
  }));

const lines = (rows, line) =>
  rows.toSorted((a, b) => a.day - b.day).map((row) => line({ ...row, date: dateOf(row.day) }));

/** The same rows as a bank prints them before and after a redesign, and as one that names no payee does. */
export const layouts = {
  old: (rows) => csv(PLAIN, ...lines(rows, ({ date, payee, amount }) => `${date},${payee},${amount}`)),
  new: (rows) =>
    csv(
      "Booking Date,Amount,Details",
      ...lines(rows, ({ date, payee, amount }) => `${date},${amount},Purchase at ${payee} (Leeds)`),
    ),
  bare: (rows) => csv("Date,Value,Text", ...lines(rows, ({ date, amount }) => `${date},${amount},Card purchase`)),
};

export const statementOf = (account, rows) =>
  csv(`Account Number,${PLAIN}`, ...lines(rows, ({ date, payee, amount }) => `${account},${date},${payee},${amount}`));

/** An export that prints each row's own card. */
export const card = (byNumber) =>
  csv(
    `Account Number,${PLAIN}`,
    ...lines(
      Object.entries(byNumber).flatMap(([number, rows]) => rows.map((row) => ({ ...row, number }))),
      ({ number, date, payee, amount }) => `${number},${date},${payee},${amount}`,
    ),
  );

/** With a running balance that starts from `opening`. */
export function onBalance(rows, opening) {
  let balance = opening;
  return csv(
    `${PLAIN},Balance`,
    ...lines(rows, ({ date, payee, amount }) => `${date},${payee},${amount},${(balance += Number(amount)).toFixed(2)}`),
  );
}
