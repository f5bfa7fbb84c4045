import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { type Entry, NO_ENTRY } from "../../ledger/entries.js";
import type { Quote } from "../../ledger/prices.js";
import { COUNTED, NOT_POSTED, type RepeatReason } from "../../ledger/repeats/repeats.js";
import { fitting } from "../../query/page.js";
import { fullTransactionOf, sourceSchema, transactionSchema } from "../../query/transaction.js";
import type { Valuation } from "../../query/valuation.js";
import { formatDay } from "../../values/calendar.js";
import type { IndexList } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { formatDecimal } from "../../values/decimal.js";
import { clip } from "../../values/text.js";
import { whyMoved } from "./why-moved.js";

const MAX_SIGHTINGS = 5;
const MAX_RULES = 20;
const CELLS_SHARE = 0.2;

export const quoteSchema = z.object({
  date: z.string(),
  symbol: z.string(),
  price: z.string(),
  currency: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  setting: z.string().optional(),
});

const otherRowSchema = sourceSchema.extend({ id: z.string() });

export const explainedRowSchema = transactionSchema.extend({
  full_amount: z.string().optional().describe("The bank's, where only amount counts toward the figure"),
  converted: z.object({ amount: z.string(), currency: z.string(), rates: z.array(quoteSchema) }).optional(),
  counted: z.boolean(),
  why: z.string().nullable().describe("Why the row is left out, paired or linked"),
  linked_to: otherRowSchema.nullable().describe("The row it repeats, its other leg, or the purchase it refunds"),
  cells: z.array(z.string()),
  cells_omitted: z.int().optional(),
  sightings: z.array(otherRowSchema),
  sightings_omitted: z.int().optional(),
  rules: z.array(z.string()).describe("Ids of the rules and edits that touched it"),
});

export function quoteEntry({ day, symbol, price, currency, source }: Quote): z.infer<typeof quoteSchema> {
  return { date: formatDay(day), symbol: clip(symbol), price: formatDecimal(price), currency, ...source };
}

export function explainedRow(
  books: Books,
  counted: IndexList,
  cells: readonly string[],
  valuation: Valuation,
): z.infer<typeof explainedRowSchema> {
  const { entries, postings, repeats, labels } = books;
  const entry = postings.entry[counted[0]];
  const otherRow = (other: Entry): z.infer<typeof otherRowSchema> => ({
    ...books.entries.source(other),
    id: books.ids.of(other),
  });
  const sightings = repeats.sightings(entry).filter((other) => other !== entry);
  const shownCells = fitting(
    cells.map((cell) => clip(cell)),
    books.inputs.maxResultBytes * CELLS_SHARE,
  );
  const original = repeats.original[entry];
  const settings = [...labels.overrides.rulesOf(original), ...(labels.overrides.edits.get(original) ?? [])];
  const { why, link } = standingOf(books, entry);
  const transaction = fullTransactionOf(books, entry);
  const amount = formatMoney(entries.decimal(postings.sum(counted)), transaction.currency);
  const conversion = valuation.conversionOf(entry);
  return {
    ...transaction,
    ...(amount !== transaction.amount && { amount, full_amount: transaction.amount }),
    ...(conversion && {
      converted: {
        amount: valuation.total(counted, conversion.currency).total,
        currency: conversion.currency,
        rates: conversion.rate.quotes.map(quoteEntry),
      },
    }),
    counted: repeats.standing[entry] === COUNTED,
    why,
    linked_to: link === NO_ENTRY ? null : otherRow(link),
    cells: shownCells,
    ...(shownCells.length < cells.length ? { cells_omitted: cells.length - shownCells.length } : {}),
    sightings: sightings.slice(0, MAX_SIGHTINGS).map(otherRow),
    ...(sightings.length > MAX_SIGHTINGS ? { sightings_omitted: sightings.length - MAX_SIGHTINGS } : {}),
    rules: settings.slice(-MAX_RULES).map(({ id }) => id),
  };
}

const REPEATS: Record<RepeatReason, string> = {
  text: "A repeat: another export of this account has a row with the same day, amount and text.",
  id: "A repeat: another export of this account has a row with the same amount and bank id.",
  balance: "A repeat: another export of this account has a row with the same amount and running balance.",
  amount:
    "A repeat: another export of this account lists the same rows in other words or on other days, and has this amount.",
  edit: "A repeat, because an edit says so.",
};

function standingOf(
  books: Pick<Books, "entries" | "accounts" | "repeats" | "kinds">,
  entry: Entry,
): { why: string | null; link: Entry } {
  const { repeats, kinds } = books;
  if (repeats.standing[entry] === NOT_POSTED)
    return { why: "Not posted: it is pending, declined or reverted.", link: NO_ENTRY };
  if (repeats.standing[entry] !== COUNTED) {
    const original = repeats.original[entry];
    return { why: REPEATS[repeats.reasonFor(entry)], link: original === entry ? NO_ENTRY : original };
  }
  const transfer = kinds.transfers.get(entry);
  if (transfer) return { why: whyMoved(books, entry, transfer), link: transfer.countedAs ?? transfer.partner };
  const naming = kinds.namingRow(entry);
  if (naming !== entry)
    return { why: "It stands for a payment in another currency, which is not counted again.", link: naming };
  if (kinds.of(entry) !== "refund") return { why: null, link: NO_ENTRY };
  const purchase = kinds.purchaseOf(entry);
  const why =
    purchase === NO_ENTRY ? "A refund whose purchase was not found." : "A refund of an earlier purchase at this payee.";
  return { why, link: purchase };
}
