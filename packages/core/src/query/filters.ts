import { z } from "zod";
import { kindSchema, oneOrMany, sizeSchema, sizesInOrder } from "../saved/settings.js";
import { invalidArgument } from "../values/arguments.js";
import { LedgerError } from "../values/errors.js";
import { parsePeriod } from "../values/periods.js";
import { periodSchema } from "../values/schemas.js";
import { ALWAYS, type Span } from "../values/spans.js";
import { bytesOf } from "../values/text.js";

// Every ref holds its query, and a result holds dozens of refs.
const MAX_FILTER_BYTES = 2000;

const text = z.string().refine((value) => value.trim() !== "", "expected some text");
const names = oneOrMany(text).optional();
const namesOrNull = oneOrMany(text.nullable()).optional();

export const rangeShape = {
  from: periodSchema.optional().describe("First day, inclusive: 2026-02-14, 2026-02, 2026-Q1 or 2026"),
  to: periodSchema.optional().describe("Last day, inclusive, in the same forms. February is from and to 2026-02"),
};

export const accountFilter = names.describe("Account name(s) from overview; children are included");

export const filterShape = {
  ...rangeShape,
  account: accountFilter,
  currency: names.describe("Only rows in this currency; it converts nothing"),
  category: namesOrNull.describe("Food includes Food:Groceries; null is rows with none"),
  purpose: namesOrNull.describe("What it was for, at any bank: groceries, dining and so on; null is unplaced"),
  payee: namesOrNull.describe("Whole payee name(s), as results show them; use text for part of one"),
  tag: namesOrNull.describe("Tag(s) that rules or edits have set"),
  file: names.describe("File name(s), as results list them"),
  text: names.describe("Found in the description or payee, ignoring case and accents; any of a list"),
  direction: z.enum(["in", "out"]).optional(),
  min_amount: sizeSchema.optional().describe('The least size, ignoring sign: "100"'),
  max_amount: sizeSchema.optional().describe("The greatest size"),
  kind: oneOrMany(kindSchema).optional().describe("spending includes its refunds"),
  reconciled: z.boolean().optional().describe("Whether a saved reconciliation has cleared the row"),
  exclude: z
    .strictObject({
      account: names,
      category: namesOrNull,
      purpose: namesOrNull,
      payee: namesOrNull,
      tag: namesOrNull,
      text: names,
    })
    .optional()
    .describe("Leaves out rows that match any of these"),
  transfers: z
    .enum(["include", "exclude"])
    .optional()
    .describe("Between the user's own accounts. By default lists include them and sums leave them out"),
};

const filtersSchema = z.object(filterShape);
export type Filters = z.infer<typeof filtersSchema>;

/** The filters among a call's arguments. */
export function filtersOf(args: Filters): Filters {
  const filters = filtersSchema.parse(args);
  if (!sizesInOrder(filters)) throw invalidArgument("min_amount is above max_amount. Both are sizes, without a sign.");
  if (bytesOf(filters) > MAX_FILTER_BYTES)
    throw new LedgerError(
      "LIMIT",
      `The filters take more than ${MAX_FILTER_BYTES} bytes.`,
      "Ask with shorter lists, or give those rows a tag or category with configure and filter by that.",
    );
  return filters;
}

export function rangeOf({ from, to }: { from?: string; to?: string }): Span {
  const firstDay = (parsePeriod(from ?? "") ?? ALWAYS).firstDay;
  const lastDay = (parsePeriod(to ?? "") ?? ALWAYS).lastDay;
  if (firstDay > lastDay) throw invalidArgument(`from (${from}) is after to (${to}).`);
  return { firstDay, lastDay };
}
