import { getOrAdd } from "../../values/collections.js";
import { CURRENCY_CODES } from "../../values/currencies.js";
import { fold } from "../../values/text.js";
import { LEGAL_FORMS } from "../../words/payees/bank-words.js";
import { spacedWords } from "../../words/phrase-matcher.js";
import { ANY_BROKER, type Provider, providerCalled, providerNames, PROVIDERS } from "../../words/providers.js";
import { entriesOf, setOf } from "../../words/word-list.js";
import { phrasebook } from "../../words/wording/meanings.js";
import { BANK_NAMES, MOVE_WORDS } from "../../words/wording/move-phrases.js";
import { partyWords, wordsIn } from "../../words/wording/plain-words.js";
import type { Account } from "../accounts/account.js";
import { Entries, type Entry } from "../entries.js";
import type { Stage } from "../kinds/stage.js";

/** References, what follows a mask, and the labels of a row's fields name nobody. */
const REFERENCE = /\*{3} ?\S+|\S*\d\S*|\p{L}+:(?= *\d)/gu;
const NOBODY = setOf(`${MOVE_WORDS}, ${BANK_NAMES}`);
const TITLES = setOf("mrs, miss, herr, frau, mme, prof");
const MAX_HOLDERS_FOUND = 20;
const MAX_WORDS = 30;

/** A provider that a row names. */
export interface ProviderMention {
  readonly provider: Provider;
  /** It is the row's other party, and not just the way that a friend sent money. */
  readonly leads: boolean;
}

interface Named {
  readonly names: readonly string[];
  readonly strangers: readonly string[];
  readonly hasHolder: boolean;
}

/** Who holds the accounts, who provides them, and whom each row names. */
export class NamedParties {
  /** For each account, where it is a wallet or a broker. */
  readonly providers: readonly (Provider | undefined)[];
  /** Words that every row which names a holder or a provider of the folder has. */
  readonly sought: readonly string[];
  private readonly entries: Entries;
  private readonly holders: (readonly string[])[];
  private readonly named = new Map<Entry, Named>();

  constructor({ entries, accounts, holders }: Stage) {
    this.entries = entries;
    this.providers = accounts.list.map(providerOf);
    const names = new Set([...holders, ...entries.downloads.flatMap((download) => download.holders ?? [])]);
    this.holders = [...names]
      .map(nameWords)
      .filter((words) => words.length > 1 || holders.some((name) => fold(name) === words[0]));
    const present = PROVIDERS.filter((known) => this.providers.some((own) => own && mayBe(own, known)));
    const called = [...present, ...(this.providers.some((own) => own?.sort === "broker") ? [ANY_BROKER] : [])].flatMap(
      ({ called: list }) => entriesOf(list),
    );
    const longest = (phrase: string): string =>
      (phrase.match(/\p{L}+/gu) ?? []).reduce((a, b) => (b.length > a.length ? b : a), "");
    this.sought = [...this.holders.map((words) => words[words.length - 1]), ...called.map(longest)];
  }

  /** Each as the words of its name. */
  addHolders(holders: readonly (readonly string[])[]): void {
    this.holders.push(...holders.slice(0, MAX_HOLDERS_FOUND));
    this.named.clear();
  }

  /** What a row says beyond banks' vocabulary, providers and holders: most likely who the other party is. */
  strangers(entry: Entry): readonly string[] {
    return this.namedBy(entry).strangers;
  }

  /** The strangers, and among them any holder's name. */
  names(entry: Entry): readonly string[] {
    return this.namedBy(entry).names;
  }

  /** Whether the row's other party is a holder. */
  namesHolder(entry: Entry): boolean {
    const { strangers, hasHolder } = this.namedBy(entry);
    if (!hasHolder || strangers.length === 0) return hasHolder;
    // Beside a payee, the other words are a message.
    const payee = this.read(this.entries.text(entry, "payee"));
    return payee.hasHolder && payee.strangers.length === 0;
  }

  /** Whether a holder's name is anywhere in the row, as it also is where a bank prints whose payment it was. */
  hasHolder(entry: Entry): boolean {
    return this.namedBy(entry).hasHolder;
  }

  /** Where the row names the provider of that account. */
  mention(entry: Entry, account: number): ProviderMention | undefined {
    const own = this.providers[account];
    if (!own) return undefined;
    const words = spacedWords(this.entries.fullText(entry)).split(" ").slice(0, MAX_WORDS);
    for (let end = 2; end <= words.length; end++) {
      const found = providerNames()
        .inText(`${words.slice(0, end).join(" ")} `)
        .find(({ value }) => mayBe(own, value));
      if (!found) continue;
      // No friend sends money by way of a broker.
      if (own.sort === "broker") return { provider: own, leads: true };
      const before = words.slice(1, end - 1).join(" ");
      return {
        provider: own,
        leads:
          !/\b(?:sent from|via)$/.test(before) &&
          this.read(before).strangers.every((word) => found.text.includes(word)),
      };
    }
    return undefined;
  }

  private namedBy(entry: Entry): Named {
    return getOrAdd(this.named, entry, () => this.read(this.entries.fullText(entry)));
  }

  private read(text: string): Named {
    const words = partyWords(text.replace(REFERENCE, " "));
    const phrased = phrasebook()
      .inWords(text)
      .flatMap((phrase) => phrase.text.split(" "));
    const initials: string[] = fold(text).match(/\b[a-z]\b/g) ?? [];
    const isFirstName = (word: string, [first]: readonly string[]): boolean =>
      first.length === 1 ? word.startsWith(first) : word === first;
    const holders = this.holders.filter(
      (name) =>
        words.includes(name[name.length - 1]) &&
        (initials.includes(name[0][0]) || words.some((word) => isFirstName(word, name))),
    );
    const isName = (word: string): boolean =>
      !phrased.includes(word) &&
      !NOBODY.has(word) &&
      !LEGAL_FORMS.has(word) &&
      !CURRENCY_CODES.has(word.toUpperCase()) &&
      providerNames().inWords(word).length === 0;
    const names = [...new Set(words)].filter(isName);
    const strangers = names.filter((word) => !holders.some((name) => name.includes(word) || isFirstName(word, name)));
    return { names, strangers, hasHolder: holders.length > 0 };
  }
}

/** A card's export may give only "MR T PELLOW", and then the initial stands for the first name. */
function nameWords(name: string): string[] {
  const words = wordsIn(name).filter((word) => !TITLES.has(word));
  const initial = /\b[a-z]\b/.exec(fold(name))?.[0];
  return words.length === 1 && initial ? [initial, ...words] : words;
}

function providerOf({ name, type, downloads }: Account): Provider | undefined {
  const stated = downloads.map(({ provider }) => providerCalled(provider)).find(Boolean);
  const called = [name, ...downloads.map(({ file }) => file.accountStem)].flatMap((text) =>
    providerNames().inWords(text),
  );
  // A broker may keep a current account as well, and a wallet may issue a card.
  const byName =
    type === null || type === "investment" ? called.find(({ value }) => value !== ANY_BROKER)?.value : undefined;
  const found = stated === ANY_BROKER ? (byName ?? stated) : (stated ?? byName);
  return type === "investment" && found?.sort !== "broker" ? ANY_BROKER : found;
}

/** An account whose broker is not known may be any broker's, and "brokerage" may mean any. */
function mayBe(own: Provider, named: Provider): boolean {
  return own === named || ([own, named].every(({ sort }) => sort === "broker") && [own, named].includes(ANY_BROKER));
}
