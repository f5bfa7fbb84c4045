import type { Day } from "../../values/calendar.js";
import { add, type Decimal, subtract } from "../../values/decimal.js";
import type { Account } from "../accounts/account.js";
import type { Download, Entries, Entry } from "../entries.js";
import type { Repeats } from "../repeats/repeats.js";
import { type Basis, bookedThrough, type Break, type Checkpoint, type Pocket } from "./pocket.js";
import { type Chain, followBalance } from "./running-balance.js";

type Proof = Pick<Pocket, "checkpoints" | "breaks">;

export interface PocketRows {
  readonly rows: Uint32Array;
  readonly downloads: readonly Download[];
  readonly opening: Account["opening"];
}

/** Ties a pocket's rows to every balance that the bank or the user states. A running balance is the best of those. */
export function proveBalances(entries: Entries, repeats: Repeats, pocket: PocketRows): Proof & Pick<Pocket, "start"> {
  const { rows, downloads, opening } = pocket;
  const given = opening && statedOpening(opening);
  const own = given && {
    ...given,
    offset: subtract(given.amount, entries.decimal(entries.sum(bookedThrough(entries, rows, given.day)))),
  };
  const chain = downloads.some((download) => download.rows.balance) ? followBalance(entries, rows) : null;
  let proof = chain ? fromChain(entries, chain) : fromStatedBalances(entries, repeats, pocket);
  if (chain && own && own.day < entries.booked[rows[0]]) proof = openedBy(own, proof, rows[0], entries.booked[rows[0]]);
  const isBorneOut = own && proof.checkpoints.some(({ offset }) => subtract(offset, own.offset).units === 0n);
  return { ...proof, start: isBorneOut ? own : proof.checkpoints.at(0) };
}

function statedOpening({ day, amount, setting }: NonNullable<Account["opening"]>): Stated {
  return { day: day - 1, amount, basis: { by: "opening_balance", setting } };
}

/** The user's opening balance comes before the first row, whose running balance it must lead to. */
function openedBy(own: Checkpoint, { checkpoints: [first, ...later], breaks }: Proof, row: Entry, day: Day): Proof {
  const amount = subtract(first.offset, own.offset);
  const before: Break[] = amount.units === 0n ? [] : [{ firstDay: own.day + 1, lastDay: day, amount, rows: [row] }];
  return { checkpoints: [own, { ...first, day }, ...later], breaks: [...before, ...breaks] };
}

function fromChain(entries: Entries, { opening, beside, jumps }: Chain): Proof {
  const checkpoint = (entry: Entry, offset: Decimal): Checkpoint => {
    const { file, line } = entries.source(entry);
    const basis: Basis = { by: "running_balance", file, line };
    return { day: entries.booked[entry], offset, basis };
  };
  const checkpoints = [
    checkpoint(opening.first, entries.decimal(beside.reduce((sum, run) => sum + run.before, opening.before))),
  ];
  const breaks = jumps.map(([from, to]): Break => {
    const amount = entries.decimal(to.before - from.after);
    checkpoints.push(checkpoint(to.first, add(checkpoints[checkpoints.length - 1].offset, amount)));
    const days = [entries.booked[from.last], entries.booked[to.first]];
    return { firstDay: Math.min(...days), lastDay: Math.max(...days), amount, rows: [from.last, to.first] };
  });
  return { checkpoints, breaks };
}

interface Stated {
  readonly day: Day;
  readonly amount: Decimal;
  readonly basis: Basis;
  readonly download?: Download;
}

function fromStatedBalances(entries: Entries, repeats: Repeats, { rows, downloads, opening }: PocketRows): Proof {
  const stated = downloads.flatMap((download) =>
    download.balances.map(({ day, amount, line }): Stated => ({
      day,
      amount,
      download,
      basis: { by: "stated_balance", file: download.file.name, line },
    })),
  );
  if (opening) stated.unshift(statedOpening(opening));
  const checkpoints: Checkpoint[] = [];
  const breaks: Break[] = [];
  let [summed, sum] = [0, 0n];
  for (const { day, amount, basis, download } of stated.sort((a, b) => a.day - b.day)) {
    const through = bookedThrough(entries, rows, day);
    sum += entries.sum(through.subarray(summed));
    summed = through.length;
    const previous = checkpoints.at(-1);
    const sameDay = [...through.subarray(bookedThrough(entries, rows, day - 1).length)];
    const isIn = (entry: Entry): boolean =>
      repeats.sightings(entry).some((seen) => entries.downloadOf(seen) === download);
    // A download at noon closes before the day's later rows, and the next one opens after its earlier rows.
    const nextDay = download?.firstDay === day + 1 ? [...bookedThrough(entries, rows, day + 1).subarray(summed)] : [];
    const unseen = download && download.firstDay <= day ? sameDay.filter((entry) => !isIn(entry)) : [];
    const adjusted = sum - entries.sum(unseen) + entries.sum(nextDay.filter((entry) => !isIn(entry)));
    const offsets = [adjusted, sum].map((units) => subtract(amount, entries.decimal(units)));
    const agreed = previous && offsets.find((offset) => subtract(offset, previous.offset).units === 0n);
    checkpoints.push({ day, offset: agreed ?? offsets[0], basis });
    if (previous && !agreed) {
      const firstDay = Math.min(previous.day + 1, day);
      const around = [bookedThrough(entries, rows, previous.day).at(-1), rows.at(summed)];
      const neighbours = around.filter((entry) => entry !== undefined);
      breaks.push({ firstDay, lastDay: day, amount: subtract(offsets[0], previous.offset), rows: neighbours });
    }
  }
  return { checkpoints, breaks };
}
