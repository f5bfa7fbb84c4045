import { csv, WITH_BALANCE } from "../ledger/folder.js";

export const runs = (numRuns) => ({ seed: 20_260_301, numRuns: numRuns * Number(process.env.PROPERTY_EFFORT ?? 1) });
export const cents = (text) => Math.round(Number(text) * 100);

const two = (number) => String(number).padStart(2, "0");

/** `[date, text, amount]` for one day of each of the months `first` to `last` of 2025. `amount` may depend on the month. */
export const monthly = (day, text, amount, first = 1, last = 6) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step).map((month) => [
    `2025-${two(month)}-${two(day)}`,
    text,
    typeof amount === "function" ? amount(month) : amount,
  ]);

export const every = (days, start, count, text, amount) =>
  Array.from({ length: count }, (_, step) => [
    new Date(Date.parse(start) + step * days * 86_400_000).toISOString().slice(0, 10),
    text,
    typeof amount === "function" ? amount(step) : amount,
  ]);

export const inOrder = (rows) => rows.toSorted(([a], [b]) => a.localeCompare(b));

/** An export with a running balance. */
export function account(rows, opening = 1000) {
  let balance = cents(opening);
  const line = ([date, text, amount]) =>
    [date, text, amount.toFixed(2), ((balance += cents(amount)) / 100).toFixed(2)].join();
  return csv(WITH_BALANCE, ...inOrder(rows).map(line));
}
