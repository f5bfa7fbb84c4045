import type { Country } from "./countries.js";
import type { AccountName, Side } from "./history.js";
import type { Naming, Profile } from "./profiles.js";
import type { Random } from "./random.js";

export interface Party {
  readonly name: string;
  readonly isPerson: boolean;
  /** Its entries are in the foreign currency, and the bank exchanges its payments. */
  readonly isForeign: boolean;
  /** An owner or a parent company that money also moves under. */
  readonly alias: string | null;
  readonly account: AccountName;
  readonly termDays: number;
  /** Its references by their running number, where it is a supplier; otherwise the firm's. */
  readonly numbering: Numbering;
}

export interface Numbering {
  next(): string;
}

const pad = (serial: number, width: number): string => String(serial).padStart(width, "0");

const REFERENCE_STYLES: readonly (readonly [first: number, print: (serial: number) => string])[] = [
  [1001, (serial) => `INV-${serial}`],
  [1, (serial) => `RE-2025-${pad(serial, 4)}`],
  [101, (serial) => `2025/${serial}`],
  [40_210, (serial) => String(serial)],
  [310, (serial) => `SI${pad(serial, 6)}`],
  [1, (serial) => `F25-${pad(serial, 3)}`],
];

function numbering(random: Random, maxStep: number): Numbering {
  const [first, print] = random.pick(REFERENCE_STYLES);
  let serial = first + random.between(0, 20);
  return { next: () => print((serial += random.between(1, maxStep))) };
}

/** Hands out names, no stem or surname twice. */
export class Names {
  private readonly random: Random;
  private readonly country: Country;
  private readonly stems: string[];
  private readonly surnames: string[];

  constructor(random: Random, country: Country) {
    this.random = random;
    this.country = country;
    this.stems = random.shuffled(country.stems);
    this.surnames = random.shuffled(country.surnames);
  }

  company(): string {
    return this.trading(this.stems.splice(0, 1)[0], "");
  }

  person(): string | undefined {
    const surname = this.surnames.pop();
    return surname && `${this.random.pick(this.country.firstNames)} ${surname}`;
  }

  /** Another company that starts with the same word. */
  namesake(company: string): string {
    return this.trading(this.country.stems.filter((stem) => company.startsWith(stem))[0], company);
  }

  private trading(stem: string, unlike: string): string {
    const trade = this.random.pick(this.country.trades.filter((candidate) => !unlike.includes(candidate)));
    return `${stem} ${trade} ${this.random.pick(this.country.legalForms)}`;
  }
}

export function inventParties(random: Random, names: Names, profile: Profile, side: Side): Party[] {
  const ours = numbering(random, 1);
  const companies = Array.from({ length: side === "receivables" ? 10 : 8 }, () => names.company());
  const namesakes = companies.slice(0, profile.namesakes).map((company) => names.namesake(company));
  const people = [names.person(), names.person()].flatMap((person) => person ?? []);
  return random.shuffled([...companies, ...namesakes, ...people]).map((name, at, all) => ({
    name,
    isForeign: at >= all.length - profile.foreigners,
    isPerson: people.includes(name),
    alias: random.percent(profile.aliases)
      ? ((random.percent(50) ? names.person() : undefined) ?? names.company())
      : null,
    account: random.percent(25) ? "online" : "current",
    termDays: random.pick([14, 30, 30]),
    // A supplier numbers for all its customers, and may well use the same style as another supplier.
    numbering: side === "receivables" ? ours : numbering(random, 9),
  }));
}

const SPELLED_OUT: Readonly<Record<string, string>> = { Ä: "AE", Ö: "OE", Ü: "UE" };

/** A party's name as it reaches a bank statement. */
export function bankName(random: Random, party: Party, naming: Naming): string {
  const capitals = (naming === "alias" ? (party.alias ?? party.name) : party.name).toUpperCase();
  const plain = capitals.replace(/[ÄÖÜ]/g, (letter) => SPELLED_OUT[letter]);
  const words = plain.split(" ");
  if (naming === "in full") return random.percent(50) ? party.name : capitals;
  if (naming === "alias") return plain;
  if (party.isPerson)
    return random.pick([`${words[0][0]} ${words[1]}`, `${words[1]} ${words[0]}`, `${words[1]} ${words[0][0]}`]);
  if (naming === "cut short") return plain.slice(0, random.pick([12, 14, 18])).trim();
  if (naming === "first word") return words[0];
  return [
    words[0],
    ...words.slice(1, -1).map(
      (word) =>
        word[0] +
        word
          .slice(1)
          .replace(/[AEIOU]/g, "")
          .slice(0, 4),
    ),
  ].join(" ");
}
