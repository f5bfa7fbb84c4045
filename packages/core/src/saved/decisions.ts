import { z } from "zod";
import { daySchema, decimalSchema } from "../values/schemas.js";
import { readDocument, type SavedFile, writeDocument } from "./document.js";
import { markSchema } from "./mark.js";

const DECISIONS_FILE = "decisions.json";

export const OUTCOMES = [
  "combined_payment",
  "instalments",
  "duplicate",
  "fx_rounding",
  "dispute",
  "partial_payment",
  "overpayment",
  "timing",
  "missing_reference",
  "exact",
  "unpaid",
  "unknown",
  "ambiguous",
] as const;

export type MatchOutcome = (typeof OUTCOMES)[number];

/** `rejected` keeps entries and transactions apart, and leaves each free for other matches. */
export const DECISION_OUTCOMES = [...OUTCOMES, "rejected"] as const;

const decisionSchema = z.strictObject({
  id: z.string(),
  books: z.enum(["receivables", "payables"]),
  /** `id` finds the entry. The rest is for a reader of this file, and for saying what is missing once it is stale. */
  entries: z.array(
    z.strictObject({
      id: z.string(),
      reference: z.string(),
      party: z.string(),
      date: daySchema,
      amount: decimalSchema,
    }),
  ),
  transactions: z.array(z.string()),
  marks: z.array(markSchema).optional(),
  outcome: z.enum(DECISION_OUTCOMES),
  reason: z.string(),
  /** The last day in the bank's exports when it was made, which tells a later payment from one that was considered. */
  known_to: daySchema.nullable(),
});

const documentSchema = z.strictObject({
  decisions: z.array(
    decisionSchema.refine(({ entries, transactions }) => entries.length + transactions.length > 0, "it names no row"),
  ),
});

export type Decision = z.infer<typeof decisionSchema>;
export type Side = Decision["books"];

export function readDecisions(saved: readonly SavedFile[]): Decision[] {
  const file = saved.find((candidate) => candidate.name === DECISIONS_FILE);
  return file ? readDocument(file, documentSchema).decisions : [];
}

export function writeDecisions(decisions: readonly Decision[]): SavedFile {
  return writeDocument(DECISIONS_FILE, { decisions });
}
