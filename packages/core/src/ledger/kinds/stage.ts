import type { Accounts } from "../accounts/account.js";
import type { Entries } from "../entries.js";
import type { Currencies } from "../entry-currencies.js";
import type { Overrides } from "../labels/overrides.js";
import type { Repeats } from "../repeats/repeats.js";

/** What is known of the rows by the time that their kinds are decided. */
export interface Stage {
  readonly entries: Entries;
  readonly accounts: Accounts;
  readonly currencies: Currencies;
  readonly repeats: Repeats;
  readonly overrides: Overrides;
  readonly transferDays: number;
  /** The names that the user has given as their own. */
  readonly holders: readonly string[];
}
