import type { Account } from "../books.js";
import type { Entries } from "../entries.js";
import type { Overrides } from "../labels/overrides.js";
import type { Repeats } from "../repeats/repeats.js";

/** What is known of the rows by the time that their kinds are decided. */
export interface Stage {
  readonly entries: Entries;
  readonly accounts: readonly Account[];
  readonly account: Uint32Array;
  readonly currencies: readonly string[];
  readonly currency: Uint32Array;
  readonly repeats: Repeats;
  readonly overrides: Overrides;
  readonly transferDays: number;
}
