import { z } from "zod";
import { footShape, headShape } from "../../query/result.js";
import {
  accountEntrySchema,
  budgetSchema,
  editSchema,
  expectedSchema,
  holdersSchema,
  priceSchema,
  ruleSchema,
  transferDaysSchema,
} from "../../saved/settings.js";
import { currencySchema } from "../../values/schemas.js";
import { stepShape } from "../../values/step.js";

/** The settings that are one value, and are removed by their own name. */
export const SINGLES = ["currency", "transfer_days", "holders"] as const;
export const LISTS = ["accounts", "rules", "edits", "prices", "budgets", "expected"] as const;

export const configureInput = z.strictObject({
  currency: currencySchema.nullable().optional().describe("For every file that names none; null unsets it"),
  transfer_days: transferDaysSchema.optional().describe("Days between a transfer's legs, 0 to 31; 5 until set"),
  holders: holdersSchema.optional().describe("The user's own names, as banks print them; replaces the list"),
  accounts: z.array(accountEntrySchema.partial({ id: true })).optional(),
  rules: z
    .array(ruleSchema.partial({ id: true }))
    .optional()
    .describe("All of when must hold. A later rule wins"),
  edits: z
    .array(editSchema.partial({ id: true }))
    .optional()
    .describe("Each changes one transaction, and beats any rule"),
  prices: z.array(priceSchema.partial({ id: true })).optional(),
  budgets: z
    .array(budgetSchema.partial({ id: true, currency: true }))
    .optional()
    .describe("For spending that meets all of when. A name replaces its namesake"),
  expected: z
    .array(expectedSchema.partial({ id: true }))
    .optional()
    .describe("Coming payments, for forecast"),
  remove: z.array(z.string()).optional().describe("Ids from overview's settings list"),
  save: z.boolean().default(false).describe("Default false: only previews"),
});

export const moneySchema = z.array(z.object({ currency: z.string(), total: z.string(), count: z.int() }));

const lackingSchema = z.object({
  count: z.int(),
  money: moneySchema,
  payees: z.array(z.object({ payee: z.string().nullable(), currency: z.string(), total: z.string(), count: z.int() })),
});

const labelsSchema = z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string()), z.null()]));

export const configureOutput = z.object({
  ...headShape,
  saved: z.boolean(),
  currency: z.string().nullable(),
  transfer_days: z.int(),
  entries: z.array(
    z.object({
      list: z.string(),
      id: z.string(),
      action: z.enum(["add", "replace", "keep", "remove"]),
      matched: z.int().optional().describe("Transactions that a rule matches"),
      changed: z.int().optional().describe("Of those, the ones that it changes"),
      money: moneySchema.optional().describe("The sum of the changed ones"),
      payees: z.array(z.string()).optional().describe("The commonest among those matched"),
    }),
  ),
  entries_omitted: z.int(),
  changes: z.object({
    count: z.int().describe("Transactions that change in any way"),
    by_field: z.record(z.string(), z.int()),
    examples: z.array(
      z.object({
        id: z.string(),
        date: z.string(),
        amount: z.string(),
        description: z.string(),
        before: labelsSchema,
        after: labelsSchema,
      }),
    ),
  }),
  uncategorized: lackingSchema.describe("What is left without a category, transfers aside, and its largest payees"),
  unplaced: lackingSchema.describe("The same for income and spending without a purpose"),
  ...stepShape,
  ...footShape,
});

export type ConfigureArgs = z.output<typeof configureInput>;
export type ConfigureResult = z.infer<typeof configureOutput>;
