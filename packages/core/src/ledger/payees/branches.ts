import { CONNECTORS, OTHER_BUSINESSES, TRADES } from "./merchants.js";
import { keyOfWords, nameWords } from "./payee-key.js";
import { CITIES } from "./places.js";

export interface Merchant {
  readonly key: string;
  name: string;
  words: readonly string[];
  partOf?: Merchant;
}

/** One way to read a name: the first `length` words, then a place. */
interface Reading {
  readonly merchant: Merchant;
  readonly length: number;
  readonly place: string;
}

const MAX_PLACE_WORDS = 3;
/** Words that follow this many names, each of which is also seen without them, are a place. */
const MIN_NAMES_AT_PLACE = 3;

/**
 * Joins BLUEJAY MARKET OAKDALE and BLUEJAY MARKET RIVERTON as BLUEJAY MARKET. The names must share their start, and
 * the rest must be a known city, follow a word for a trade, or end several other such names.
 */
export function mergeBranches(sorted: readonly Merchant[], byKey: Map<string, Merchant>): void {
  const stems = readingsByStem(sorted);
  const namesAtPlace = new Map<string, number>();
  for (const [stem, readings] of stems) {
    if (readings.length < 2 && !byKey.has(stem)) stems.delete(stem);
    else
      for (const { place, length } of readings)
        if (length > 1) namesAtPlace.set(place, (namesAtPlace.get(place) ?? 0) + 1);
  }
  const isPlace = ({ merchant, length, place }: Reading): boolean =>
    CITIES.has(place) ||
    (length > 1 && (TRADES.has(merchant.words[length - 1]) || (namesAtPlace.get(place) ?? 0) >= MIN_NAMES_AT_PLACE));

  for (const [stem, readings] of stems) {
    const branches = readings.filter((reading) => reading.merchant.partOf === undefined && isPlace(reading));
    if (branches.length < (byKey.has(stem) ? 1 : 2)) continue;
    const whole = byKey.get(stem) ?? stemMerchant(stem, branches[0]);
    for (const { merchant } of branches) merchant.partOf = whole;
  }
}

function readingsByStem(sorted: readonly Merchant[]): Map<string, Reading[]> {
  const stems = new Map<string, Reading[]>();
  sorted.forEach((merchant, index) => {
    const { words } = merchant;
    for (let length = words.length - 1; length >= Math.max(1, words.length - MAX_PLACE_WORDS); length--) {
      if (TRADES.has(words[length]) || OTHER_BUSINESSES.has(words[length])) break;
      if (CONNECTORS.has(words[length - 1])) continue;
      const stem = keyOfWords(words.slice(0, length));
      // Names that share a stem are neighbours once sorted, so most names need no entry.
      if (!sorted[index - 1]?.key.startsWith(stem) && !sorted[index + 1]?.key.startsWith(stem)) continue;
      const readings = stems.get(stem) ?? [];
      readings.push({ merchant, length, place: words.slice(length).join(" ") });
      stems.set(stem, readings);
    }
  });
  return stems;
}

/** The stem as its first branch prints it. */
function stemMerchant(key: string, { merchant, length }: Reading): Merchant {
  const words = merchant.words.slice(0, length);
  for (const { index } of merchant.name.matchAll(/[ ,/-]+/g)) {
    const name = merchant.name.slice(0, index);
    if (keyOfWords(nameWords(name)) === key) return { key, name, words };
  }
  return { key, name: words.join(" ").toUpperCase(), words };
}
