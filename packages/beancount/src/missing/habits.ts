import type { Transaction } from "../entries.js";
import { ensure } from "../values/collections.js";
import { weightOf } from "../values/position.js";
import { type BankRow, wordsOf } from "./bank-row.js";

/** Only the latest uses of a payee count, since people change where they book it. */
const USES_KEPT = 12;

export interface Guess {
  readonly account: string;
  /** The other accounts that the history offers, where it does not clearly favour this one. */
  readonly rivals: readonly string[];
}

function clues(sign: number, names: readonly (string | null)[]): string[] {
  return names
    .map((name) => wordsOf(name).join(" "))
    .filter(Boolean)
    .map((words) => `${sign} ${words}`);
}

const categoryClue = ({ number, category }: BankRow): string[] => (category ? [`${number.sign}:${category}`] : []);

/** Where the ledger has booked the other side of each payee, description and category. */
export class Habits {
  private readonly uses = new Map<string, string[]>();

  /** Learns from an entry that moves `own`, and from the bank's row for it, if there is one. Oldest first. */
  learn(entry: Transaction, own: string, row?: BankRow): void {
    const sign = entry.postings.find(({ account }) => account === own)?.number.sign ?? 0;
    const [largest] = entry.postings
      .filter(({ account, number }) => account !== own && number.sign === -sign)
      .sort((a, b) => weightOf(b).number.abs().compare(weightOf(a).number.abs()));
    if (!largest || largest.cost) return;
    const written = clues(sign, [entry.payee, entry.narration, row?.payee ?? null, row?.description ?? null]);
    for (const clue of new Set([...written, ...(row ? categoryClue(row) : [])])) {
      const accounts = ensure(this.uses, clue, () => []);
      if (accounts.unshift(largest.account) > USES_KEPT) accounts.pop();
    }
  }

  /** By the row's whole description, its payee, a known name that either starts with, and last its category. */
  guess(row: BankRow, isUsable: (account: string) => boolean): Guess | null {
    const starts = [row.payee, row.description].flatMap((name) => {
      const words = wordsOf(name).slice(0, 6);
      return words
        .map((_, dropped) => words.slice(0, words.length - dropped).join(" "))
        .filter((start) => start.length > 3);
    });
    for (const clue of [...clues(row.number.sign, [row.description, row.payee, ...starts]), ...categoryClue(row)]) {
      const used = this.uses.get(clue)?.filter(isUsable) ?? [];
      if (used.length === 0) continue;
      const count = (account: string): number => used.filter((each) => each === account).length;
      const [account, ...rivals] = [...new Set(used)].sort((a, b) => count(b) - count(a));
      return { account, rivals: count(account) * 3 >= used.length * 2 ? [] : rivals };
    }
    return null;
  }
}
