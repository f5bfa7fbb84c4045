import { z } from "zod";
import { accountFilter } from "../../query/filters.js";
import { pageShape, pagingShape } from "../../query/page.js";
import { footShape, headShape } from "../../query/result.js";
import { listedTransactionSchema, sourceSchema } from "../../query/transaction.js";
import { DECISION_OUTCOMES, OUTCOMES } from "../../saved/decisions.js";
import { periodSchema } from "../../values/schemas.js";

const MAX_DECISIONS = 500;
const MAX_ROWS_IN_DECISION = 200;

const outcomeSchema = z.enum(OUTCOMES);
const rows = z.array(z.string()).max(MAX_ROWS_IN_DECISION).default([]);

const decisionInput = z.strictObject({
  entries: rows.describe("References or ids of entries"),
  transactions: rows.describe("Ids of bank transactions"),
  outcome: z
    .enum(DECISION_OUTCOMES)
    .describe(
      "To confirm, the outcome of the match. unpaid takes entries only, unknown transactions only. rejected keeps the two apart; ambiguous flags them for review",
    ),
  reason: z.string().trim().min(1).max(1000).describe("Why, and who said so. At most 1,000 characters"),
});

/** What a figure depends on, and so what its ref holds. */
export const matchQuery = z.strictObject({
  file: z
    .union([z.string(), z.array(z.string()).min(1).max(50)])
    .optional()
    .describe("The file(s) of invoices or of bills. Needed only where the folder holds both"),
  account: accountFilter.describe("Look for payments only in these accounts"),
  from: periodSchema
    .optional()
    .describe("Entries dated from this day, month, quarter or year, whenever they were paid"),
  to: periodSchema.optional().describe("Entries dated up to this one, inclusive"),
  party: z.string().trim().min(1).max(200).optional().describe("Entries whose customer or supplier holds this text"),
  as_of: periodSchema
    .optional()
    .describe("Ignore later rows and count lateness to this day. Default: the latest day in any bank export"),
});

const taxBySchema = z.enum(["invoice_date", "payment_date"]);
const taxPeriodSchema = z.enum(["month", "quarter", "year"]);

export const taxQuery = matchQuery.extend({ tax_by: taxBySchema, period: taxPeriodSchema });

export const matchInput = matchQuery.extend({
  tax_by: taxBySchema
    .optional()
    .describe("Sums VAT or sales tax as invoiced or as paid. from and to then choose those days"),
  period: taxPeriodSchema.optional().describe("Of the tax sums. Default quarter"),
  outcome: z
    .union([outcomeSchema, z.array(outcomeSchema).min(1)])
    .optional()
    .describe("List only these; the summary still covers all"),
  open: z.boolean().optional().describe("true lists only what is still owed, in whole or part"),
  decisions: z
    .array(decisionInput)
    .max(MAX_DECISIONS)
    .default([])
    .describe("Up to 500. Each overrules the engine, and replaces any saved one about the same rows"),
  remove: z.array(z.string()).max(MAX_DECISIONS).default([]).describe("Ids of saved decisions to take back"),
  save: z.boolean().default(false).describe("Stores those decisions and nothing else. Default false: a preview"),
  ...pagingShape,
});

const entrySchema = z.object({
  id: z.string(),
  reference: z.string(),
  party: z.string(),
  date: z.string(),
  due: z.string().nullable(),
  amount: z.string(),
  currency: z.string(),
  note: z.string().nullable(),
  source: sourceSchema,
});

const pairingShape = {
  entries: z.array(entrySchema),
  entries_omitted: z.int().optional(),
  transactions: z.array(listedTransactionSchema),
  transactions_omitted: z.int().optional(),
  evidence: z.array(z.string()),
};

const pairingSchema = z.object(pairingShape);

const matchSchema = z.object({
  outcome: outcomeSchema,
  difference: z
    .string()
    .nullable()
    .describe("Paid minus owed in the entry's currency, so negative is short. Null where it cannot be told"),
  currency: z.string().nullable(),
  days_late: z.int().nullable().describe("From the due day to the last payment, or to as_of while something is open"),
  ...pairingShape,
  candidates: z.array(pairingSchema).optional().describe("Possible readings, none of them a match"),
  candidates_omitted: z.int().optional(),
  decision: z.object({ id: z.string(), reason: z.string() }).optional(),
  ref: z.string().nullable(),
});

const sumSchema = z.object({ total: z.string(), count: z.int(), ref: z.string() });

const summarySchema = z.object({
  currency: z.string(),
  open: sumSchema.describe("Still owed: unpaid entries and the rest of part-paid ones"),
  overdue: sumSchema.describe("The part of open that is past due"),
  undecided: sumSchema.describe("Entries of ambiguous matches, which are not in open"),
  overpaid: sumSchema,
  rounding: sumSchema.describe("Paid minus owed on matches that count as settled"),
  unknown: sumSchema,
  ageing: z.array(sumSchema.extend({ days_late: z.string() })),
  parties: z
    .array(sumSchema.extend({ party: z.string(), days_late: z.int().nullable() }))
    .describe("open, largest first"),
  parties_omitted: z.int().optional(),
});

export const matchOutput = z.object({
  ...headShape,
  books: z.enum(["receivables", "payables"]),
  as_of: z.string().nullable(),
  outcomes: z.array(z.object({ outcome: outcomeSchema, count: z.int() })),
  summary: z.array(summarySchema),
  summary_omitted: z.int().optional(),
  tax: z
    .array(
      z.object({
        key: z.string(),
        currency: z.string(),
        net: z.string(),
        tax: z.string(),
        gross: z.string(),
        ref: z.string(),
      }),
    )
    .optional()
    .describe("Charged on receivables, or paid on payables, less credit notes. Sums, not tax advice"),
  tax_omitted: z.int().optional(),
  saved: z.boolean(),
  decisions: z
    .object({ added: z.int(), replaced: z.int(), removed: z.int() })
    .optional()
    .describe("What this call's decisions change"),
  stale_decisions: z.array(z.object({ id: z.string(), references: z.array(z.string()), why: z.string() })).optional(),
  stale_decisions_omitted: z.int().optional(),
  matches: z.array(matchSchema),
  ...pageShape,
  ...footShape,
});

export type MatchQuery = z.output<typeof matchQuery>;
export type TaxQuery = z.output<typeof taxQuery>;
export type MatchArguments = z.output<typeof matchInput>;
export type DecisionInput = z.output<typeof decisionInput>;
export type MatchResult = z.infer<typeof matchOutput>;
export type ShownPairing = z.infer<typeof pairingSchema>;
export type ShownMatch = z.infer<typeof matchSchema>;
export type Summary = z.infer<typeof summarySchema>;
