import { accountsOf, type Entry, type Open } from "../entries.js";
import type { Day } from "../values/day.js";
import { compareText } from "../values/text.js";

/** Opens each account that has no open directive, on the day of its first use. */
export function autoAccounts(entries: readonly Entry[]): Entry[] {
  const firstUse = new Map<string, Day>();
  for (const entry of entries)
    for (const account of accountsOf(entry)) if (!firstUse.has(account)) firstUse.set(account, entry.date);
  const opened = new Set(entries.filter((entry) => entry.type === "open").map(({ account }) => account));
  const opens = [...firstUse]
    .sort(([a], [b]) => compareText(a, b))
    .map(([account, date], line): Open => {
      return { type: "open", file: "<auto_accounts>", line, date, account, currencies: [], booking: null, meta: null };
    });
  return [...opens.filter(({ account }) => !opened.has(account)), ...entries];
}
