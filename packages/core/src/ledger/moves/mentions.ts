import { textIn } from "../../sources/columns.js";
import type { Rows } from "../../sources/statement.js";
import { getOrAdd, groupBy } from "../../values/collections.js";
import { fold } from "../../values/text.js";
import { accountWords, partyWords, wordsIn } from "../../words/wording/plain-words.js";
import { paysCard } from "../../words/wording/wording.js";
import { bareName } from "../accounts/account-key.js";
import type { Account, Accounts } from "../accounts/account.js";
import type { Entries, Entry } from "../entries.js";
import { fullText } from "../row-text.js";
import { NumberEndings } from "./number-endings.js";

export const NO_ACCOUNT = -1;

export interface NumberMention {
  readonly account: number;
  /** The whole number or a masked one, as against four bare digits. */
  readonly isPlain: boolean;
}

const NO_MENTION: NumberMention = { account: NO_ACCOUNT, isPlain: false };

const FULL_NUMBER_DIGITS = 6;
// Past this many words a pattern is slower than looking at every row.
const MAX_PATTERN_WORDS = 400;
const NUMBER = /((?:[*x•#.…]{2}|…|\bx|ending(?: in| with)?|a\/c|acc(?:oun)?t)[ .:#-]*)?(\d{4,})/g;
const SPACED_IBAN = /\b[a-z]{2}\d\d(?: [a-z\d]{4}){2,7}(?: [a-z\d]{1,3}\b)?/g;

/** How other accounts' rows may refer to one account. */
interface Marks {
  readonly account: number;
  /** Whole account numbers, as their digits without leading zeros. */
  readonly numbers: readonly string[];
  readonly lastFours: readonly string[];
  /** The words of each name that it goes by. */
  readonly names: readonly (readonly string[])[];
}

const significant = (digits: string): string => digits.replace(/^0+/, "");

function marksOf({ name, formerNames }: Account, account: number): Marks {
  const names = [name, ...formerNames].map((text) => text.replace(/ \(\d+\)$/, ""));
  const runs = names.flatMap((text) => text.replace(/(?<=\d)[ .-](?=\d)/g, "").match(/\d{4,}(?!.*[*x•]{2}\d)/gi) ?? []);
  return {
    account,
    numbers: [...new Set(runs.map(significant).filter((digits) => digits.length >= FULL_NUMBER_DIGITS))],
    lastFours: [...new Set(runs.map((digits) => digits.slice(-4)))],
    names: names.map((text) => accountWords(text.replace(/^.*[:/]/, ""))).filter((words) => words.length > 0),
  };
}

/** An IBAN ends in the account number, which is all that some exports print. */
function sameNumber(a: string, b: string): boolean {
  return Math.min(a.length, b.length) >= FULL_NUMBER_DIGITS && (a.endsWith(b) || b.endsWith(a));
}

const scans = new WeakMap<Rows, { readonly sought: string; readonly hits: Uint8Array }>();

/** Gives 1 for each row that has one of the words, or a number that ends in one of the fours. */
function scanner(lastFours: readonly string[], words: readonly string[]): (rows: Rows) => Uint8Array {
  if (words.length > MAX_PATTERN_WORDS) return ({ length }) => new Uint8Array(length).fill(1);
  const sought = [...lastFours, ...words].sort().join();
  const endings = new NumberEndings(lastFours);
  const pattern = new RegExp(words.join("|"), "i");
  return (rows) => {
    const known = scans.get(rows);
    if (known?.sought === sought) return known.hits;
    const hits = words.length > 0 ? rowsWith(pattern, rows) : new Uint8Array(rows.length);
    if (lastFours.length > 0) {
      for (const column of [rows.description, rows.payee]) if (column) endings.mark(hits, column, rows.shapes);
      if (rows.counterpartyAccount) endings.mark(hits, rows.counterpartyAccount);
    }
    scans.set(rows, { sought, hits });
    return hits;
  };
}

function rowsWith(words: RegExp, rows: Rows): Uint8Array {
  const { counterpartyAccount } = rows;
  const { ofRow, firstRows } = rows.shapes;
  const inShape = Array.from(firstRows, (row) => words.test(fullText(rows, row)));
  const hits = new Uint8Array(rows.length);
  for (let index = 0; index < rows.length; index++)
    if (inShape[ofRow[index]] || (counterpartyAccount && words.test(textIn(counterpartyAccount, index))))
      hits[index] = 1;
  return hits;
}

/** Finds where a row refers to another of the user's accounts. */
export class Mentions {
  private readonly entries: Entries;
  private readonly accounts: readonly Account[];
  private readonly account: Uint32Array;
  private readonly marks: readonly Marks[];
  private readonly byLastFour: ReadonlyMap<string, { marks: Marks }[]>;
  private readonly byWord: ReadonlyMap<string, { marks: Marks; words: readonly string[] }[]>;
  private readonly nameWords: ReadonlySet<string>;
  private readonly hits: Uint8Array;
  private readonly numbered = new Map<Entry, NumberMention>();

  constructor(entries: Entries, { list: accounts, index: account }: Accounts, alsoSought: readonly string[]) {
    this.entries = entries;
    this.accounts = accounts;
    this.account = account;
    this.marks = accounts.map(marksOf);
    const fours = this.marks.flatMap((marks) => marks.lastFours.map((four) => ({ four, marks })));
    const names = this.marks.flatMap((marks) => marks.names.map((words) => ({ words, marks })));
    this.byLastFour = groupBy(fours, ({ four }) => four);
    this.byWord = groupBy(names, ({ words }) => words[0]);
    this.nameWords = new Set(names.flatMap(({ words }) => words));
    this.hits = new Uint8Array(entries.length);
    if (accounts.length > 1)
      entries.column(this.hits, scanner([...this.byLastFour.keys()], [...this.nameWords, ...alsoSought]));
  }

  /** Quick, and true for every row that has an account's number, a word of its name, or a word that is also sought. */
  mayMention(entry: Entry): boolean {
    return this.hits[entry] === 1;
  }

  /** The one other account whose number the row gives. */
  byNumber(entry: Entry): NumberMention {
    return this.mayMention(entry) ? getOrAdd(this.numbered, entry, () => this.findNumber(entry)) : NO_MENTION;
  }

  private findNumber(entry: Entry): NumberMention {
    const plain = new Set(this.withNumber(this.counterparty(entry)));
    const bare = new Set<number>();
    const text = fold(this.text(entry)).replace(SPACED_IBAN, (iban) => iban.replaceAll(" ", ""));
    for (const [, mask, digits] of text.matchAll(NUMBER)) {
      for (const account of this.withNumber(significant(digits))) plain.add(account);
      for (const { marks } of this.byLastFour.get(digits) ?? [])
        if (this.meansAccount(entry, marks.account, digits, mask !== undefined))
          (mask ? plain : bare).add(marks.account);
    }
    const account = this.onlyOther(entry, new Set([...plain, ...bare]));
    return { account, isPlain: plain.has(account) };
  }

  /** Whether the row has words that are neither a bank's own nor this account's name. */
  namesOthersThan(entry: Entry, account: number): boolean {
    const known = this.marks[account].names.flat();
    return partyWords(this.text(entry)).some((word) => !/^x+$/.test(word) && !known.includes(word));
  }

  /** The one other account whose whole name the row gives. */
  byName(entry: Entry): number {
    const words = wordsIn(this.text(entry));
    const own = this.marks[this.account[entry]].names.flat();
    const found = words
      .flatMap((word) => this.byWord.get(word) ?? [])
      .filter(
        (name) => name.words.every((word) => words.includes(word)) && name.words.some((word) => !own.includes(word)),
      );
    return this.onlyOther(entry, new Set(found.map(({ marks }) => marks.account)));
  }

  /** Whether the row gives any word of the account's name, or its counterparty ends as the account's number does. */
  hintsAt(entry: Entry, account: number): boolean {
    const { names, numbers, lastFours } = this.marks[account];
    if (numbers.length === 0 && lastFours.includes(this.counterparty(entry).slice(-4))) return true;
    const words = wordsIn(this.text(entry));
    return names.some((name) => name.some((word) => words.includes(word)));
  }

  /** Whether the row's counterparty is known not to be this account. A card is paid through its issuer's account. */
  rulesOut(entry: Entry, account: number): boolean {
    const counterparty = this.counterparty(entry);
    const { numbers, lastFours } = this.marks[account];
    if (counterparty.length < FULL_NUMBER_DIGITS || this.accounts[account].type === "card") return false;
    if (this.withNumber(counterparty).includes(this.account[entry])) return false;
    if (numbers.length > 0)
      return !numbers.some((number) => counterparty.includes(number) || number.includes(counterparty));
    return lastFours.length > 0 && !lastFours.includes(counterparty.slice(-4));
  }

  text(entry: Entry): string {
    return this.entries.fullText(entry);
  }

  private counterparty(entry: Entry): string {
    return significant(bareName(this.entries.text(entry, "counterpartyAccount")).match(/\d+(?=\D*$)/)?.[0] ?? "");
  }

  private withNumber(digits: string): number[] {
    return (this.byLastFour.get(digits.slice(-4)) ?? [])
      .filter(({ marks }) => marks.numbers.some((number) => sameNumber(number, digits)))
      .map(({ marks }) => marks.account);
  }

  /** Four digits are as often a store, a cheque or a year, or the card that paid for a purchase. */
  private meansAccount(entry: Entry, account: number, digits: string, isMasked: boolean): boolean {
    const wording = this.entries.wording(entry);
    if (!isMasked && /^(?:19|20)/.test(digits)) return false;
    if (wording.transfer || paysCard(wording)) return true;
    if (wording.isPurchase) return false;
    if (wording.payment && this.accounts[account].type === "card" && !isMasked) return true;
    return isMasked && !this.namesOthersThan(entry, account);
  }

  private onlyOther(entry: Entry, accounts: Set<number>): number {
    accounts.delete(this.account[entry]);
    return accounts.size === 1 ? [...accounts][0] : NO_ACCOUNT;
  }
}
