import fc from "fast-check";
import { csv } from "./folder.js";

const SHOPS = ["Baker", "Kettle", "Hilltop Fuel", "Lantern Inn", "Maple Pharmacy"];

export const money = (cents) =>
  `${cents < 0 ? "-" : ""}${Math.floor(Math.abs(cents) / 100)}.${String(Math.abs(cents) % 100).padStart(2, "0")}`;
export const cents = (text) => Number(text.replace(".", ""));
const dateOf = (day) => new Date(Date.UTC(2024, 11, 20 + day)).toISOString().slice(0, 10);

// Few days, shops and amounts, so that equal rows on one day are common.
const row = fc.record({
  day: fc.integer({ min: 0, max: 70 }),
  description: fc.constantFrom(...SHOPS),
  amount: fc.oneof(
    fc.constantFrom(-340, -340, -1000, 1000),
    fc.integer({ min: -9000, max: 4000 }).filter((value) => value !== 0),
  ),
  category: fc.constantFrom("", "Food", "Food:Out", "Travel"),
  copies: fc.constantFrom(1, 1, 1, 2, 3),
  pending: fc.constantFrom(false, false, false, false, false, true),
});

const account = fc.record({
  rows: fc.array(row, { minLength: 1, maxLength: 40 }),
  /** Each export runs from a little before the last one's end. */
  cuts: fc.array(
    fc.record({
      end: fc.integer({ min: 0, max: 70 }),
      overlap: fc.integer({ min: 0, max: 30 }),
      newestFirst: fc.boolean(),
    }),
    { maxLength: 4 },
  ),
  hasBalance: fc.boolean(),
  hasId: fc.boolean(),
  currency: fc.constantFrom("USD", "USD", "EUR"),
});

/** A household's true history, and overlapping exports of it. */
export const household = fc.array(account, { minLength: 1, maxLength: 3 }).map((accounts) => {
  const [files, history] = [{}, []];
  let rowsPrinted = 0;
  accounts.forEach(({ rows, cuts, hasBalance, hasId, currency }, index) => {
    const number = `7003184${index}`;
    let balance = 50_000 * (index + 1);
    const lines = rows
      .flatMap((own) => Array(own.copies).fill(own))
      .sort((a, b) => a.day - b.day)
      .map(({ day, description, amount, category, pending }, serial) => {
        const date = dateOf(day);
        if (!pending) history.push({ account: number, date, description, amount: money(amount), currency });
        const printedBalance = pending ? "" : money((balance += amount));
        const sides = amount < 0 ? [money(-amount), ""] : ["", money(amount)];
        const cells = [number, date, description, ...sides, currency, category, pending ? "Pending" : "Posted"];
        return {
          day,
          text: [...cells, ...(hasBalance ? [printedBalance] : []), ...(hasId ? [`TX${index}A${serial}`] : [])].join(),
        };
      });
    const header = `Account Number,Date,Description,Money Out,Money In,Currency,Category,Status${hasBalance ? ",Balance" : ""}${hasId ? ",Transaction ID" : ""}`;
    let start = 0;
    [...cuts.toSorted((a, b) => a.end - b.end), { end: 70, overlap: 10, newestFirst: false }].forEach(
      ({ end, overlap, newestFirst }, part) => {
        const own = lines.filter(({ day }) => day >= start - overlap && day <= end).map(({ text }) => text);
        start = end + 1;
        rowsPrinted += own.length;
        if (own.length > 0)
          files[`export ${"abc"[index]}${part}.csv`] = csv(header, ...(newestFirst ? own.toReversed() : own));
      },
    );
  });
  return { files, history, rowsPrinted };
});
