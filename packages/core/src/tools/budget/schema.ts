import { z } from "zod";
import { BUDGET_STATUSES } from "../../analysis/budgets/standing.js";
import { pageShape, pagingShape } from "../../query/page.js";
import { footShape, headShape } from "../../query/result.js";
import { budgetSchema } from "../../saved/settings.js";
import { periodSchema } from "../../values/schemas.js";
import { stepShape } from "../../values/step.js";

export const budgetInput = z.strictObject({
  period: periodSchema.optional().describe("2026-02, 2026-Q1 or 2026. Default: the latest month with rows"),
  as_of: periodSchema.optional().describe("Count nothing after this day"),
  ...pagingShape,
});

const refsSchema = z.object({ planned: z.string(), carried: z.string(), left: z.string(), projected: z.string() });

const lineSchema = z.object({
  id: z.string(),
  name: z.string(),
  currency: z.string(),
  period: budgetSchema.shape.period.unwrap(),
  from: z.string(),
  to: z.string(),
  partial: z.boolean().describe("The rows counted do not cover all of those days"),
  planned: z.string(),
  carried: z.string().describe("Left over, or overspent, before these days"),
  spent: z.string().describe("Negative, and net of refunds"),
  left: z.string().describe("planned + carried + spent"),
  projected: z.string().describe("An estimate of spent as these days end"),
  status: z.enum(BUDGET_STATUSES),
  ref: z.string().describe("Of spent"),
  refs: refsSchema,
});

export const budgetOutput = z.object({
  ...headShape,
  period: z.string().nullable(),
  through: z.string().nullable().describe("The last day that is counted"),
  partial: z.boolean(),
  budgets: z.array(lineSchema),
  unbudgeted: z.array(z.object({ currency: z.string(), spent: z.string(), count: z.int(), ref: z.string() })),
  suggested: z
    .array(budgetSchema.omit({ id: true }))
    .optional()
    .describe("As configure's budgets takes them"),
  suggested_from: z
    .object({
      from: z.string(),
      to: z.string(),
      spent: z.array(z.object({ name: z.string(), total: z.string(), ref: z.string() })),
    })
    .optional(),
  next_step: stepShape.next_step.optional(),
  step: stepShape.step.optional(),
  ...pageShape,
  ...footShape,
});

export const budgetFieldSchema = z.enum(["spent", "unbudgeted", ...refsSchema.keyof().options]);

export type BudgetArgs = z.output<typeof budgetInput>;
export type BudgetResult = z.infer<typeof budgetOutput>;
export type BudgetLine = z.infer<typeof lineSchema>;
