import type { FileReading } from "../rows/file-reading.js";
import type { Decision } from "../saved/decisions.js";
import type { SavedFile } from "../saved/document.js";
import type { Reconciliation } from "../saved/reconciliations.js";
import type { AccountType, Settings } from "../saved/settings.js";
import type { Day } from "../values/calendar.js";
import type { Decimal } from "../values/decimal.js";
import type { Pocket } from "./balances/pocket.js";
import type { Entries, Entry, Part } from "./entries.js";
import type { Ids } from "./ids.js";
import type { Kinds } from "./kinds/kinds.js";
import type { Labels } from "./labels/labels.js";
import type { Prices } from "./prices.js";
import type { Repeats } from "./repeats/repeats.js";

export interface Account {
  readonly name: string;
  /** Names that it had before the settings renamed or merged it. */
  readonly formerNames: readonly string[];
  readonly type: AccountType | null;
  readonly parts: readonly Part[];
  /** Why these files are one account, in words. */
  readonly evidence: readonly string[];
  /** From the settings. */
  readonly currency: string | null;
  readonly opening: { readonly day: Day; readonly amount: Decimal; readonly setting: string } | null;
}

/** Two exports that may or may not be one account's. */
export interface AccountDoubt {
  /** Equal when the exports were taken for one account. */
  readonly accounts: readonly [number, number];
  readonly part: Part;
  readonly identical: number;
  readonly compared: number;
}

/** The ledger: all that reports read. A column holds one value for each entry. */
export interface Books {
  readonly inputHash: string;
  /** In the order of their names. */
  readonly files: readonly FileReading[];
  readonly passedOver: Readonly<Record<string, number>>;
  readonly saved: readonly SavedFile[];
  readonly settings: Settings;
  readonly decisions: readonly Decision[];
  readonly reconciliations: readonly Reconciliation[];
  /** The caller's assumption, as against the folder's setting. */
  readonly givenCurrency: string | null;
  /** For rows that name no currency: the caller's, else the folder's setting. */
  readonly assumedCurrency: string | null;
  readonly maxResultBytes: number;

  readonly entries: Entries;
  /** In the order of their names. */
  readonly accounts: readonly Account[];
  /** Column of indexes into `accounts`. */
  readonly account: Uint32Array;
  readonly accountDoubts: readonly AccountDoubt[];
  /** Ids of account settings that find no account. */
  readonly staleAccountSettings: readonly string[];
  /** What to save beside settings that name an account. */
  readonly anchors: () => Settings["anchors"];
  readonly currencies: readonly string[];
  /** Column of indexes into `currencies`. */
  readonly currency: Uint32Array;
  /** Indexes of the accounts with rows in `assumedCurrency` for want of another. */
  readonly assumedAccounts: ReadonlySet<number>;

  readonly ids: Ids;
  readonly repeats: Repeats;
  readonly kinds: Kinds;
  readonly labels: Labels;
  /** Each account's money in each of its currencies, by account and then currency. */
  readonly pockets: readonly Pocket[];
  readonly prices: () => Prices;
  readonly reconciled: () => ReadonlySet<Entry>;
}
