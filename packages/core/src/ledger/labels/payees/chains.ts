import { CHAINS, OTHER_BUSINESSES } from "../../../words/payees/merchants.js";
import { nameWords } from "./payee-key.js";

interface Chain {
  readonly name: string;
  readonly words: readonly string[];
}

const MAX_CHAIN_WORDS = 3;

const CHAIN_OF_FORM = new Map<string, Chain>(
  CHAINS.split(/,\s*/).map((entry) => {
    const [form, name = form] = entry.split(" = ");
    return [nameWords(form).join(" "), { name, words: nameWords(name) }];
  }),
);
const FIRST_WORDS = new Set([...CHAIN_OF_FORM.keys()].map((form) => form.split(" ")[0]));

/** The well-known chain that a name begins with, unless what follows makes it another business. */
export function chainOf(words: readonly string[]): Chain | undefined {
  if (!FIRST_WORDS.has(words[0])) return undefined;
  for (let length = Math.min(words.length, MAX_CHAIN_WORDS); length > 0; length--) {
    const chain = CHAIN_OF_FORM.get(words.slice(0, length).join(" "));
    if (chain !== undefined) return words.slice(length).some((word) => OTHER_BUSINESSES.has(word)) ? undefined : chain;
  }
  return undefined;
}
