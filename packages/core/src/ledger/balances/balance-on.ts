import type { Day } from "../../values/calendar.js";
import { firstIndex } from "../../values/collections.js";
import { add, type Decimal } from "../../values/decimal.js";
import { perObject } from "../../values/lazy.js";
import type { Entries } from "../entries.js";
import { bookedThrough, type Checkpoint, type Pocket } from "./pocket.js";

const BLOCK = 256;

export interface Balance {
  readonly amount: Decimal;
  /** The balance is this checkpoint's offset plus `rows`. */
  readonly checkpoint: Checkpoint;
  readonly rows: Uint32Array;
  /** The last day, up to the one asked for, that the exports vouch for. */
  readonly knownTo: Day;
}

/** Sums of the first 0, 256, 512… rows, so that a long series does not add every row again for each period. */
const blockSums = perObject<Pocket, bigint[]>(() => [0n]);

/** As the day ends. Null where nothing states a balance, or the day lies before all that does. */
export function balanceOn(entries: Entries, pocket: Pocket, day: Day): Balance | null {
  const { checkpoints, breaks } = pocket;
  if (checkpoints.length === 0 || day < Math.min(pocket.firstDay - 1, checkpoints[0].day)) return null;
  const checkpoint = checkpoints[Math.max(0, firstIndex(checkpoints.length, (at) => checkpoints[at].day > day) - 1)];
  const rows = bookedThrough(entries, pocket.entries, day);
  const sums = blockSums(pocket);
  const blocks = Math.floor(rows.length / BLOCK);
  for (let block = sums.length; block <= blocks; block++)
    sums.push(sums[block - 1] + entries.sum(rows.subarray((block - 1) * BLOCK, block * BLOCK)));
  const sum = sums[blocks] + entries.sum(rows.subarray(blocks * BLOCK));
  const next = breaks.at(firstIndex(breaks.length, (at) => breaks[at].lastDay > day));
  const reach = Math.max(pocket.lastDay, checkpoints[checkpoints.length - 1].day);
  const knownTo = Math.min(day, reach, next?.firstDay ?? day);
  return { amount: add(checkpoint.offset, entries.decimal(sum)), checkpoint, rows, knownTo };
}
