import { z } from "zod";
import type { Kind } from "../../saved/settings.js";
import type { TableHit } from "../../words/purposes/table-hit.js";

export const purposeBasisSchema = z.enum(["edit", "rule", "learned", "code", "brand", "category", "words"]);
export type PurposeBasis = z.infer<typeof purposeBasisSchema>;

/** A purpose that the user gave or took away, in so many words or through a category. */
export interface UserChoice {
  readonly purpose: string | null;
  readonly basis: "edit" | "rule" | "learned";
  /** The id of the rule or edit. */
  readonly evidence: string;
  readonly isByCategory: boolean;
}

/** A purpose, and what decided it. */
export type Placing = TableHit | UserChoice;

export const COST_OF_MOVE: Placing = { purpose: "fees", basis: "words", evidence: "" };

/** A move or a trade needs no purpose, so it is never called unplaced. */
export const PLACEABLE_KINDS: Kind[] = ["spending", "income"];
