import { getOrAdd } from "../../../values/collections.js";
import {
  compareLikeness,
  type Likeness,
  likeness,
  type Name,
  nameOf,
  skeleton,
  UNNAMED,
  type NameWord,
  nameWordsOf,
} from "./likeness.js";
import { startsCode, type Token, tokensOf } from "./tokens.js";

/** The parties that a bank line names equally well, by their numbers. */
export interface Naming {
  readonly parties: readonly number[];
  readonly level: number;
  /** As in `Likeness`. */
  readonly isOneWord?: boolean;
}

const NOBODY: Naming = { parties: [], level: UNNAMED };

const TRADING_AS = /\s(?:t\/a|d\/b\/a|dba|trading as|aka|c\/o|h\.?o\.?d\.?n\.?)\s|[()]/i;
/** A word that more names share is no use for finding one. */
const MAX_NAMES_PER_HANDLE = 24;
const PREFIX_LETTERS = 8;
const MAX_NAME_WORDS = 12;

interface Known {
  readonly party: number;
  readonly name: Name;
}

/** The customers or suppliers of the books, indexed so that a line is compared with few of them. */
export class Parties {
  private readonly numbers = new Map<string, number>();
  private readonly spellings = new Map<string, number>();
  private readonly byKey = new Map<string, Known[]>();
  private readonly byHandle = new Map<string, Known[]>();
  private readonly keyStarts = new Set<string>();

  /** One number for all spellings of a name that differ only in case, accents, punctuation or legal form. */
  add(spelling: string): number {
    return getOrAdd(this.spellings, spelling, () => {
      const whole = nameOf(tokensOf(spelling));
      const known = this.numbers.get(whole.key);
      if (known !== undefined) return known;
      const party = this.numbers.size;
      this.numbers.set(whole.key, party);
      const parts = spelling.split(TRADING_AS).map((part) => nameOf(tokensOf(part)));
      for (const name of [whole, ...parts.filter(({ key }) => key.length >= 5 && key !== whole.key)])
        if (name.key !== "") this.index({ party, name });
      return party;
    });
  }

  find(words: readonly NameWord[]): Naming {
    let best: Likeness = { level: UNNAMED, letters: 0 };
    let parties: number[] = [];
    for (const { party, name } of this.candidates(words)) {
      const found = likeness(name, words);
      const order = compareLikeness(found, best);
      if (order > 0) [best, parties] = [found, [party]];
      else if (order === 0 && found.level !== UNNAMED && !parties.includes(party)) parties.push(party);
    }
    return parties.length === 0 ? NOBODY : { parties, level: best.level, isOneWord: best.isOneWord };
  }

  private index(known: Known): void {
    const { key, core, initials } = known.name;
    getOrAdd(this.byKey, key, () => []).push(known);
    for (let length = 1; length <= Math.min(key.length, PREFIX_LETTERS); length++)
      this.keyStarts.add(key.slice(0, length));
    const handles = [key.slice(0, PREFIX_LETTERS), initials, ...core, ...core.map(skeleton)];
    for (const handle of new Set(handles))
      if (handle.length >= 3) getOrAdd(this.byHandle, handle, () => []).push(known);
  }

  private candidates(words: readonly NameWord[]): Set<Known> {
    const found = new Set<Known>();
    const take = (names: readonly Known[] | undefined): void => {
      if (names && names.length <= MAX_NAMES_PER_HANDLE) for (const known of names) found.add(known);
    };
    for (const [start, { key, isFiller }] of words.entries()) {
      if (!isFiller) take(this.byHandle.get(key) ?? this.byHandle.get(skeleton(key)));
      let run = "";
      for (let end = start; end < Math.min(words.length, start + MAX_NAME_WORDS); end++) {
        run += words[end].key;
        const prefix = run.slice(0, PREFIX_LETTERS);
        if (!this.keyStarts.has(prefix)) break;
        take(this.byKey.get(run));
        if (prefix.length === PREFIX_LETTERS) take(this.byHandle.get(prefix));
      }
    }
    return found;
  }
}

/** What a line calls its payer or payee, whoever that is: its first words that are not the bank's own. */
export function payerOf(tokens: readonly Token[]): string {
  const words = nameWordsOf(tokens.filter((_, at) => !startsCode(tokens, at)));
  const start = words.findIndex(({ isFiller, key }) => !isFiller && key.length > 1);
  const name: string[] = [];
  for (let at = start; at >= 0 && at < words.length && !words[at].isFiller; at++) {
    if (at > start && words[at].startsField) break;
    name.push(words[at].key);
  }
  return name.join(" ");
}
