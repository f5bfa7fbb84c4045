import { keep, partition, sortByKey } from "../../values/collections.js";
import { compareText } from "../../values/text.js";
import type { Entries, Part } from "../entries.js";
import type { Stage } from "../kinds/stage.js";
import { COUNTED } from "../repeats/repeats.js";
import { hull } from "../spans.js";
import { proveBalances } from "./checkpoints.js";
import type { Pocket } from "./pocket.js";

export function findPockets({ entries, accounts, account, currencies, currency, repeats }: Stage): Pocket[] {
  const found: { account: number; currency: string; parts: Part[] }[] = [];
  const pocketOf = accounts.map((): number[] => []);
  const pocketOfEntry = new Uint32Array(entries.length);
  for (const part of entries.parts) {
    const own = account[part.entries[0]];
    for (const entry of part.entries) {
      const pocket = (pocketOf[own][currency[entry]] ??=
        found.push({ account: own, currency: currencies[currency[entry]], parts: [] }) - 1);
      const { parts } = found[pocket];
      if (parts[parts.length - 1] !== part) parts.push(part);
      pocketOfEntry[entry] = pocket;
    }
  }
  const counted = keep(inBookingOrder(entries), (entry) => repeats.standing[entry] === COUNTED);
  const lists = partition(
    counted,
    counted.map((entry) => pocketOfEntry[entry]),
    found.length,
  );
  const mainPocket = pocketOf.map((pockets, index) => {
    const own = pockets.filter(() => true).sort((a, b) => lists[b].length - lists[a].length || a - b);
    return own.find((pocket) => found[pocket].currency === accounts[index].currency) ?? own[0];
  });
  return found
    .map((pocket, index): Pocket => {
      const { parts } = pocket;
      const opening = mainPocket[pocket.account] === index ? accounts[pocket.account].opening : null;
      const proof = proveBalances(entries, repeats, { rows: lists[index], parts, opening });
      return { ...pocket, ...hull(parts), entries: lists[index], ...proof };
    })
    .sort((a, b) => a.account - b.account || compareText(a.currency, b.currency));
}

/** By booking day, then by export from the oldest, then as the bank lists them. */
function inBookingOrder(entries: Entries): Uint32Array {
  const oldestFirst = entries.parts.toSorted(
    (a, b) => a.lastDay - b.lastDay || a.firstDay - b.firstDay || a.index - b.index,
  );
  const starts = new Map<object, number>();
  let length = 0;
  for (const { file } of oldestFirst)
    if (!starts.has(file)) starts.set(file, (length += file.rows.length) - file.rows.length);
  const byFile = new Uint32Array(entries.length);
  for (const part of oldestFirst) {
    const { newestFirst, length: rows } = part.file.rows;
    const start = starts.get(part.file) ?? 0;
    for (const entry of part.entries)
      byFile[start + (newestFirst ? rows - 1 - entries.index[entry] : entries.index[entry])] = entry;
  }
  const firstDay = entries.booked.reduce((first, day) => Math.min(first, day), Infinity);
  const days = byFile.map((entry) => entries.booked[entry] - firstDay);
  return sortByKey(byFile, days, days.reduce((last, day) => Math.max(last, day), 0) + 1).sorted;
}
