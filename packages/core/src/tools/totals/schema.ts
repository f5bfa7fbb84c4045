import { z } from "zod";
import { filterShape } from "../../query/filters.js";
import { pageShape, pagingShape } from "../../query/page.js";
import { figureSchema } from "../../query/ref.js";
import { footShape, headShape } from "../../query/result.js";
import { sourcesShape } from "../../query/sources.js";
import { convertToSchema } from "../../query/valuation.js";
import { PERIOD_UNITS } from "../../values/periods.js";
import { periodSchema } from "../../values/schemas.js";

const DIMENSIONS = [...PERIOD_UNITS, "category", "purpose", "payee", "account", "tag"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const totalsInput = z.strictObject({
  ...filterShape,
  group_by: z
    .union([
      z.enum(["none", ...DIMENSIONS]),
      z
        .array(z.enum(DIMENSIONS))
        .min(1)
        .max(3)
        .refine((list) => new Set(list).size === list.length, "expected no repeats"),
    ])
    .default("none")
    .describe("One, or a list of up to three. Default none"),
  depth: z.int().min(1).optional().describe("Rolls categories and accounts up: at 1, Food:Groceries counts as Food"),
  sort: z
    .enum(["key", "largest", "smallest"])
    .default("key")
    .describe("Default key; the others go by size, ignoring sign"),
  stats: z
    .boolean()
    .default(false)
    .describe("Adds share, averages per transaction and per month, median, smallest, largest"),
  compare_to: z
    .strictObject({ from: periodSchema, to: periodSchema, average_of: z.int().min(1).max(120) })
    .partial()
    .refine(
      ({ from, to, average_of }) => [from, to].every((end) => (end === undefined) === (average_of !== undefined)),
      "expected both from and to, or average_of alone",
    )
    .optional()
    .describe("Another range, or the average_of so many periods before: adds it, the change and the percent"),
  convert_to: convertToSchema,
  ...pagingShape,
});

export const statsSchema = z.object({
  share: z.string().nullable().describe("Percent of the currency's total"),
  average: z.string().nullable(),
  months: z.int(),
  average_per_month: z.string().nullable(),
  median: z.string().nullable(),
  smallest: z.string().nullable(),
  largest: z.string().nullable(),
});

export const comparisonSchema = z.object({
  previous: z.string(),
  previous_count: z.int(),
  previous_ref: z.string(),
  periods: z.int().optional().describe("That previous is the average of"),
  change: z.string(),
  percent: z.string().nullable().describe("Of the previous total; positive where the size grew"),
});

const sumSchema = z.object({ total: z.string(), count: z.int(), ref: z.string() });
const extrasShape = { stats: statsSchema.optional(), comparison: comparisonSchema.optional() };

export const totalsOutput = z.object({
  ...headShape,
  summary: z.array(
    z.object({
      currency: z.string(),
      ...sumSchema.shape,
      ...extrasShape,
      unplaced: sumSchema.optional().describe("What has no purpose, where the call groups or filters by one"),
      remainder: sumSchema.extend({ groups: z.int() }).optional().describe("All that comes after this page"),
    }),
  ),
  summary_omitted: z.int().optional(),
  groups: z.array(
    z.object({
      key: figureSchema.shape.group,
      currency: z.string(),
      total: z.string(),
      count: z.int(),
      ...extrasShape,
      ...sourcesShape,
      ref: z.string(),
    }),
  ),
  ...pageShape,
  ...footShape,
});

export type TotalsArgs = z.output<typeof totalsInput>;
export type TotalsResult = z.infer<typeof totalsOutput>;
