import { CHAINS, OTHER_BUSINESSES } from "../../../words/payees/merchants.js";
import { PhraseMatcher } from "../../../words/phrase-matcher.js";
import { nameWords } from "./payee-key.js";

interface Chain {
  readonly name: string;
  readonly words: readonly string[];
}

const FORMS = new PhraseMatcher<Chain>(
  CHAINS.split(/,\s*/).map((entry) => {
    const [form, name = form] = entry.split(" = ");
    return { text: ` ${nameWords(form).join(" ")} `, value: { name, words: nameWords(name) } };
  }),
);

/** The well-known chain that a name begins with, unless what follows makes it another business. */
export function chainOf(words: readonly string[]): Chain | undefined {
  const found = FORMS.longestAt(
    words.map((key) => ({ key })),
    0,
  );
  return found && !words.slice(found.length).some((word) => OTHER_BUSINESSES.has(word)) ? found.value : undefined;
}
