import { z } from "zod";
import { EVENT_BASES } from "../../analysis/forecast/events.js";
import { MAX_FORECAST_DAYS } from "../../analysis/forecast/forecast-accounts.js";
import { accountFilter } from "../../query/filters.js";
import { pageShape, pagingShape } from "../../query/page.js";
import { footShape, headShape } from "../../query/result.js";
import { expectedSchema } from "../../saved/settings.js";
import { decimalSchema, periodSchema } from "../../values/schemas.js";

// Every ref of the result holds them.
const MAX_WHAT_IFS = 10;

export const forecastInput = z.strictObject({
  account: accountFilter,
  days: z.int().min(1).max(MAX_FORECAST_DAYS).default(30).describe("1 to 730, default 30"),
  as_of: periodSchema.optional().describe("Start after this day, using nothing later"),
  floor: decimalSchema.optional().describe("For first_below; default 0, and none for a debt"),
  expected: z
    .array(expectedSchema.omit({ id: true }).partial({ account: true }))
    .max(MAX_WHAT_IFS)
    .optional()
    .describe("What-if events; not saved"),
  limit: pagingShape.limit.unwrap().default(500).describe("Days in a page, at most 500"),
  offset: pagingShape.offset,
});

const pointSchema = z.object({ date: z.string(), balance: z.string(), ref: z.string() });

const accountSchema = z.object({
  account: z.string(),
  currency: z.string(),
  start: pointSchema.nullable().describe("The last known balance; null where there is none"),
  end: pointSchema.nullable(),
  lowest: pointSchema.nullable(),
  floor: z.string().nullable(),
  first_below: z.string().nullable(),
  first_at_risk: z.string().nullable().describe("When low is first under the floor"),
  ordinary: z.string().describe("All that is no event, over these days"),
  ordinary_ref: z.string(),
});

const eventSchema = z.object({
  account: z.string(),
  currency: z.string(),
  date: z.string(),
  amount: z.string(),
  description: z.string().nullable(),
  basis: z.enum(EVENT_BASES),
  ref: z.string(),
});

const daySchema = z.object({
  account: z.string(),
  currency: z.string(),
  date: z.string(),
  balance: z.string(),
  low: z.string().nullable(),
  high: z.string().nullable(),
});

export const forecastOutput = z.object({
  ...headShape,
  estimate: z.literal(true),
  accounts: z.array(accountSchema),
  accounts_omitted: z.int().optional(),
  events: z.array(eventSchema).describe("Those of this page's days"),
  days: z.array(daySchema),
  ...pageShape,
  ...footShape,
});

export type ForecastArgs = z.output<typeof forecastInput>;
export type ForecastResult = z.infer<typeof forecastOutput>;
export type ForecastAccount = z.infer<typeof accountSchema>;
export type ForecastEvent = z.infer<typeof eventSchema>;
export type ForecastDay = z.infer<typeof daySchema>;
