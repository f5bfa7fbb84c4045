import { z } from "zod";
import { daySchema, decimalSchema } from "../values/schemas.js";
import { readDocument, type SavedFile, writeDocument } from "./document.js";

const RECONCILIATIONS_FILE = "reconciliations.json";

const reconciliationSchema = z.strictObject({
  id: z.string(),
  account: z.string(),
  currency: z.string(),
  statement_date: daySchema,
  statement_balance: decimalSchema,
  /** Where the exports began. The rows of an older export that is added later are in the opening balance. */
  first_day: daySchema,
  transactions: z.array(z.string()),
  /** Rows up to the statement's day that were left open on purpose, as against rows that turned up later. */
  left_open: z.array(z.string()),
});

const documentSchema = z.strictObject({ reconciliations: z.array(reconciliationSchema) });

export type Reconciliation = z.infer<typeof reconciliationSchema>;

export function readReconciliations(saved: readonly SavedFile[]): Reconciliation[] {
  const file = saved.find((candidate) => candidate.name === RECONCILIATIONS_FILE);
  return file ? readDocument(file, documentSchema).reconciliations : [];
}

export function writeReconciliations(reconciliations: readonly Reconciliation[]): SavedFile {
  return writeDocument(RECONCILIATIONS_FILE, { reconciliations });
}
