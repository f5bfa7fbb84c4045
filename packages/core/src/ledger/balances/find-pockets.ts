import type { FileReading } from "../../rows/file-reading.js";
import { keep, partition, sortByKey } from "../../values/collections.js";
import { compareText } from "../../values/text.js";
import type { Entries, Part } from "../entries.js";
import type { Stage } from "../kinds/stage.js";
import { COUNTED } from "../repeats/repeats.js";
import { hull } from "../spans.js";
import { proveBalances } from "./checkpoints.js";
import type { Pocket } from "./pocket.js";

interface Found {
  readonly account: number;
  readonly currency: string;
  readonly parts: Part[];
}

export function findPockets(stage: Stage): Pocket[] {
  const { entries, accounts, repeats } = stage;
  const { found, pocketOf } = pocketsOfRows(stage);
  const counted = keep(inBookingOrder(entries), (entry) => repeats.standing[entry] === COUNTED);
  const keys = new Uint32Array(counted.length);
  for (let place = 0; place < keys.length; place++)
    keys[place] = pocketOf[stage.account[counted[place]]][stage.currency[counted[place]]];
  const lists = partition(counted, keys, found.length);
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

/** `pocketOf[account][currency]` is an index into `found`. */
function pocketsOfRows({ entries, accounts, account, currencies, currency }: Stage): {
  found: Found[];
  pocketOf: number[][];
} {
  const found: Found[] = [];
  const pocketOf = accounts.map((): number[] => []);
  for (const part of entries.parts) {
    const own = account[part.entries[0]];
    for (let place = 0, last = -1; place < part.entries.length; place++) {
      if (currency[part.entries[place]] === last) continue;
      last = currency[part.entries[place]];
      const { parts } =
        found[(pocketOf[own][last] ??= found.push({ account: own, currency: currencies[last], parts: [] }) - 1)];
      if (parts.at(-1) !== part) parts.push(part);
    }
  }
  return { found, pocketOf };
}

/** By booking day, then by export from the oldest, then as the bank lists them. */
function inBookingOrder({ parts, length, part, index, booked }: Entries): Uint32Array {
  const starts = new Map<FileReading, number>();
  let taken = 0;
  for (const { file } of parts.toSorted(
    (a, b) => a.lastDay - b.lastDay || a.firstDay - b.firstDay || a.index - b.index,
  ))
    if (!starts.has(file)) starts.set(file, (taken += file.rows.length) - file.rows.length);
  const step = Int32Array.from(parts, ({ file }) => (file.rows.newestFirst ? -1 : 1));
  const origin = Int32Array.from(
    parts,
    ({ file }) => (starts.get(file) ?? 0) + (file.rows.newestFirst ? file.rows.length - 1 : 0),
  );
  let [firstDay, lastDay] = [booked[0], booked[0]];
  for (let entry = 0; entry < length; entry++) {
    firstDay = Math.min(firstDay, booked[entry]);
    lastDay = Math.max(lastDay, booked[entry]);
  }
  const [byFile, days] = [new Uint32Array(length), new Uint32Array(length)];
  for (let entry = 0; entry < length; entry++) {
    const place = origin[part[entry]] + step[part[entry]] * index[entry];
    byFile[place] = entry;
    days[place] = booked[entry] - firstDay;
  }
  return length === 0 ? byFile : sortByKey(byFile, days, lastDay - firstDay + 1).sorted;
}
