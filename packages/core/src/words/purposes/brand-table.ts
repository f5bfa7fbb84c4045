import { firstIndex } from "../../values/collections.js";
import { lazy } from "../../values/lazy.js";
import type { Markets } from "./markets.js";
import { brandKey } from "./name-words.js";
import { listsOf, type Purpose, type PurposeTable } from "./vocabulary.js";

/**
 * How much a name proves, as marked in the tables. A plain one is unmistakable, and counts anywhere in a row.
 * `^name` may also be a word, a town or a person: it counts only where the payee starts with it, in its own markets.
 * `^name$` must be all of the payee.
 */
export type Reach = "anywhere" | "start" | "whole";

export interface Brand {
  readonly name: string;
  readonly purpose: Purpose | null;
  readonly reach: Reach;
  readonly markets: Markets;
  /** Where lists disagree, the one with the lowest rank decides. */
  readonly rank: number;
}

export type BrandList = readonly [Markets, PurposeTable];

/** Names are many and looked up whole, so this is a map, which loads in a fraction of a phrase matcher's time. */
export class BrandTable {
  private readonly byKey = new Map<string, Brand[]>();
  private readonly sortedKeys = lazy(() => [...this.byKey.keys()].sort());

  constructor(...ranks: readonly Iterable<BrandList>[]) {
    ranks.forEach((lists, rank) => {
      for (const [markets, table] of lists)
        for (const [purpose, list] of listsOf(table))
          for (const entry of list.split(/,\s*/)) {
            const reach = entry.endsWith("$") ? "whole" : entry.startsWith("^") ? "start" : "anywhere";
            const name = entry.slice(reach === "anywhere" ? 0 : 1, reach === "whole" ? -1 : undefined);
            const key = brandKey(name);
            const brand: Brand = { name, purpose, reach, markets, rank };
            // Nearly every key has one brand, and pushing to an empty list would make room for seventeen.
            if (!this.byKey.get(key)?.push(brand)) this.byKey.set(key, [brand]);
          }
    });
  }

  /** None where the key means different things in these markets. */
  named(key: string, markets: Markets): Brand | undefined {
    return agreed(this.byKey.get(key) ?? [], markets);
  }

  /** The brand that a name cut short can only be. */
  startingWith(start: string, markets: Markets): Brand | undefined {
    const keys = this.sortedKeys();
    const from = firstIndex(keys.length, (place) => keys[place] >= start);
    const to = firstIndex(keys.length, (place) => keys[place] > start && !keys[place].startsWith(start));
    // Most of the name must be there: AMERICAN begins too many.
    const near = keys.slice(from, to).flatMap((key) => this.named(key, markets) ?? []);
    const [first] = near;
    const isMost = near.length > 0 && start.length * 3 >= first.name.replaceAll(" ", "").length * 2;
    return isMost && near.every(({ purpose }) => purpose === first.purpose) ? first : undefined;
  }
}

function agreed(brands: readonly Brand[], markets: Markets): Brand | undefined {
  const known = brands.filter((brand) => brand.reach === "anywhere" || (brand.markets & markets) !== 0);
  const [first] = known;
  return known.every(({ rank, purpose }) => rank > first.rank || purpose === first.purpose) ? first : undefined;
}
