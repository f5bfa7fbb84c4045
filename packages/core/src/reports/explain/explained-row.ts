import { z } from "zod";
import { accountText } from "../../ledger/audit/finding.js";
import type { Books } from "../../ledger/books.js";
import { type Entry, NO_ENTRY } from "../../ledger/entries.js";
import type { Transfer } from "../../ledger/kinds/transfers.js";
import type { Quote } from "../../ledger/prices.js";
import { COUNTED, NOT_POSTED, type RepeatReason } from "../../ledger/repeats/repeats.js";
import { fitting } from "../../query/page.js";
import { fullTransactionOf, sourceOf, sourceSchema, transactionSchema } from "../../query/transaction.js";
import type { Valuation } from "../../query/valuation.js";
import { formatDay } from "../../values/calendar.js";
import { formatDecimal } from "../../values/decimal.js";
import { clip } from "../../values/text.js";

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
  entry: Entry,
  cells: readonly string[],
  valuation?: Valuation,
): z.infer<typeof explainedRowSchema> {
  const { repeats, labels } = books;
  const otherRow = (other: Entry): z.infer<typeof otherRowSchema> => ({
    ...sourceOf(books, other),
    id: books.ids.of(other),
  });
  const sightings = repeats.sightings(entry).filter((other) => other !== entry);
  const shownCells = fitting(
    cells.map((cell) => clip(cell)),
    books.maxResultBytes * CELLS_SHARE,
  );
  const original = repeats.original[entry];
  const settings = [...labels.overrides.rulesOf(original), ...(labels.overrides.edits.get(original) ?? [])];
  const rate = valuation?.rateOf(entry);
  const { why, link } = standingOf(books, entry);
  return {
    ...fullTransactionOf(books, entry),
    ...(valuation && rate
      ? {
          converted: {
            amount: valuation.format(valuation.amount[entry], valuation.currencyOf(entry)),
            currency: valuation.currencyOf(entry),
            rates: rate.quotes.map(quoteEntry),
          },
        }
      : {}),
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
  edit: "A repeat, because an edit says so.",
};

const TRANSFERS: Record<Transfer["reason"], string> = {
  paired:
    "A transfer: the opposite amount is in another account within days, and the wording or account number agrees.",
  paired_by_user: "A transfer: an edit pairs it with its other leg.",
  marked: "A transfer, because a rule or edit says so. Its other leg was not found.",
  card_payment: "A transfer: it is a payment arriving on a card. Its other leg was not found.",
  names_account: "A transfer: it names another of the user's accounts. Its other leg was not found.",
};

function standingOf(books: Books, entry: Entry): { why: string | null; link: Entry } {
  const { repeats, kinds } = books;
  if (repeats.standing[entry] === NOT_POSTED)
    return { why: "Not posted: it is pending, declined or reverted.", link: NO_ENTRY };
  if (repeats.standing[entry] !== COUNTED) {
    const original = repeats.original[entry];
    return { why: REPEATS[repeats.reasonFor(entry)], link: original === entry ? NO_ENTRY : original };
  }
  const transfer = kinds.transfers.get(entry);
  if (transfer) {
    const other =
      transfer.otherAccount < 0 ? "" : ` The other account is ${accountText(books, transfer.otherAccount)}.`;
    return { why: TRANSFERS[transfer.reason] + other, link: transfer.partner };
  }
  if (kinds.of(entry) !== "refund") return { why: null, link: NO_ENTRY };
  const purchase = kinds.purchaseOf(entry);
  const why =
    purchase === NO_ENTRY ? "A refund whose purchase was not found." : "A refund of an earlier purchase at this payee.";
  return { why, link: purchase };
}
