import { checkAssertions } from "../checks/assertions.js";
import { withPadding } from "../checks/pad.js";
import { type Balance, compareEntries, type Entry, type Pad, type Place } from "../entries.js";
import type { LoadedLedger } from "../load.js";
import { Problems } from "../problems.js";

const placeKey = ({ file, line }: Place): string => `${line} ${file}`;

/** The assertions and pads that are sound now, and would not be with these entries added. */
export function upsetBy(added: readonly Entry[], ledger: LoadedLedger): (Balance | Pad)[] {
  const { entries, options, accounts } = ledger;
  if (options.isRaw || added.length === 0) return [];
  const pads = new Set(entries.filter(({ type }) => type === "pad").map(placeKey));
  const written = entries.filter((entry) => entry.type !== "transaction" || !pads.has(placeKey(entry)));
  const problems = new Problems(Infinity);
  checkAssertions(
    withPadding([...written, ...added].sort(compareEntries), options, problems),
    accounts,
    options,
    problems,
  );
  const [before, after] = [ledger.problems, problems.kept].map((all) => new Set(all.map(placeKey)));
  return entries
    .filter((entry) => entry.type === "balance" || entry.type === "pad")
    .filter((entry) => after.has(placeKey(entry)) && !before.has(placeKey(entry)));
}
