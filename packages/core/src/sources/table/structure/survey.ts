import type { Role } from "../../reading.js";
import type { KnownLayout } from "./banks.js";
import type { Column, Pins } from "./columns.js";
import type { Decisions } from "./decisions.js";

/** What can be said of a table before its dates and amounts are decided. */
export interface Survey {
  readonly fileName: string;
  readonly header: readonly string[];
  readonly rows: readonly string[][];
  readonly columns: readonly Column[];
  readonly role: Role;
  readonly pins: Pins;
  readonly titles: readonly string[];
  /** The cells of titles, footers and balance rows. */
  readonly surroundings: readonly string[];
  readonly account: Column | undefined;
  readonly statuses: readonly Column[];
  /** The columns that part the rows into running balances. */
  readonly keyed: readonly Column[];
  /** For each row, its account and currency; null for a row that moved no money. */
  readonly keys: readonly (string | null)[];
  /** Every currency that the file or its mapping names. */
  readonly currencies: readonly string[];
  readonly isContinental: boolean;
  readonly isWholeUnit: boolean;
  readonly known: KnownLayout | undefined;
  readonly decisions: Decisions;
}
