import type { Mark } from "../../saved/mark.js";
import { groupBy } from "../../values/collections.js";
import { clip } from "../../values/text.js";
import { partyWords } from "../../words/wording/plain-words.js";
import type { Account, Accounts } from "../accounts/account.js";
import { landmark, landmarksIn, rowsAt } from "../accounts/landmarks.js";
import { SHIFT_DAYS } from "../accounts/resemblance.js";
import { type Entries, type Entry, NO_ENTRY } from "../entries.js";
import { plainText } from "../hashing.js";
import { COUNTED } from "../repeats/overlap.js";

const NEAR_ROWS = 2;

export interface Sighted {
  readonly entries: Entries;
  readonly accounts: Accounts;
  readonly repeats: { readonly standing: Uint8Array; readonly original: Uint32Array };
}

const inBankOrder = (entries: Entries, rows: Entry[]): Entry[] =>
  rows.sort((a, b) => entries.download[a] - entries.download[b] || entries.sequence(a) - entries.sequence(b));

/** What to save beside the id `transaction`, which stands for `sighting`. */
export function markOf({ entries, accounts, repeats }: Sighted, transaction: string, sighting: Entry): Mark {
  const entry = repeats.original[sighting];
  const { name, downloads } = accounts.of(entry);
  const row = landmark(entries, entry);
  const equals = (days: number): Entry[] =>
    rowsAt(entries, downloads, row, days).filter((other) => other === entry || repeats.standing[other] === COUNTED);
  const sameDay = inBankOrder(entries, equals(0));
  const own = entries.downloadOf(entry).entries;
  const place = own.indexOf(entry);
  const around = [...own.subarray(Math.max(0, place - NEAR_ROWS), place + NEAR_ROWS + 1)];
  return {
    transaction,
    account: name,
    row,
    description: clip(entries.fullText(entry)),
    place: sameDay.indexOf(entry) + 1,
    of: sameDay.length,
    alone: equals(SHIFT_DAYS).length === 1,
    near: around
      .filter((other) => entries.amount[other] !== entries.amount[entry])
      .map((other) => landmark(entries, other)),
  };
}

/** The one row that a mark can stand for, or `NO_ENTRY`. A tag on the wrong row is worse than one that is reported lost. */
export function findMarked({ entries, accounts, repeats }: Sighted, mark: Mark): Entry {
  const equals = rowsAt(entries, entries.downloads, mark.row, SHIFT_DAYS).filter(
    (entry) => repeats.standing[entry] === COUNTED,
  );
  const byAccount = [...groupBy(equals, accounts.of)];
  const hasName = ({ name, formerNames }: Account): boolean => [name, ...formerNames].includes(mark.account);
  const holdsNear = ({ downloads }: Account, days: number): boolean =>
    landmarksIn(entries, downloads, mark.near, days) * 2 > mark.near.length;
  const own = accounts.list.some(hasName)
    ? byAccount.filter(([account]) => hasName(account))
    : byAccount.filter(([account]) => holdsNear(account, SHIFT_DAYS));
  if (own.length !== 1) return NO_ENTRY;

  const [[account, rows]] = own;
  const words = partyWords(mark.description);
  const readsAlike = (entry: Entry): boolean =>
    plainText(entries.fullText(entry)) === plainText(mark.description) ||
    partyWords(entries.fullText(entry)).some((word) => words.includes(word));
  const only = (some: readonly Entry[]): Entry => (some.length === 1 ? some[0] : NO_ENTRY);
  // The export prints other days throughout.
  if (holdsNear(account, SHIFT_DAYS) && !holdsNear(account, 0))
    return only(mark.alone ? rows : rows.filter(readsAlike));
  const sameDay = inBankOrder(
    entries,
    rows.filter((entry) => landmark(entries, entry) === mark.row),
  );
  if (sameDay.length < mark.of) return mark.alone ? only(rows.filter(readsAlike)) : NO_ENTRY;
  const alike = sameDay.filter(readsAlike);
  if (alike.length === 1 || sameDay.length > mark.of) return only(alike);
  return mark.of === 1 || alike.includes(sameDay[mark.place - 1]) ? sameDay[mark.place - 1] : NO_ENTRY;
}
