import { routine, strays } from "./background.js";
import { COUNTRIES } from "./countries.js";
import { issueEntries } from "./entries.js";
import { type BankExport, printBooks, printExports, printPrices, type WorldFile } from "./exports.js";
import { type History, LAST_DAY, type Side } from "./history.js";
import { inventParties, Names } from "./parties.js";
import { type ProfileName, PROFILES } from "./profiles.js";
import { Random } from "./random.js";
import { Rates } from "./rates.js";
import { settle } from "./settlements.js";

/** All that it takes to make a world again, byte for byte. */
export interface Recipe {
  readonly profile: ProfileName;
  readonly seed: number;
}

export interface World {
  readonly history: History;
  readonly exports: readonly BankExport[];
  readonly rates: Rates;
  /** Invoices, bills and any prices. */
  readonly books: readonly WorldFile[];
}

const SIDES: readonly Side[] = ["receivables", "payables"];

/** A small firm's year, with the truth about it. Only the grader may keep more than its files. */
export function inventWorld({ profile: name, seed }: Recipe): World {
  const profile = PROFILES[name];
  const random = new Random(`${name}/${seed}`);
  const country = COUNTRIES[seed % COUNTRIES.length];
  const names = new Names(random.fork("names"), country);
  const rates = new Rates(random.fork("rates"), country.abroad.openingRate);
  const trade = SIDES.map((side) => {
    const stream = random.fork(side);
    const parties = inventParties(stream, names, profile, side);
    const [count, largest] = side === "receivables" ? [profile.invoices, 600_000] : [profile.bills, 250_000];
    const settlements = settle(
      stream,
      country,
      profile,
      side,
      issueEntries(stream, country, profile, parties, count, largest),
      rates,
    );
    return { settlements, strays: strays(stream, names, profile, parties, settlements) };
  });
  const settlements = trade.flatMap((side) => side.settlements);
  const movements = [
    ...settlements.flatMap(({ payments }) => payments),
    ...trade.flatMap((side) => side.strays),
    ...routine(random.fork("routine"), country),
  ];
  const history: History = {
    opening: {
      current: random.between(3_000_000, 6_000_000),
      online: 2_000_000,
      savings: random.between(500_000, 2_000_000),
      card: 0,
    },
    movements: movements.filter(({ day }) => day <= LAST_DAY).toSorted((a, b) => a.day - b.day),
    settlements,
  };
  return {
    history,
    exports: printExports(random.fork("exports"), country, profile, history),
    rates,
    books: [
      ...SIDES.map((side) => printBooks(country, profile, history, side)),
      ...(profile.foreigners > 0 ? [printPrices(country, rates)] : []),
    ],
  };
}

/** What a client is given: names and bytes, and nothing that leads back to the history. */
export function filesOf({ exports, books }: World): WorldFile[] {
  return [...exports, ...books]
    .map(({ name, bytes }) => ({ name, bytes }))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

export function worldFiles(recipe: Recipe): WorldFile[] {
  return filesOf(inventWorld(recipe));
}
