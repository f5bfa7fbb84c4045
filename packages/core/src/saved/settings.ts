import { z } from "zod";
import { CADENCE_NAMES } from "../values/cadence-names.js";
import { compareDecimals, DECIMAL_PATTERN, parseDecimal } from "../values/decimal.js";
import { currencySchema, daySchema, decimalSchema, periodSchema } from "../values/schemas.js";
import { readDocument, type SavedFile, writeDocument } from "./document.js";
import { markSchema } from "./mark.js";

const SETTINGS_FILE = "settings.json";
export const DEFAULT_TRANSFER_DAYS = 5;
const MAX_PARTS = 50;

const name = z.string().trim().min(1).max(200);
const id = z.string().min(1).max(64);

export const kindSchema = z.enum(["income", "spending", "refund", "transfer", "trade"]);
export type Kind = z.infer<typeof kindSchema>;

export const accountTypeSchema = z.enum(["checking", "savings", "card", "cash", "investment", "loan", "other"]);
export type AccountType = z.infer<typeof accountTypeSchema>;

export const sizeSchema = decimalSchema.refine((text) => !text.startsWith("-"), "expected a size, without a sign");

export function oneOrMany<Item extends z.ZodType>(item: Item): z.ZodUnion<[Item, z.ZodArray<Item>]> {
  return z.union([item, z.array(item).min(1)]);
}

export function listOf<Item>(value: Item | Item[] | undefined): Item[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

/** Whether a smallest and a largest size leave room for any amount. */
export function sizesInOrder({ min_amount, max_amount }: { min_amount?: string; max_amount?: string }): boolean {
  if (!DECIMAL_PATTERN.test(min_amount ?? "") || !DECIMAL_PATTERN.test(max_amount ?? "")) return true;
  return compareDecimals(parseDecimal(min_amount ?? ""), parseDecimal(max_amount ?? "")) <= 0;
}

const hasAField = (fields: object): boolean => Object.values(fields).some((value) => value !== undefined);

const labelsSchema = z
  .strictObject({
    category: name.nullable().optional().describe("Food:Groceries nests under Food"),
    purpose: name.nullable().optional(),
    payee: name.optional(),
    tags: z.array(name).max(20).optional(),
    kind: kindSchema.optional(),
  })
  .refine(hasAField, "expected at least one of category, purpose, payee, tags and kind");

const splitPartSchema = z
  .strictObject({
    amount: sizeSchema,
    percent: z.union([sizeSchema, z.int().min(0)]),
    category: name.nullable(),
    purpose: name.nullable(),
    tags: z.array(name).max(20),
    kind: kindSchema,
    note: name,
  })
  .partial()
  .refine(
    ({ amount, percent }) => amount === undefined || percent === undefined,
    "expected amount or percent, not both",
  );

const splitSchema = z
  .array(splitPartSchema)
  .max(MAX_PARTS)
  .refine(
    (parts) => parts.filter(({ amount, percent }) => (amount ?? percent) === undefined).length <= 1,
    "only one part can take the rest",
  )
  .optional();

export const accountEntrySchema = z.strictObject({
  id,
  name: name.describe("A:B is a child of A"),
  accounts: z.array(z.string().min(1)).min(1).optional().describe("Accounts to rename or merge into this name"),
  files: name.optional().describe("Or a glob of the files that belong to it"),
  type: accountTypeSchema.optional(),
  currency: currencySchema.optional(),
  opening_balance: z
    .strictObject({ date: daySchema, amount: decimalSchema })
    .optional()
    .describe("As that day starts; a debt is negative"),
});

export const ruleSchema = z.strictObject({
  id,
  when: z
    .strictObject({
      text: oneOrMany(name).optional().describe("Plain text in the description or payee; any of a list"),
      payee: oneOrMany(name).optional(),
      category: oneOrMany(name.nullable()).optional(),
      account: oneOrMany(name).optional(),
      direction: z.enum(["in", "out"]).optional(),
      min_amount: sizeSchema.optional(),
      max_amount: sizeSchema.optional(),
    })
    .refine(hasAField, "expected at least one condition")
    .refine(sizesInOrder, "min_amount is above max_amount"),
  set: labelsSchema.optional(),
  // Codex drops every description of a tool whose arguments take over 5,000 bytes, so two are published in words.
  split: splitSchema.meta({ description: "As an edit's", items: { type: "object" } }),
});

export const editSchema = z.strictObject({
  id,
  transaction: id,
  set: labelsSchema.optional(),
  split: splitSchema.describe("Sizes; a part with no amount or percent takes the rest"),
  repays: oneOrMany(id).optional().describe("The spending that this money in pays back"),
  pair_with: id.optional().describe("The other leg of a transfer, in any currency"),
  counted: z.boolean().optional().describe("false marks a repeat; true counts a row taken for one"),
});

export const priceSchema = z.strictObject({
  id,
  date: daySchema,
  symbol: name.describe("A security or a currency"),
  price: sizeSchema.refine((text) => /[1-9]/.test(text), "expected a price above zero").describe("Of one unit"),
  currency: currencySchema,
});

const names = oneOrMany(name).optional();

export const budgetSchema = z.strictObject({
  id,
  name,
  amount: sizeSchema,
  currency: currencySchema,
  period: z.enum(["month", "quarter", "year"]).default("month"),
  when: z
    .strictObject({ purpose: names, category: names, payee: names, tag: names, account: names })
    .meta({
      description: "purpose, category, payee, tag, account: each a name or a list",
      properties: undefined,
      additionalProperties: undefined,
    })
    .optional(),
  from: periodSchema.optional(),
  rollover: z.boolean().optional(),
});

export const expectedSchema = z.strictObject({
  id,
  account: name,
  date: daySchema,
  amount: decimalSchema.describe("Money out is negative"),
  description: name.optional(),
  cadence: z.enum(CADENCE_NAMES).optional(),
});

export const transferDaysSchema = z.int().min(0).max(31);

/** Some of an account's rows, and its files, by which it is found again whatever its files come to be called. */
const anchorSchema = z.strictObject({
  account: z.string(),
  rows: z.array(z.string()),
  files: z.array(z.strictObject({ name: z.string(), hash: z.string() })).optional(),
});

export const holdersSchema = z.array(name).max(20);

const settingsSchema = z.strictObject({
  currency: currencySchema.optional(),
  transfer_days: transferDaysSchema.optional(),
  holders: holdersSchema.optional(),
  accounts: z.array(accountEntrySchema).default([]),
  rules: z.array(ruleSchema).default([]),
  edits: z.array(editSchema).default([]),
  prices: z.array(priceSchema).default([]),
  // Absent while empty, so that an earlier release can still open the file.
  budgets: z.array(budgetSchema).optional(),
  expected: z.array(expectedSchema).optional(),
  anchors: z.array(anchorSchema).default([]),
  marks: z.array(markSchema).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;
export type AccountEntry = z.infer<typeof accountEntrySchema>;
export type Anchor = z.infer<typeof anchorSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type Edit = z.infer<typeof editSchema>;
export type SplitPart = z.infer<typeof splitPartSchema>;
export type Budget = z.infer<typeof budgetSchema>;
export type Expected = z.infer<typeof expectedSchema>;
export type LabelChanges = z.infer<typeof labelsSchema>;

export function readSettings(saved: readonly SavedFile[]): Settings {
  const file = saved.find((candidate) => candidate.name === SETTINGS_FILE);
  return file ? readDocument(file, settingsSchema) : settingsSchema.parse({});
}

export function writeSettings(settings: Settings): SavedFile {
  return writeDocument(SETTINGS_FILE, settingsSchema.parse(settings));
}
