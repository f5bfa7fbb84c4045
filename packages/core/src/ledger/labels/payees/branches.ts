import { MONTHS } from "../../../words/tables/months.js";
import { CONNECTORS, OTHER_BUSINESSES, TRADES } from "../../../words/payees/merchants.js";
import { keyOfWords, nameWords } from "./payee-key.js";
import { CITIES } from "../../../words/payees/places.js";

export interface Merchant {
  readonly key: string;
  name: string;
  words: readonly string[];
  partOf?: Merchant;
}

/** One way to read a name: a stem of `length` words, then an ending that may be no part of the name. */
interface Reading {
  readonly merchant: Merchant;
  readonly length: number;
  readonly ending: string;
}

const MAX_ENDING_WORDS = 3;
/** How often a pattern must be seen before it is more than two businesses with like names. */
const SEVERAL = 3;
const SOUNDS_OF_SEVERAL_LETTERS = /sch|[cgpst]h|ck|[cr]z|sz|ng/g;
const UNPRONOUNCEABLE = /^(?=[a-z]{5,12}$).*(?:[^aeiouy]{4}|q[^u])/;

/**
 * Joins BLUEJAY MARKET OAKDALE and BLUEJAY MARKET RIVERTON as BLUEJAY MARKET. The names must share their stem, and
 * something must show the ending to be a place, a month or a reference.
 */
export function mergeBranches(sorted: readonly Merchant[], byKey: ReadonlyMap<string, Merchant>): void {
  const stems = [...readingsByStem(sorted)].filter(([stem, readings]) => readings.length > 1 || byKey.has(stem));
  const stemsOfEnding = new Map<string, number>();
  for (const [, readings] of stems) {
    // One word is as likely a first name, and surnames repeat just as towns do.
    if (readings[0].length === 1 && !readings.some(({ ending }) => CITIES.has(ending))) continue;
    for (const { ending } of readings) stemsOfEnding.set(ending, (stemsOfEnding.get(ending) ?? 0) + 1);
  }
  for (const [stem, readings] of stems) {
    const isBranch = branchTest(readings, byKey.has(stem), stemsOfEnding);
    const branches = readings.filter((reading) => reading.merchant.partOf === undefined && isBranch(reading));
    if (branches.length < (byKey.has(stem) ? 1 : 2)) continue;
    const whole = byKey.get(stem) ?? stemMerchant(stem, branches[0]);
    for (const { merchant } of branches) merchant.partOf = whole;
  }
}

function branchTest(
  readings: readonly Reading[],
  isSeenAlone: boolean,
  stemsOfEnding: ReadonlyMap<string, number>,
): (reading: Reading) => boolean {
  const opensWithMonth = ({ merchant, length }: Reading): boolean => MONTHS.has(merchant.words[length]);
  const cities = readings.filter(({ ending }) => CITIES.has(ending)).length;
  const months = readings.filter(opensWithMonth).length;
  return (reading) => {
    const { merchant, length, ending } = reading;
    if (CITIES.has(ending) || (months >= SEVERAL && opensWithMonth(reading))) return true;
    if (isSeenAlone && UNPRONOUNCEABLE.test(ending.replace(SOUNDS_OF_SEVERAL_LETTERS, "s"))) return true;
    const stemsWithEnding = stemsOfEnding.get(ending) ?? 0;
    if (length === 1) return cities > 0 && stemsWithEnding > 1;
    if (TRADES.has(merchant.words[length - 1]) || cities > 1) return true;
    return stemsWithEnding >= (cities > 0 || readings.length >= SEVERAL ? 2 : SEVERAL);
  };
}

function readingsByStem(sorted: readonly Merchant[]): Map<string, Reading[]> {
  const stems = new Map<string, Reading[]>();
  sorted.forEach((merchant, index) => {
    const { words } = merchant;
    for (let length = words.length - 1; length >= Math.max(1, words.length - MAX_ENDING_WORDS); length--) {
      if (TRADES.has(words[length]) || OTHER_BUSINESSES.has(words[length])) break;
      if (CONNECTORS.has(words[length - 1])) continue;
      const stem = keyOfWords(words.slice(0, length));
      // Names that share a stem are neighbours once sorted, so most names need no entry.
      if (!sorted[index - 1]?.key.startsWith(stem) && !sorted[index + 1]?.key.startsWith(stem)) continue;
      const readings = stems.get(stem) ?? [];
      readings.push({ merchant, length, ending: words.slice(length).join(" ") });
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
