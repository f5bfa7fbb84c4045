import iconv from "iconv-lite";
import { z } from "zod";
import { currencySchema } from "../values/schemas.js";

export const COLUMN_KEYS = [
  "date",
  "posted",
  "description",
  "payee",
  "amount",
  "debit",
  "credit",
  "direction",
  "fee",
  "balance",
  "currency",
  "category",
  "account",
  "counterparty_account",
  "id",
  "status",
  "symbol",
  "quantity",
  "reference",
  "due",
  "note",
  "net",
  "tax",
] as const;
export type ColumnKey = (typeof COLUMN_KEYS)[number];

export type DateOrder = "YMD" | "DMY" | "MDY";

/** The order of the parts in a format such as `DD.MM.YYYY`, which is all that it fixes. */
export function orderOf(format: string): DateOrder | undefined {
  const parts = /^(Y+|M+|D+)[^A-Z]{0,2}(M+|D+)[^A-Z]{0,2}(Y+|D+)(?:[^A-Z]*|[ T]H.*)$/.exec(format.toUpperCase());
  const order = parts
    ?.slice(1)
    .map((part) => part[0])
    .join("");
  return order === "YMD" || order === "DMY" || order === "MDY" ? order : undefined;
}

/** The keys that take several columns. A description's are joined, and the others' added up. */
export const LISTED_KEYS: readonly string[] = ["description", "net", "tax"];

const columnSchema = z.union([z.string().min(1), z.int().min(1).max(1000)]);

const columnsSchema = z
  .partialRecord(z.enum(COLUMN_KEYS), z.union([columnSchema, z.array(columnSchema).max(50), z.null()]))
  .refine(
    (columns) => Object.entries(columns).every(([key, value]) => LISTED_KEYS.includes(key) || !Array.isArray(value)),
    "only description, net and tax take a list of columns",
  )
  .refine(
    ({ amount, debit, credit }) => !amount || !(debit ?? credit),
    "give amount, or debit and credit, but not both",
  );

export const mappingSchema = z.strictObject({
  columns: columnsSchema
    .optional()
    .describe(
      "Each a header name or 1-based number, or null for none; description, net and tax may be lists. Give amount, or debit and credit. Name fee only if the amount lacks it.",
    ),
  date_format: z
    .string()
    .refine(
      (format) => orderOf(format) !== undefined,
      "expected a format such as YYYY-MM-DD, DD/MM/YYYY, MM/DD/YYYY or DD.MM.YYYY",
    )
    .optional()
    .describe("Such as YYYY-MM-DD, DD/MM/YYYY or MM/DD/YYYY. Only the order of the parts matters."),
  year: z.int().min(1900).max(2199).optional().describe("The newest row's, where dates print none."),
  decimal_separator: z.enum([".", ","]).optional(),
  amounts_in_cents: z.boolean().optional().describe("True where -18000 means -180.00."),
  sign: z
    .enum(["as_is", "inverted"])
    .optional()
    .describe("inverted where the file prints spending, and a debt, as positive."),
  default_currency: currencySchema.optional().describe("ISO 4217 code for rows that name none."),
  encoding: z
    .string()
    .refine(
      (name): boolean => iconv.encodingExists(name),
      "expected an encoding such as utf-8, utf-16le, windows-1252, shift_jis or gbk",
    )
    .optional(),
  delimiter: z
    .string()
    .refine(
      (text) => /^[^"\r\n\p{L}\p{N}\uFEFF]$/u.test(text) && text.length === 1,
      "expected one character, such as a comma, semicolon, tab or bar",
    )
    .optional(),
  header_line: z.int().min(0).max(10_000).optional().describe("The header's line, from 1; 0 for no header."),
  role: z
    .enum(["bank", "receivables", "payables", "prices", "ignore"])
    .optional()
    .describe("Only bank rows are counted. receivables are invoices sent, payables are bills."),
});

export type Mapping = z.output<typeof mappingSchema>;
export type MappedColumns = NonNullable<Mapping["columns"]>;

/** `over` wins for each key that it has. Keys come out in one order, so that equal mappings are equal text. */
export function mergeMappings(under: Mapping, over: Mapping): Mapping {
  const columns: MappedColumns = {};
  const replaced: ColumnKey[] = over.columns?.amount
    ? ["debit", "credit"]
    : (over.columns?.debit ?? over.columns?.credit)
      ? ["amount"]
      : [];
  for (const key of COLUMN_KEYS) {
    const kept = replaced.includes(key) ? undefined : under.columns?.[key];
    const column = over.columns?.[key] === undefined ? kept : over.columns[key];
    if (column !== undefined) columns[key] = column;
  }
  const merged = { ...under, ...over, columns: Object.keys(columns).length > 0 ? columns : undefined };
  return mappingSchema.parse(Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined)));
}
