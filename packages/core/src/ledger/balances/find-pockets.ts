import type { Reading } from "../../sources/reading.js";
import { getOrAdd, keep, partition, sortByKey } from "../../values/collections.js";
import { hull, spanOfDays } from "../../values/spans.js";
import { compareText } from "../../values/text.js";
import type { Download, Entries, Entry } from "../entries.js";
import type { Stage } from "../kinds/stage.js";
import { COUNTED, NOT_POSTED, REPEAT } from "../repeats/repeats.js";
import { proveBalances } from "./checkpoints.js";
import type { Pocket } from "./pocket.js";

export function findPockets({ entries, accounts, currencies, repeats }: Stage): Pocket[] {
  const ordered = inBookingOrder(entries);
  const isAllCounted = !repeats.standing.includes(REPEAT) && !repeats.standing.includes(NOT_POSTED);
  const counted = isAllCounted ? ordered : keep(ordered, (entry) => repeats.standing[entry] === COUNTED);
  return splitBy(counted, accounts.index, accounts.list.length).flatMap((own, account) => {
    const { downloads: all, currency: main, opening } = accounts.list[account];
    const held = byCurrency(all, currencies.index);
    const lists = held.size > 1 ? splitBy(own, currencies.index, currencies.codes.length) : [];
    const pockets = [...held].map(([index, downloads]) => ({
      currency: currencies.codes[index],
      downloads,
      rows: lists.at(index) ?? own,
    }));
    const busiest = pockets.toSorted((a, b) => b.rows.length - a.rows.length)[0];
    const opened = pockets.find(({ currency }) => currency === main) ?? busiest;
    return pockets
      .sort((a, b) => compareText(a.currency, b.currency))
      .map(({ currency, downloads, rows: counted }): Pocket => {
        const isFunded = (entry: Entry): boolean => entries.isFundedElsewhere(entry);
        const funded = downloads.some((download) => download.rows.funding)
          ? keep(counted, isFunded)
          : new Uint32Array(0);
        const rows = funded.length > 0 ? keep(counted, (entry) => !isFunded(entry)) : counted;
        const proof = proveBalances(entries, repeats, {
          rows,
          downloads,
          opening: currency === opened.currency ? opening : null,
        });
        return { account, currency, downloads, ...hull(downloads), entries: rows, funded, ...proof };
      });
  });
}

function splitBy(rows: Uint32Array, column: Uint32Array, count: number): Uint32Array[] {
  const keys = new Uint32Array(rows.length);
  for (let place = 0; place < rows.length; place++) keys[place] = column[rows[place]];
  return partition(rows, keys, count);
}

/** For each currency, the downloads that have a row in it. */
function byCurrency(downloads: readonly Download[], currency: Uint32Array): Map<number, Download[]> {
  const found = new Map<number, Download[]>();
  for (const download of downloads) {
    const isMixed = (download.rows.currency?.values.length ?? 1) > 1;
    for (let place = 0, last = -1; place < (isMixed ? download.entries.length : 1); place++) {
      if (currency[download.entries[place]] === last) continue;
      const own = getOrAdd(found, (last = currency[download.entries[place]]), () => []);
      if (own.at(-1) !== download) own.push(download);
    }
  }
  return found;
}

/** By booking day, then by export from the oldest, then as the bank lists them. */
function inBookingOrder({ downloads, length, download, index, date, booked }: Entries): Uint32Array {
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
  const { firstDay, lastDay } = spanOfDays(booked === date ? [date[0], date[length - 1]] : booked);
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
