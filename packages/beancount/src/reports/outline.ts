import { isWithin, type Price } from "../entries.js";
import type { Ledger } from "../ledger.js";
import { lineage } from "../checks/subtotals.js";
import { compareText, excerpt, suggestion } from "../values/text.js";

export const accountNames = ({ accounts }: Ledger): string[] => [...accounts.keys()].sort(compareText);

/** The account or parent of accounts that a name means: itself, or else those that differ from it only in case. */
export function accountsNamed(ledger: Ledger, name: string): string[] | { readonly error: string } {
  const names = accountNames(ledger);
  if (names.some((each) => isWithin(each, name))) return [name];
  const known = new Set(names.flatMap(lineage));
  const alike = [...known].filter((each) => each.toLowerCase() === name.toLowerCase());
  return alike.length > 0 ? alike : { error: `There is no account "${excerpt(name)}".${suggestion(name, known)}` };
}

/** The last price of each commodity, whatever it is quoted in. */
export function latestPrices({ entries }: Ledger): { commodity: string; date: string; price: string }[] {
  const latest = new Map<string, Price>();
  for (const entry of entries) if (entry.type === "price") latest.set(entry.currency, entry);
  return [...latest]
    .sort(([a], [b]) => compareText(a, b))
    .map(([commodity, { date, amount }]) => ({ commodity, date: date.toString(), price: amount.toString() }));
}

export function postedRange({ entries }: Ledger): { first: string | null; last: string | null } {
  const posted = entries.filter((entry) => entry.type === "transaction" && entry.postings.length > 0);
  return { first: posted.at(0)?.date.toString() ?? null, last: posted.at(-1)?.date.toString() ?? null };
}
