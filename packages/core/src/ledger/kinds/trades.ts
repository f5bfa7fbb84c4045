import { lazy } from "../../values/lazy.js";
import { PhraseMatcher } from "../../words/phrase-matcher.js";
import type { Provider } from "../../words/providers.js";
import { patternsOf } from "../../words/word-list.js";
import { ORDER_PHRASES } from "../../words/wording/move-phrases.js";
import type { Entries, Entry } from "../entries.js";

const orders = lazy(() => new PhraseMatcher(patternsOf(ORDER_PHRASES, true)));

/** By its symbol and units where the export has those, and else by its words. `provider` is that of the row's account. */
export function isTrade(entries: Entries, entry: Entry, provider: Provider | undefined): boolean {
  const { symbol, quantity } = entries.rows(entry);
  const { move, nature, accounts } = entries.wording(entry);
  if (symbol) {
    // A dividend or a custody fee names a symbol too, but moves no units.
    if (entries.coded(entry, "symbol") === "" || (entries.sign[entry] > 0 && nature === "earnings")) return false;
    return !quantity || quantity.units[entries.index[entry]] !== 0n;
  }
  if (nature !== null || entries.sign[entry] === 0) return false;
  if (provider?.sort !== "broker" || accounts.includes("card")) return move === "trade";
  const texts = [entries.description(entry), entries.coded(entry, "type")];
  return move === "trade" || texts.some((text) => orders().inWords(text).length > 0);
}
