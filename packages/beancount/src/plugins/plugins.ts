import { compareEntries, type Entry } from "../entries.js";
import type { Problems } from "../problems.js";
import type { Mention } from "../syntax/parse-file.js";
import { excerpt } from "../values/text.js";
import { autoAccounts } from "./auto-accounts.js";
import { implicitPrices } from "./implicit-prices.js";

const STANDARD = "beancount.plugins.";

const BUILT_IN = new Map([
  [`${STANDARD}auto_accounts`, [autoAccounts]],
  [`${STANDARD}implicit_prices`, [implicitPrices]],
  [`${STANDARD}auto`, [autoAccounts, implicitPrices]],
]);

const ONLY_CHECKING = [
  "check_average_cost",
  "check_closing",
  "check_commodity",
  "check_drained",
  "coherent_cost",
  "commodity_attr",
  "leafonly",
  "noduplicates",
  "nounused",
  "onecommodity",
  "pedantic",
  "sellgains",
  "unique_prices",
].map((name) => STANDARD + name);

export function checksNotRun(plugins: readonly Mention[]): string[] {
  return [...new Set(plugins.map(({ name }) => name).filter((name) => ONLY_CHECKING.includes(name)))];
}

/** Applies the built-in plugins. Any other that could change a figure is a problem, since its code is never run. */
export function withPlugins(
  entries: readonly Entry[],
  plugins: readonly Mention[],
  problems: Problems,
): readonly Entry[] {
  for (const plugin of plugins) {
    if (BUILT_IN.has(plugin.name) || ONLY_CHECKING.includes(plugin.name)) continue;
    const why = "could change figures, and no code from a ledger is run";
    const cure = "Write what it does into the ledger, and remove its line";
    problems.add("PluginError", plugin, `The plugin "${excerpt(plugin.name)}" ${why}. ${cure}.`);
  }
  const steps = new Set(plugins.flatMap(({ name }) => BUILT_IN.get(name) ?? []));
  return [...steps].reduce((before, step) => step(before).sort(compareEntries), entries);
}
