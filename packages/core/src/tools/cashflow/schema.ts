import { z } from "zod";
import { filterShape } from "../../query/filters.js";
import { pageShape, pagingShape } from "../../query/page.js";
import { footShape, headShape } from "../../query/result.js";
import { sourcesShape } from "../../query/sources.js";
import { convertToSchema } from "../../query/valuation.js";
import { PERIOD_UNITS } from "../../values/periods.js";

export const cashflowInput = z.strictObject({
  ...filterShape,
  period: z.enum(PERIOD_UNITS).default("month").describe("Default month"),
  convert_to: convertToSchema,
  ...pagingShape,
});

const flowShape = { inflow: z.string(), outflow: z.string(), net: z.string() };
const kindShape = { income: z.string(), spending: z.string() };

const summarySchema = z.object({
  currency: z.string(),
  ...flowShape,
  ...kindShape,
  other: z.string().describe("Trades and any transfers included: net = income + spending + other"),
  savings_rate: z.string().nullable().describe("Percent of income not spent"),
  period_count: z.int(),
  partial_periods: z.int(),
  average_income: z.string(),
  average_spending: z.string(),
  average_net: z.string(),
  refs: z.object({ ...flowShape, ...kindShape, other: z.string() }),
});

export const cashflowOutput = z.object({
  ...headShape,
  summary: z.array(summarySchema),
  summary_omitted: z.int().optional(),
  periods: z.array(
    z.object({
      key: z.string(),
      currency: z.string(),
      ...flowShape,
      ...kindShape,
      count: z.int(),
      partial: z.boolean().describe("The range, or some account's exports, cover only part of the period"),
      ...sourcesShape,
      refs: z.object({ ...flowShape, ...kindShape }),
    }),
  ),
  ...pageShape,
  ...footShape,
});

export type CashflowArgs = z.output<typeof cashflowInput>;
export type CashflowResult = z.infer<typeof cashflowOutput>;
