import type { Balance, Entry } from "../entries.js";
import type { Problems } from "../problems.js";
import type { Options } from "../syntax/options.js";
import { ensure } from "../values/collections.js";
import type { Accounts } from "./accounts.js";
import { isAcceptable, Subtotals } from "./subtotals.js";

export function checkAssertions(
  entries: readonly Entry[],
  accounts: Accounts,
  options: Options,
  problems: Problems,
): void {
  const asserted = entries.filter((entry) => entry.type === "balance").map(({ account }) => account);
  if (asserted.length === 0) return;
  const totals = new Subtotals(asserted);
  for (const entry of entries) {
    if (entry.type === "transaction") totals.post(entry);
    if (entry.type !== "balance") continue;
    const { account, amount } = entry;
    const allowed = accounts.get(account)?.open?.currencies ?? [];
    if (allowed.length > 0 && !allowed.includes(amount.currency))
      problems.add("BalanceError", entry, `Invalid currency '${amount.currency}' for a balance of '${account}'`);
    const held = totals.of(account, amount.currency);
    const excess = held.minus(amount.number);
    if (isAcceptable(excess, entry, options)) continue;
    const sides = `expected ${amount.toString()} != accumulated ${held.toString()} ${amount.currency}`;
    const gap = `${excess.abs().toString()} too ${excess.sign > 0 ? "much" : "little"}`;
    problems.add("BalanceError", entry, `Balance failed for '${account}': ${sides} (${gap})`);
  }
}

/** A commodity is declared once, and assertions of one day agree. */
export function checkRepeats(entries: readonly Entry[], problems: Problems): void {
  const assertions = new Map<string, Balance>();
  const commodities = new Set<string>();
  for (const entry of entries) {
    if (entry.type === "balance") {
      const { account, date, amount } = entry;
      const first = ensure(assertions, `${account} ${amount.currency} ${date.serial}`, () => entry).amount;
      if (first.number.compare(amount.number) === 0) continue;
      const both = `${amount.toString()} != ${first.toString()}`;
      problems.add("ValidationError", entry, `Duplicate balance assertion with different amounts: ${both}`);
    } else if (entry.type === "commodity") {
      if (commodities.has(entry.currency))
        problems.add("ValidationError", entry, `Duplicate commodity directives for '${entry.currency}'`);
      commodities.add(entry.currency);
    }
  }
}
