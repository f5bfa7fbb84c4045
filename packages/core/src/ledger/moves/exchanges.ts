import { getOrAdd } from "../../values/collections.js";
import { nearestFirst } from "../day-index.js";
import type { Entry } from "../entries.js";
import { LegFacts } from "./legs.js";
import { Moves } from "./move.js";
import { instantOf } from "./ties.js";

const MAX_ROWS_AT_ONCE = 12;
const ROWS_AROUND_A_CONVERSION = 4;

/** Pairs the rows that one provider made in one go, known by their id or instant, whatever language they are in. */
export function pairTiedRows(facts: LegFacts, moves: Moves): void {
  const { entries, currencies } = facts.stage;
  const hasCurrencies = currencies.codes.length > 1;
  const downloads = entries.downloads.filter(({ rows }) => rows.time ?? (hasCurrencies && rows.id));
  // Every such pair has one row of money in, and those are few.
  const keysOf = (entry: Entry): (string | undefined)[] => [
    instantOf(entries, entry),
    (hasCurrencies && entries.text(entry, "id")) || undefined,
  ];
  const groups = new Map<string | undefined, Entry[]>();
  for (const sign of [1, -1])
    for (const download of downloads)
      for (const entry of download.entries)
        for (const key of entries.sign[entry] === sign && moves.isFree(entry) ? keysOf(entry) : [])
          if (key !== undefined) (sign > 0 ? getOrAdd(groups, key, () => []) : groups.get(key))?.push(entry);

  const isExchange = (entry: Entry): boolean => facts.ownRow(entry) === "exchange";
  const isPlain = (entry: Entry): boolean =>
    !facts.isNoTransfer(entry) && !entries.wording(entry).isPurchase && !facts.isTrade(entry);
  const answer = (a: Entry, b: Entry): boolean => {
    const isOneBank = entries.downloadOf(a).file.layoutId === entries.downloadOf(b).file.layoutId;
    if (
      !isOneBank ||
      Math.abs(entries.date[a] - entries.date[b]) > facts.stage.transferDays ||
      !isPlain(a) ||
      !isPlain(b)
    )
      return false;
    const isSameText = entries.fullText(a) === entries.fullText(b);
    if (currencies.index[a] !== currencies.index[b])
      return isSameText || [a, b].every((leg) => facts.parties.strangers(leg).length === 0);
    return isSameText && entries.wording(a).transfer !== null && entries.amount[a] === -entries.amount[b];
  };
  const tests = [
    (a: Entry, b: Entry) => isExchange(a) && isExchange(b) && currencies.index[a] !== currencies.index[b],
    answer,
  ];
  for (const rows of groups.values())
    for (const test of rows.length > 1 && rows.length <= MAX_ROWS_AT_ONCE ? tests : [])
      for (const out of rows) {
        const isOpen = (entry: Entry): boolean => moves.isFree(entry) && facts.marked(entry) !== false;
        const arriving =
          entries.sign[out] < 0 && isOpen(out)
            ? rows.find((other) => entries.sign[other] > 0 && isOpen(other) && test(out, other))
            : undefined;
        if (arriving !== undefined)
          moves.pair(out, arriving, currencies.index[out] === currencies.index[arriving] ? "paired" : "exchange");
      }
}

/**
 * A wallet pays in a foreign currency by buying just that much of it. The purchase then counts on the row of the
 * currency that was sold, and its own row and the one that bought its currency cancel. A refund goes back the same way.
 */
export function moveConvertedPurchases(facts: LegFacts, moves: Moves): void {
  const { entries, currencies } = facts.stage;
  for (const [leg, { reason, partner }] of Array.from(moves.byLeg)) {
    if (reason !== "exchange" || !moves.byLeg.has(leg) || facts.marked(partner)) continue;
    if (facts.providerAt(leg)?.sort !== "checkout") continue;
    const shopRow = nearestFirst(ROWS_AROUND_A_CONVERSION)
      .map((step) => leg + step)
      .find(
        (row) =>
          entries.download[row] === entries.download[leg] &&
          entries.date[row] === entries.date[leg] &&
          entries.amount[row] === -entries.amount[leg] &&
          currencies.index[row] === currencies.index[leg] &&
          moves.isFree(row) &&
          facts.marked(row) === undefined &&
          !facts.ownRow(row) &&
          (entries.sign[row] < 0 || entries.wording(row).nature === "refund"),
      );
    if (shopRow === undefined) continue;
    moves.mirror(leg, partner, "converted");
    moves.mirror(shopRow, partner, "converted");
    moves.shopRows.set(partner, shopRow);
  }
}
