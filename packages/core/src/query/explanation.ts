import { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Quote } from "../ledger/prices.js";
import type { IndexList } from "../values/collections.js";
import { badRef, type Figure } from "./ref.js";
import type { FrameOptions } from "./result.js";
import type { Selection } from "./select.js";
import type { Valuation } from "./valuation.js";

export const termSchema = z.object({
  what: z.string(),
  amount: z.string().nullable(),
  currency: z.string().nullable(),
  file: z.string().optional(),
  line: z.int().optional(),
  ref: z.string().optional(),
});

/** A part of a figure that is not one of its bank rows: an opening balance, an invoice, a divisor. */
export type Term = z.infer<typeof termSchema>;

/** A figure, worked out again from today's files. */
export interface Explanation extends FrameOptions {
  /** Null where today's files give no such figure. */
  readonly value: string | null;
  /** The parts of one transaction stand together. */
  readonly postings: IndexList;
  /** The selection that the figure was taken from, which says how complete it is. */
  readonly selection: Selection;
  /** Where the rows were converted. */
  readonly valuation?: Valuation;
  readonly terms?: readonly Term[];
  /** Prices used for the figure as a whole, as against those that converted a row. */
  readonly quotes?: readonly Quote[];
}

export type Explainer = (books: Books, figure: Figure) => Explanation;

/** A ref is input like any other, whatever its checksum says. */
export function inRef<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw badRef("It names a figure that this release does not know.");
  return parsed.data;
}
