import { z } from "zod";
import { accountFilter } from "../../query/filters.js";
import { pageShape, pagingShape } from "../../query/page.js";
import { footShape, headShape } from "../../query/result.js";
import { convertToSchema } from "../../query/valuation.js";
import { PERIOD_UNITS } from "../../values/periods.js";
import { periodSchema } from "../../values/schemas.js";

export const balancesInput = z.strictObject({
  account: accountFilter,
  as_of: periodSchema
    .optional()
    .describe("As this day ends; 2026-02 means its last day. Default: the latest day in any export"),
  period: z.enum(PERIOD_UNITS).optional().describe("Gives a series: the balances as each period ends, up to as_of"),
  from: periodSchema.optional().describe("Where a series starts. Default: the first export"),
  convert_to: convertToSchema,
  holdings_offset: z.int().min(0).default(0).describe("Skips holdings, to reach those that holdings_omitted counts"),
  ...pagingShape,
});

const whenShape = { key: z.string().optional().describe("The period, in a series"), as_of: z.string() };

export const balancesOutput = z.object({
  ...headShape,
  as_of: z.string().nullable(),
  net_worth: z.array(
    z.object({
      ...whenShape,
      currency: z.string(),
      total: z.string().nullable().describe("Balances and holdings that are known; null where none is"),
      complete: z.boolean(),
      ref: z.string(),
    }),
  ),
  net_worth_omitted: z.int().optional(),
  holdings: z.array(
    z.object({
      account: z.string(),
      symbol: z.string(),
      currency: z.string(),
      units: z.string().nullable(),
      cost: z.string().nullable(),
      value: z.string().nullable(),
      gain: z.string().nullable(),
      price_date: z.string().nullable(),
      refs: z.object({ cost: z.string(), value: z.string(), gain: z.string() }),
    }),
  ),
  holdings_omitted: z.int().optional(),
  accounts: z.array(
    z.object({
      ...whenShape,
      account: z.string(),
      currency: z.string(),
      balance: z.string().nullable().describe("A debt is negative; null where nothing states one"),
      known_to: z.string().nullable().describe("The last day that the exports vouch for"),
      converted_from: z.object({ balance: z.string(), currency: z.string() }).optional(),
      ref: z.string(),
    }),
  ),
  ...pageShape,
  ...footShape,
});

export type BalancesArgs = z.output<typeof balancesInput>;
export type BalancesResult = z.infer<typeof balancesOutput>;
