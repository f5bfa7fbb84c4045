import { z } from "zod";
import { footShape, headShape } from "../../query/result.js";
import { listedTransactionSchema } from "../../query/transaction.js";
import { daySchema, decimalSchema } from "../../values/schemas.js";
import { stepShape } from "../../values/step.js";

const idsSchema = z.array(z.string().max(64)).max(500).optional();

export const reconcileInput = z.strictObject({
  account: z.string().min(1).describe("One account, as overview names it"),
  statement_date: daySchema.describe("The statement's closing day, as YYYY-MM-DD"),
  statement_balance: decimalSchema.describe(
    'Its closing balance, as a string. A debt is negative: "-512.40" for a card',
  ),
  currency: z.string().optional().describe("Needed only for an account with several"),
  through_date: daySchema.optional().describe("Clears the rows booked up to this day. Default: statement_date"),
  only: idsSchema.describe("Clears just these transactions. An id's first 8 or more characters will do"),
  except: idsSchema.describe("Or leaves these open, for the next statement"),
  save: z.boolean().default(false).describe("Stores the reconciliation, if it ties. Default false"),
});

const suspectSchema = z.object({
  kind: z.string(),
  reason: z.string(),
  transactions: z.array(listedTransactionSchema),
  transactions_omitted: z.int().optional(),
});

export const reconcileOutput = z.object({
  ...headShape,
  account: z.string(),
  currency: z.string(),
  statement_date: z.string(),
  statement_balance: z.string(),
  tied: z.boolean().nullable().describe("Null where there is no opening balance"),
  cleared_balance: z.string().nullable(),
  difference: z.string().nullable().describe("Statement minus cleared"),
  implied_opening_balance: z.object({ date: z.string(), amount: z.string() }).nullable(),
  ref: z.string().describe("Of cleared_balance, else of the implied opening balance"),
  cleared_count: z.int().describe("Rows that this statement clears"),
  open_count: z.int().describe("Rows up to the statement date that stay open"),
  suspects: z.array(suspectSchema),
  saved: z.boolean(),
  ...stepShape,
  ...footShape,
});

export type ReconcileArgs = z.output<typeof reconcileInput>;
export type ReconcileResult = z.infer<typeof reconcileOutput>;
