import { Entries, type Entry } from "./entries.js";
import { hashText, plainText } from "./hashing.js";

/** Most texts that differ do so in their first or last character, which spares hashing them. */
const differAt = (one: number, other: number): boolean => one > 32 && other > 32 && (one | 32) !== (other | 32);

const same = (one: string, other: string): boolean =>
  !differAt(one.charCodeAt(0), other.charCodeAt(0)) &&
  !differAt(one.charCodeAt(one.length - 1), other.charCodeAt(other.length - 1)) &&
  (one === other || (hashText(one) === hashText(other) && plainText(one) === plainText(other)));

/** Whether two rows print the same description and payee, spacing and letter case aside. */
export function sameText(entries: Entries, a: Entry, b: Entry): boolean {
  if (!same(entries.description(a), entries.description(b))) return false;
  const payee = entries.text(a, "payee");
  const otherPayee = payee && entries.text(b, "payee");
  return otherPayee === "" || same(payee, otherPayee);
}
