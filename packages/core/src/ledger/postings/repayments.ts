import type { Entry } from "../entries.js";
import { COUNTED } from "../repeats/overlap.js";
import type { Part } from "./postings.js";
import { type Division, type DivisionSources, partsOrWhole } from "./splits.js";

/** Sets each repayment against the spending that its edit names, part by part. What exceeds that spending is income. */
export function withRepayments(sources: DivisionSources, division: Division): Division {
  const { entries, currencies, repeats, labels } = sources;
  const [parts, misfits] = [new Map(division.parts), [...division.misfits]];
  const repaid = new Map<Part | Entry, bigint>();
  for (const [entry, { id, costs }] of [...labels.overrides.repayments].sort(([a], [b]) => a - b)) {
    if (repeats.standing[entry] !== COUNTED) continue;
    const setBy = { basis: "edit", id } as const;
    const spent = (cost: Entry): Part[] =>
      partsOrWhole(sources, division.parts, cost).filter(({ kind, amount }) => kind === "spending" && amount < 0n);
    const isCost = (cost: Entry): boolean =>
      repeats.standing[cost] === COUNTED &&
      spent(cost).length > 0 &&
      currencies.index[cost] === currencies.index[entry];
    if (entries.sign[entry] <= 0 || !costs.every(isCost)) {
      misfits.push({
        entry,
        setBy,
        why: "A repayment is money in, and what it repays is counted spending in the same currency.",
      });
      continue;
    }
    const ownTags = labels.tags(entry);
    // The share that was tagged for someone is the one that they owe.
    const rank = ({ tags, amount }: Part): number =>
      (tags?.some((tag) => ownTags.includes(tag)) ? 4 : 0) +
      (tags ? 2 : 0) +
      (-amount === entries.amount[entry] ? 1 : 0);
    let left = entries.amount[entry];
    const made = costs
      .flatMap((cost) => spent(cost).map((part) => ({ cost, part })))
      .sort((a, b) => rank(b.part) - rank(a.part))
      .flatMap(({ cost, part }): Part[] => {
        const own = division.parts.has(cost) ? part : undefined;
        const before = repaid.get(own ?? cost) ?? 0n;
        const amount = left < -part.amount - before ? left : -part.amount - before;
        repaid.set(own ?? cost, before + amount);
        left -= amount;
        const tags = [...new Set([...ownTags, ...(part.tags ?? labels.tags(cost))])].sort();
        return amount > 0n ? [{ amount, kind: "refund", tags, repays: { entry: cost, part: own } }] : [];
      });
    parts.set(
      entry,
      left > 0n ? [...made, { amount: left, kind: "income", category: null, purpose: null, setBy }] : made,
    );
  }
  return { parts, misfits };
}
