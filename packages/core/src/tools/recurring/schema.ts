import { z } from "zod";
import { filterShape } from "../../query/filters.js";
import { pageShape, pagingShape } from "../../query/page.js";
import { footShape, headShape } from "../../query/result.js";
import { kindSchema } from "../../saved/settings.js";
import { CADENCE_NAMES } from "../../values/cadence-names.js";

const statusSchema = z.enum(["active", "ended"]);

export const recurringInput = z.strictObject({
  ...filterShape,
  status: statusSchema.optional().describe("As of the account's last exported day. By default both"),
  ...pagingShape,
});

const seriesSchema = z.object({
  payee: z.string().nullable(),
  account: z.string(),
  currency: z.string(),
  kind: kindSchema,
  category: z.string().nullable(),
  cadence: z.enum(CADENCE_NAMES),
  amount: z.string().describe("The latest charge"),
  variable: z.boolean(),
  status: statusSchema,
  first: z.string(),
  last: z.string(),
  next: z.string().nullable().describe("When the next charge is due; null once ended"),
  yearly: z.string().describe("A year at the latest price, or at the latest year's average where it varies"),
  yearly_ref: z.string(),
  price_changes: z.array(
    z.object({
      date: z.string(),
      from: z.string(),
      to: z.string(),
      change: z.string(),
      percent: z.string().nullable().describe("Positive where the size grew"),
    }),
  ),
  price_changes_omitted: z.int().optional().describe("Earlier ones that are not listed"),
  count: z.int(),
  total: z.string().describe("Of all its charges"),
  ref: z.string(),
});

const summarySchema = z.object({
  currency: z.string(),
  active: z.int(),
  ended: z.int(),
  yearly_out: z.string().describe("Of the active series"),
  yearly_in: z.string(),
  monthly_out: z.string().describe("A twelfth of the year"),
  monthly_in: z.string(),
  yearly_saved: z.string().optional().describe("Regular purchases of funds or shares, which are not in yearly_out"),
  refs: z.object({
    yearly_out: z.string(),
    yearly_in: z.string(),
    monthly_out: z.string(),
    monthly_in: z.string(),
    yearly_saved: z.string().optional(),
  }),
});

export const recurringOutput = z.object({
  ...headShape,
  summary: z.array(summarySchema),
  summary_omitted: z.int().optional(),
  series: z.array(seriesSchema),
  ...pageShape,
  ...footShape,
});

export const summaryFieldSchema = summarySchema.shape.refs.keyof();

export type RecurringArgs = z.output<typeof recurringInput>;
export type RecurringResult = z.infer<typeof recurringOutput>;
export type SeriesLine = z.infer<typeof seriesSchema>;
export type SummaryLine = z.infer<typeof summarySchema>;
export type SummaryField = z.infer<typeof summaryFieldSchema>;
