import type { Settings, SplitPart } from "../../saved/settings.js";
import { sumUnits } from "../../values/averages.js";
import { placesOf } from "../../values/currencies.js";
import {
  abs,
  add,
  compareDecimals,
  type Decimal,
  divide,
  formatDecimal,
  multiply,
  ONE,
  parseDecimal,
  unitsAt,
  ZERO,
} from "../../values/decimal.js";
import { Entries, type Entry, NO_ENTRY } from "../entries.js";
import type { Currencies } from "../entry-currencies.js";
import { Kinds } from "../kinds/kinds.js";
import { Labels } from "../labels/labels.js";
import { COUNTED } from "../repeats/overlap.js";
import type { Repeats } from "../repeats/repeats.js";
import type { Part } from "./postings.js";

/** A split or a repayment that a transaction cannot take, which leaves it as it was. */
export interface Misfit {
  readonly entry: Entry;
  readonly setBy: NonNullable<Part["setBy"]>;
  readonly why: string;
}

export interface Division {
  readonly parts: ReadonlyMap<Entry, readonly Part[]>;
  readonly misfits: readonly Misfit[];
}

export interface DivisionSources {
  readonly entries: Entries;
  readonly currencies: Currencies;
  readonly repeats: Repeats;
  readonly kinds: Kinds;
  readonly labels: Labels;
}

export function partsOrWhole(
  { entries, kinds }: Pick<DivisionSources, "entries" | "kinds">,
  parts: Division["parts"],
  entry: Entry,
): readonly Part[] {
  return parts.get(entry) ?? [{ amount: entries.amount[entry], kind: kinds.of(entry) }];
}

/** Applies the user's splits. Where a row has parts already, the first is divided and its costs stay as they are. */
export function withSplits(
  sources: DivisionSources,
  { rules }: Pick<Settings, "rules">,
  costs: Division["parts"],
): Division {
  const { entries, repeats, kinds, labels } = sources;
  const { overrides } = labels;
  const hasRules = rules.some(({ split }) => split);
  const [parts, misfits] = [new Map(costs), new Array<Misfit>()];
  for (const entry of hasRules ? entries.date.keys() : overrides.edits.keys()) {
    if (repeats.standing[entry] !== COUNTED) continue;
    const edit = overrides.edits.get(entry)?.findLast(({ split, repays }) => split ?? repays);
    // A rule for a shop is not meant for the money that comes back from it, nor for a move that names it.
    const isRuled = hasRules && kinds.of(entry) !== "refund" && kinds.of(entry) !== "transfer";
    const ruled = isRuled ? [kinds.namingRow(entry), entry].flatMap((row) => overrides.rulesOf(row)) : [];
    const { id, split } = edit ?? ruled.findLast((rule) => rule.split) ?? {};
    if (id === undefined || !split?.length) continue;
    const setBy = { basis: edit ? "edit" : "rule", id } as const;
    const [main, ...rest] = partsOrWhole(sources, costs, entry);
    const made = divided(sources, entry, main, split, setBy);
    if (typeof made === "string")
      misfits.push({ entry, setBy, why: made + (rest.length > 0 ? " Its fee is a part of its own." : "") });
    else parts.set(entry, [...made, ...rest]);
  }
  return { parts, misfits };
}

/** The parts, or why there are none. */
function divided(
  sources: DivisionSources,
  entry: Entry,
  main: Part,
  split: readonly SplitPart[],
  setBy: Misfit["setBy"],
): Part[] | string {
  const { entries, currencies, kinds, labels } = sources;
  if (kinds.partner(entry) !== NO_ENTRY && split.some(({ kind = main.kind }) => kind !== main.kind))
    return "It is one leg of a transfer, so its parts take no other kind unless the edit also sets the row's.";
  const currency = currencies.of(entry);
  const sizes = sizesOf(entries.decimal(abs(main.amount)), split, placesOf(currency));
  if (typeof sizes === "string") return sizes;
  const sign = main.amount < 0n ? -1n : 1n;
  const made = split.map(({ kind = main.kind, category, purpose, tags, note }, place): Part => ({
    amount: sign * sizes[place],
    kind,
    category,
    purpose,
    tags: tags && [...new Set([...labels.tags(entry), ...tags])].sort(),
    note,
    setBy,
  }));
  const left = main.amount - sign * sumUnits(sizes);
  const parts = [...made, { ...main, amount: left }].filter(({ amount }) => amount !== 0n);
  return parts.length > 0 ? parts : [main];
}

/** In the units of `size`. They never exceed it, and they are all of it where the split means them to be. */
function sizesOf(size: Decimal, split: readonly SplitPart[], places: number): bigint[] | string {
  const exact = split.map(({ amount, percent }): Decimal | null => {
    if (percent !== undefined) return multiply(multiply(size, parseDecimal(String(percent))), { units: 1n, scale: 2 });
    return amount === undefined ? null : parseDecimal(amount);
  });
  const asked = exact.reduce((sum: Decimal, own) => add(sum, own ?? ZERO), ZERO);
  if (compareDecimals(asked, size) > 0)
    return `The parts come to ${formatDecimal(asked)}, and there is only ${formatDecimal(size)} to divide.`;
  const rounded = exact.map(
    (own, place) =>
      own && divide(own, ONE, split[place].percent === undefined ? size.scale : Math.min(places, size.scale)),
  );
  if (
    exact.some(
      (own, place) => own && split[place].percent === undefined && compareDecimals(own, rounded[place] ?? ZERO) !== 0,
    )
  )
    return "An amount has more decimal places than the exports do.";
  const sizes = rounded.map((own) => (own ? unitsAt(own, size.scale) : 0n));

  // Two halves of an odd cent round the same way, so the last percentages give or take what rounding is off by.
  const percents = [...split.keys()].filter((place) => split[place].percent !== undefined).reverse();
  const isWhole = compareDecimals(asked, size) === 0;
  let left = size.units - sumUnits(sizes);
  for (const place of percents) {
    const change = left < 0n ? (left < -sizes[place] ? -sizes[place] : left) : isWhole ? left : 0n;
    sizes[place] += change;
    left -= change;
  }
  return sizes.map((own, place) => (exact[place] ? own : left));
}
