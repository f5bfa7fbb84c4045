import { z } from "zod";
import type { Books } from "../ledger/books.js";
import { type Entry, NO_ENTRY } from "../ledger/entries.js";
import type { Posting } from "../ledger/postings/postings.js";
import { type Placing, purposeBasisSchema } from "../ledger/purposes/placing.js";
import { kindSchema } from "../saved/settings.js";
import { formatDay, NO_DAY } from "../values/calendar.js";
import { formatMoney } from "../values/currencies.js";
import { clip } from "../values/text.js";

export const sourceSchema = z.object({
  file: z.string(),
  row: z.int(),
  line: z.int(),
  page: z.int().optional(),
  sheet: z.string().optional(),
});

const purposeShape = { purpose: z.string().nullable(), purpose_basis: purposeBasisSchema.nullable() };

function purposeFields(placing: Placing | null): Pick<ListedTransaction, keyof typeof purposeShape> {
  return placing?.purpose
    ? { purpose: placing.purpose, purpose_basis: placing.basis }
    : { purpose: null, purpose_basis: null };
}

const partSchema = z.object({
  amount: z.string(),
  kind: kindSchema,
  category: z.string().nullable(),
  ...purposeShape,
  tags: z.array(z.string()),
  note: z.string().nullable(),
});

/** As the tools list it. */
export const listedTransactionSchema = z.object({
  id: z.string(),
  date: z.string(),
  posted: z.string().nullable(),
  amount: z.string(),
  currency: z.string(),
  description: z.string(),
  payee: z.string().nullable(),
  category: z.string().nullable(),
  ...purposeShape,
  tags: z.array(z.string()),
  account: z.string(),
  kind: kindSchema,
  reconciled: z.boolean(),
  parts: z.array(partSchema).optional().describe("Where it is several things; they add up to it"),
  source: sourceSchema,
});

/** As `explain` and the library give it, with the file's hash and the mapping that read it. */
export const transactionSchema = listedTransactionSchema.extend({
  paired_with: z.string().optional().describe("The id of a transfer's other leg"),
  funded_elsewhere: z.literal(true).optional().describe("A wallet's row that a card or bank paid: it moved no balance"),
  source: sourceSchema.extend({ sha256: z.string().nullable(), mapping_id: z.string().nullable() }),
});

export const transactionJsonSchema: Record<string, unknown> = /* @__PURE__ */ z.toJSONSchema(transactionSchema);

export type ListedTransaction = z.infer<typeof listedTransactionSchema>;
export type Transaction = z.infer<typeof transactionSchema>;

function partsOf(
  { entries, currencies, postings }: Pick<Books, "entries" | "currencies" | "postings">,
  entry: Entry,
): Pick<ListedTransaction, "parts"> {
  const own = postings.of(entry);
  const shown = (posting: Posting): z.infer<typeof partSchema> => ({
    amount: formatMoney(entries.decimal(postings.amount[posting]), currencies.of(entry)),
    kind: postings.kindOf(posting),
    category: postings.category(posting),
    ...purposeFields(postings.placing(posting)),
    tags: [...postings.tags(posting)],
    note: postings.part(posting)?.note ?? null,
  });
  return postings.part(own[0]) ? { parts: own.map(shown) } : {};
}

export function transactionOf(books: Books, entry: Entry): ListedTransaction {
  const { entries, labels } = books;
  const original = books.repeats.original[entry];
  const currency = books.currencies.of(entry);
  const posted = entries.rows(entry).posted?.[entries.index[entry]] ?? NO_DAY;
  return {
    id: books.ids.of(entry),
    date: formatDay(entries.date[entry]),
    posted: posted === NO_DAY ? null : formatDay(posted),
    amount: formatMoney(entries.decimal(entries.amount[entry]), currency),
    currency,
    description: clip(entries.description(entry)),
    payee: labels.payee(original),
    category: labels.category(original),
    ...purposeFields(books.purposes.of(original)),
    tags: [...labels.tags(original)],
    account: books.accounts.of(entry).name,
    kind: books.kinds.of(entry),
    reconciled: books.reconciled().has(original),
    ...partsOf(books, entry),
    source: entries.source(entry),
  };
}

export function fullTransactionOf(books: Books, entry: Entry): Transaction {
  const { sha256, mappingId } = books.entries.downloadOf(entry).file;
  const [transaction, partner] = [transactionOf(books, entry), books.kinds.partner(entry)];
  return {
    ...transaction,
    ...(partner !== NO_ENTRY && { paired_with: books.ids.of(partner) }),
    ...(books.entries.isFundedElsewhere(entry) && { funded_elsewhere: true }),
    source: { ...transaction.source, sha256, mapping_id: mappingId },
  };
}
