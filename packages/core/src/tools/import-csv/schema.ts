import { z } from "zod";
import { footShape } from "../../query/result.js";
import { listedTransactionSchema } from "../../query/transaction.js";
import { mappingSchema } from "../../saved/mapping.js";
import { stepShape } from "../../values/step.js";
import { warningSchema } from "../../values/warning.js";

export const importCsvInput = z.strictObject({
  file: z.string().describe("The file's name, as results list it"),
  mapping: mappingSchema.optional().describe("Answers that overrule detection. Give only the keys that are needed"),
  files: z
    .string()
    .min(1)
    .max(300)
    .optional()
    .describe(
      "A glob such as amex-*.csv: the mapping then serves only those files. Use it where two banks share a header",
    ),
  save: z.boolean().default(false).describe("Keep the mapping for this and later files; default false"),
});

const answerSchema = z.union([z.string(), z.int(), z.boolean(), z.null()]);

const issueSchema = z.object({
  field: z.string(),
  question: z.string(),
  candidates: z.array(answerSchema),
  readings: z.array(z.string()).describe("What each candidate would make of the file's values"),
});

/** What a file alone says of a transaction: ids, kinds and tags are the ledger's. */
const previewRowSchema = listedTransactionSchema
  .omit({ id: true, purpose: true, purpose_basis: true, tags: true, kind: true, reconciled: true, parts: true })
  .extend({ balance: z.string().nullable() });

export const importCsvOutput = z.object({
  file: z.string(),
  status: z.enum(["ok", "needs_mapping", "error", "not_counted"]),
  message: z.string().nullable(),
  issues: z.array(issueSchema),
  mapping: z.record(z.string(), z.unknown()).nullable(),
  mapping_id: z.string().nullable(),
  header: z.array(z.string()),
  header_omitted: z.int(),
  evidence: z.record(z.string(), z.string()),
  balance_proof: z
    .object({ checked: z.int(), confirmed: z.int() })
    .nullable()
    .describe("Of the rows whose balance follows from an earlier one, how many agree"),
  currency_assumed: z.boolean(),
  warnings: z.array(warningSchema),
  transactions: z.int(),
  not_posted: z.int(),
  not_transactions: z.int().describe("Titles, totals, balances and wrapped descriptions below the header"),
  preview: z.array(previewRowSchema),
  sample: z.array(z.array(z.string())),
  row_error_count: z.int(),
  row_errors: footShape.row_errors,
  saved: z.boolean(),
  mapping_path: z.string().nullable(),
  ...stepShape,
});

export type ImportCsvArguments = z.output<typeof importCsvInput>;
export type ImportCsvResult = z.output<typeof importCsvOutput>;
