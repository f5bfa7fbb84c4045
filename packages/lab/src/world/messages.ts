import type { Country } from "./countries.js";
import type { Quoting } from "./profiles.js";
import type { Random } from "./random.js";

export interface Message {
  readonly text: string;
  /** Whether a right reference is there in full, in some spelling. */
  readonly isQuoting: boolean;
}

/** What a payer types about some references, as far as the bank keeps it. `previous` is what they typed last time. */
export function writeMessage(
  random: Random,
  country: Country,
  references: readonly string[],
  {
    quoting,
    previous,
    width,
  }: { readonly quoting: Quoting; readonly previous: string | undefined; readonly width: number },
): Message {
  if (quoting === "with a slip") return { text: slip(random, references[0]), isQuoting: false };
  if (quoting === "the last one" && previous !== undefined) return { text: previous, isQuoting: false };
  if (quoting !== "in full" && quoting !== "loosely")
    return { text: random.pick(country.idleMessages), isQuoting: false };
  const word = random.pick(country.invoiceWords);
  const withoutPrefix = (reference: string): string => reference.replace(/^[A-Z]+-?(?=\d{3})/, "");
  const spell = random.pick<(reference: string, at: number) => string>([
    (reference) => reference.replace(/[-/]/g, ""),
    (reference) => reference.replace(/[-/]/g, " ").toLowerCase(),
    (reference, at) => (at === 0 ? `${word} ${reference}` : reference),
    (reference, at) => (at === 0 ? `${word} ${withoutPrefix(reference)}` : withoutPrefix(reference)),
    (reference, at) => `${at === 0 ? `${word} ` : ""}${reference.replace(/^.*?0*(\d+)$/, "$1")}`,
    withoutPrefix,
  ]);
  const quoted = quoting === "in full" ? references : references.map(spell);
  return {
    text: quoted
      .join(random.pick([" ", ", ", " + "]))
      .slice(0, width)
      .trim(),
    isQuoting: quoted[0].length <= width,
  };
}

/** The last two digits change places, or the last is off by one. */
function slip(random: Random, reference: string): string {
  const [start, tens, units] = [reference.slice(0, -2), reference.slice(-2, -1), reference.slice(-1)];
  if (tens !== units && random.percent(60)) return start + units + tens;
  return start + tens + String((Number(units) + 1) % 10);
}
