import type { Rows } from "../../sources/statement.js";
import { perObject } from "../../values/lazy.js";
import type { Entries, Entry } from "../entries.js";
import { cleanPayee, payeeKey } from "../labels/payees/clean-payee.js";

export const NO_PAYEE = -1;

const LONG_NUMBER = /\d{3,}/g;
const MAX_TEXTS_KEPT = 100_000;

/** A hash of 52 bits, above zero: among a million texts, two share one about once in ten thousand folders. */
function print(text: string, skipsNumbers: boolean, seed: number = 0): number {
  let [low, high] = [0x811c9dc5 ^ seed, 0x2545f491];
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    if (skipsNumbers && isDigit(code)) {
      let end = at + 1;
      while (end < text.length && isDigit(text.charCodeAt(end))) end++;
      if (end - at >= 3) [code, at] = [0x10000, end - 1];
    }
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high + code, 0x9e3779b1) ^ (high >>> 13);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** The plain way to what `payeePrints` gives. */
export function payeePrint(description: string, payee: string): number {
  const key = payeeKey(cleanPayee(description.replace(LONG_NUMBER, "1234"), payee));
  return key === "" ? NO_PAYEE : print(key, false);
}

/** Zero until a row's is asked for. */
const printsOf = perObject(({ length }: Rows) => new Float64Array(length));

/**
 * Gives a number that is equal for rows of one payee. Cleaning a name is slow, and most descriptions differ only in
 * their long numbers, so it is done once for all that are otherwise alike.
 */
export function payeePrints(entries: Entries): (entry: Entry) => number {
  const byDownload = entries.downloads.map(({ rows }) => printsOf(rows));
  const known = new Map<number, number>();
  const compute = (entry: Entry): number => {
    const [description, payee] = [entries.description(entry), entries.text(entry, "payee")];
    const shape = print(description, true, payee === "" ? 0 : print(payee, false) | 0);
    let found = known.get(shape);
    if (found === undefined) {
      if (known.size === MAX_TEXTS_KEPT) known.clear();
      known.set(shape, (found = payeePrint(description, payee)));
    }
    return found;
  };
  return (entry) => (byDownload[entries.download[entry]][entries.index[entry]] ||= compute(entry));
}
