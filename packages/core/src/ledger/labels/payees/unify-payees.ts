import { compareText } from "../../../values/text.js";
import { mergeBranches, type Merchant } from "./branches.js";
import { chainOf } from "./chains.js";
import { keyOfWords, nameWords } from "./payee-key.js";

/** Cards cut names at about 16 to 25 characters. A shorter name that begins another is a name of its own. */
const MIN_CUT_LENGTH = 15;

/** One display name for each merchant, given for each of a folder's cleaned names. Their order changes nothing. */
export function unifyPayees(names: readonly string[]): string[] {
  const merchants = new Map<string, Merchant>();
  const merchantOfName = names.map((name) => {
    const printedWords = nameWords(name);
    const chain = chainOf(printedWords);
    const words = chain?.words ?? printedWords;
    const key = keyOfWords(words);
    const spelling = { name: chain?.name ?? name, words };
    const known = merchants.get(key);
    if (known === undefined) {
      const merchant: Merchant = { key, ...spelling };
      merchants.set(key, merchant);
      return merchant;
    }
    if (compareSpellings(spelling.name, known.name) < 0) Object.assign(known, spelling);
    return known;
  });
  const sorted = [...merchants.values()].sort((a, b) => compareText(a.key, b.key));
  mergeBranches(sorted, merchants);
  mergeCutNames(sorted);
  return merchantOfName.map((merchant) => rootOf(merchant).name);
}

/** Mixed case reads best, then the shortest. */
function compareSpellings(a: string, b: string): number {
  const rank = (name: string): number => (name === name.toUpperCase() || name === name.toLowerCase() ? 1 : 0);
  return rank(a) - rank(b) || a.length - b.length || compareText(a, b);
}

/** LARKSPUR OUTFITT is LARKSPUR OUTFITTERS, if it stops inside a word and nothing else begins so. */
function mergeCutNames(sorted: readonly Merchant[]): void {
  for (let index = sorted.length - 2; index >= 0; index--) {
    const [cut, full] = [sorted[index], sorted[index + 1]];
    if (cut.name.length < MIN_CUT_LENGTH || cut.partOf !== undefined || !full.key.startsWith(cut.key)) continue;
    const last = cut.words.length - 1;
    // One more letter makes another name as often as not: Daniel and Daniela.
    const stopsInWord =
      (full.words.at(last)?.length ?? 0) > cut.words[last].length && full.key.length > cut.key.length + 1;
    const rival = sorted.at(index + 2);
    const isOnlyOne = rival === undefined || !rival.key.startsWith(cut.key) || rootOf(rival) === rootOf(full);
    if (stopsInWord && isOnlyOne && rootOf(full) !== cut) cut.partOf = full;
  }
}

function rootOf(merchant: Merchant): Merchant {
  return merchant.partOf === undefined ? merchant : rootOf(merchant.partOf);
}
