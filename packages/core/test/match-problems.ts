// Small matching problems, written as text: "reference|party|month-day|amount|note" and "month-day|text|amount".
import { matchLines } from "../src/analysis/match/engine/match-lines.js";
import { parseIsoDay } from "../src/values/calendar.js";
import { parseDecimal, unitsAt } from "../src/values/decimal.js";

const day = (text) => parseIsoDay(`2025-${text}`);
const money = (text) => {
  const [amount, currency = "EUR"] = text.split(" ");
  return { amount: unitsAt(parseDecimal(amount), 2), currency };
};

export function problem(entries, lines, options = {}) {
  return {
    items: entries.map((row, index) => {
      const [reference, party, date, amount, note = ""] = row.split("|");
      return {
        index,
        reference,
        party,
        date: day(date),
        due: day(date) + 30,
        ...money(amount),
        maxRounding: 5000n,
        note,
      };
    }),
    lines: lines.map((row, index) => {
      const [date, text, amount] = row.split("|");
      return { index, date: day(date), ...money(amount), text: () => text, worthIn: () => null };
    }),
    scale: 2,
    ownReferences: true,
    ...options,
  };
}

export const label = ({ items, lines }) =>
  `${items
    .map(({ reference }) => reference)
    .toSorted()
    .join("+")}=${lines
    .map(({ index }) => index)
    .toSorted()
    .join("+")}`;
export const run = (...args) =>
  matchLines(problem(...args))
    .map((match) => `${match.outcome} ${label(match)}`)
    .toSorted();
