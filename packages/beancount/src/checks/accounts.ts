import { accountsOf, type Close, type Entry, type Open } from "../entries.js";
import type { Problems } from "../problems.js";
import { ensure } from "../values/collections.js";
import { suggestion } from "../values/text.js";

export interface Account {
  open: Open | null;
  close: Close | null;
}

/** In the order in which they were opened. */
export type Accounts = ReadonlyMap<string, Readonly<Account>>;

/** Looking for the nearest name costs a pass over all accounts. */
const MAX_SUGGESTIONS = 50;

export function accountsIn(entries: readonly Entry[]): Accounts {
  const accounts = new Map<string, Account>();
  for (const entry of entries) {
    if (entry.type !== "open" && entry.type !== "close") continue;
    const account = ensure(accounts, entry.account, () => ({ open: null, close: null }));
    if (entry.type === "open") account.open ??= entry;
    else account.close ??= entry;
  }
  return accounts;
}

/** Each account is opened once, is used only while it is open, and holds only the currencies that it allows. */
export function checkAccounts(entries: readonly Entry[], accounts: Accounts, problems: Problems): void {
  const report = (entry: Entry, message: string): void => problems.add("ValidationError", entry, message);
  const active = new Map<string, Open>();
  const opened = new Set<string>();
  const reportInactive = (entry: Entry, account: string): void => {
    const isKnown = accounts.get(account)?.open;
    const hint = isKnown || problems.count >= MAX_SUGGESTIONS ? "" : suggestion(account, accounts.keys());
    report(entry, `Invalid reference to ${isKnown ? "inactive" : "unknown"} account '${account}'${hint && `.${hint}`}`);
  };

  for (const entry of entries) {
    if (entry.type === "transaction") {
      for (const { account, currency } of entry.postings) {
        const allowed = active.get(account)?.currencies;
        if (!allowed) reportInactive(entry, account);
        else if (allowed.length > 0 && !allowed.includes(currency))
          report(entry, `Invalid currency ${currency} for account '${account}'`);
      }
    } else if (entry.type === "open") {
      if (opened.has(entry.account)) report(entry, `Duplicate open directive for ${entry.account}`);
      opened.add(entry.account);
      active.set(entry.account, entry);
    } else if (entry.type === "close") {
      const { account } = entry;
      if (accounts.get(account)?.close !== entry) report(entry, `Duplicate close directive for ${account}`);
      else if (!opened.has(account)) report(entry, `Unopened account ${account} is being closed`);
      active.delete(account);
    } else {
      // Statements, notes and documents may still arrive after an account is closed.
      const usable = entry.type === "pad" ? active : opened;
      for (const account of accountsOf(entry)) if (!usable.has(account)) reportInactive(entry, account);
    }
  }
}
