import type { Reading } from "../../sources/reading.js";
import { keep, partition, sortByKey } from "../../values/collections.js";
import { hull, spanOfDays } from "../../values/spans.js";
import { compareText } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import type { Stage } from "../kinds/stage.js";
import { COUNTED } from "../repeats/repeats.js";
import { proveBalances } from "./checkpoints.js";
import type { Pocket } from "./pocket.js";

interface Found {
  readonly account: number;
  readonly currency: string;
  readonly downloads: Download[];
}

export function findPockets(stage: Stage): Pocket[] {
  const { entries, accounts, repeats } = stage;
  const { found, pocketOf } = pocketsOfRows(stage);
  const counted = keep(inBookingOrder(entries), (entry) => repeats.standing[entry] === COUNTED);
  const keys = new Uint32Array(counted.length);
  for (let place = 0; place < keys.length; place++)
    keys[place] = pocketOf[stage.accounts.index[counted[place]]][stage.currencies.index[counted[place]]];
  const lists = partition(counted, keys, found.length);
  const mainPocket = pocketOf.map((pockets, index) => {
    const own = pockets.filter(() => true).sort((a, b) => lists[b].length - lists[a].length || a - b);
    return own.find((pocket) => found[pocket].currency === accounts.list[index].currency) ?? own[0];
  });
  return found
    .map((pocket, index): Pocket => {
      const { downloads } = pocket;
      const opening = mainPocket[pocket.account] === index ? accounts.list[pocket.account].opening : null;
      const proof = proveBalances(entries, repeats, { rows: lists[index], downloads, opening });
      return { ...pocket, ...hull(downloads), entries: lists[index], ...proof };
    })
    .sort((a, b) => a.account - b.account || compareText(a.currency, b.currency));
}

/** `pocketOf[account][currency]` is an index into `found`. */
function pocketsOfRows({ entries, accounts, currencies }: Stage): {
  found: Found[];
  pocketOf: number[][];
} {
  const found: Found[] = [];
  const pocketOf = accounts.list.map((): number[] => []);
  for (const download of entries.downloads) {
    const own = accounts.index[download.entries[0]];
    for (let place = 0, last = -1; place < download.entries.length; place++) {
      if (currencies.index[download.entries[place]] === last) continue;
      last = currencies.index[download.entries[place]];
      const { downloads } =
        found[
          (pocketOf[own][last] ??= found.push({ account: own, currency: currencies.codes[last], downloads: [] }) - 1)
        ];
      if (downloads.at(-1) !== download) downloads.push(download);
    }
  }
  return { found, pocketOf };
}

/** By booking day, then by export from the oldest, then as the bank lists them. */
function inBookingOrder({ downloads, length, download, index, booked }: Entries): Uint32Array {
  const starts = new Map<Reading, number>();
  const sizeOf = ({ statements }: Reading): number => statements.reduce((sum, { rows }) => sum + rows.length, 0);
  let taken = 0;
  for (const { file } of downloads.toSorted(
    (a, b) => a.lastDay - b.lastDay || a.firstDay - b.firstDay || a.index - b.index,
  ))
    if (!starts.has(file)) starts.set(file, (taken += sizeOf(file)) - sizeOf(file));
  const isBackward = ({ file }: Download): boolean => file.statements[0].rows.newestFirst;
  const step = Int32Array.from(downloads, (own) => (isBackward(own) ? -1 : 1));
  const origin = Int32Array.from(
    downloads,
    (own) => (starts.get(own.file) ?? 0) + (isBackward(own) ? sizeOf(own.file) - 1 : 0),
  );
  const { firstDay, lastDay } = spanOfDays(booked);
  const [byFile, days] = [new Uint32Array(length), new Uint32Array(length)];
  for (let entry = 0; entry < length; entry++) {
    const place =
      origin[download[entry]] +
      step[download[entry]] * (downloads[download[entry]].places?.[index[entry]] ?? index[entry]);
    byFile[place] = entry;
    days[place] = booked[entry] - firstDay;
  }
  return length === 0 ? byFile : sortByKey(byFile, days, lastDay - firstDay + 1).sorted;
}
