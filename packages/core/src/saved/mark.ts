import { z } from "zod";

/** Saved beside a transaction's id, to find its row in an export with another name and other wording. */
export const markSchema = z.strictObject({
  transaction: z.string(),
  account: z.string(),
  /** Its day and amount. */
  row: z.string(),
  description: z.string(),
  /** Its place, from 1, among the account's rows of that day and amount, and how many those are. */
  place: z.int().min(1),
  of: z.int().min(1),
  /** Whether the days around it hold no other row of that amount. */
  alone: z.boolean(),
  /** The days and amounts of the rows around it, which tell its account from another. */
  near: z.array(z.string()),
});

export type Mark = z.infer<typeof markSchema>;
