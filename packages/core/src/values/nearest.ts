import { distance } from "fastest-levenshtein";
import { compareText, fold, quote } from "./text.js";

const NAMES_SHOWN = 8;

/** A sentence that lists the known names, those most like `wanted` first. */
export function knownNames(wanted: string, names: Iterable<string>): string {
  const target = fold(wanted).slice(0, 100);
  const ranked = [...new Set(names)]
    .map((name) => ({ name, apart: fold(name).includes(target) ? 0 : distance(target, fold(name).slice(0, 100)) }))
    .sort((a, b) => a.apart - b.apart || compareText(a.name, b.name));
  if (ranked.length === 0) return "There are none.";
  const shown = ranked.slice(0, NAMES_SHOWN).map(({ name }) => quote(name));
  return ranked.length > NAMES_SHOWN
    ? `The nearest of ${ranked.length} are ${shown.join(", ")}.`
    : `There ${ranked.length === 1 ? "is" : "are"} ${shown.join(", ")}.`;
}
