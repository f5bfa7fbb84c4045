import type { AccountType, Anchor } from "../../saved/settings.js";
import type { Day } from "../../values/calendar.js";
import type { Decimal } from "../../values/decimal.js";
import type { Download, Entry } from "../entries.js";

export interface Account {
  readonly name: string;
  /** Names that it had before the settings renamed or merged it. */
  readonly formerNames: readonly string[];
  readonly type: AccountType | null;
  readonly downloads: readonly Download[];
  /** Why these files are one account, in words. */
  readonly evidence: readonly string[];
  /** From the settings. */
  readonly currency: string | null;
  readonly opening: { readonly day: Day; readonly amount: Decimal; readonly setting: string } | null;
}

/** Two exports that may or may not be one account's. */
export interface Doubt {
  readonly download: Download;
  readonly other: Download;
  readonly identical: number;
  readonly compared: number;
  /** Whether they were taken for one account all the same. */
  readonly joined: boolean;
}

/** With the places of its two exports' accounts. */
export type AccountDoubt = Doubt & { readonly accounts: readonly number[] };

export interface Accounts {
  /** In the order of their names. */
  readonly list: readonly Account[];
  /** For each entry, its account's place in `list`. */
  readonly index: Uint32Array;
  readonly of: (entry: Entry) => Account;
  readonly doubts: readonly AccountDoubt[];
  /** Ids of account settings that find no account. */
  readonly staleSettings: readonly string[];
  /** The exports that were saved under another name, with that name. */
  readonly formerFileNames: ReadonlyMap<Download, string>;
  /** What to save beside the settings, so that they find their accounts again. */
  readonly anchors: () => Anchor[];
}
