import type { Purpose } from "./vocabulary.js";

/** What one of the tables says of a row, and the entry that says it. */
export interface TableHit {
  readonly purpose: Purpose;
  readonly basis: "code" | "brand" | "category" | "words";
  readonly evidence: string;
}
