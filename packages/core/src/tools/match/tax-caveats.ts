import type { BookEntry } from "../../analysis/match/register.js";
import { userStep } from "../../values/step.js";
import type { Caveat } from "../../values/warning.js";
import { named } from "./caveats.js";

/** Its message is ended by the entries that it applies to. */
interface Doubt extends Caveat {
  readonly applies: (entry: BookEntry) => boolean;
}

const lacks = ({ parts, sightings: [{ rows }] }: BookEntry, column: "net" | "tax"): boolean =>
  parts !== null && parts.tax !== 0n && !rows[column];

const DOUBTS: readonly Doubt[] = [
  {
    applies: ({ parts }) => parts === null,
    code: "tax_not_stated",
    message: "These state no tax that can be read, and count as having none",
    step: userStep("Fill in their tax, with 0 where there is none."),
    incomplete: true,
  },
  {
    applies: ({ parts, amount }) => parts !== null && parts.net + parts.tax !== amount,
    code: "tax_mismatch",
    message: "Net and tax are summed as printed, and do not add up to the total of these",
    step: userStep("Check those rows. Withholding, a discount or an untaxed charge may explain it."),
  },
  {
    applies: (entry) => lacks(entry, "net"),
    code: "assumed_gross",
    message: "With no net column, the amount is taken to include the tax",
    step: userStep("If the amount is before tax, save its column as net too in mapping.columns.", "import_csv"),
  },
  {
    applies: (entry) => lacks(entry, "tax"),
    code: "tax_derived",
    message: "With no single column of tax, all that the total has over the net is taken as tax",
    step: userStep("Check that none of it is a fee or a charge for delivery."),
  },
];

const UNDECIDED: Caveat = {
  code: "tax_undecided",
  message: "These may have been paid in that time, and their tax is left out",
  step: userStep("Decide the ambiguous matches, and give any price that is missing.", "match"),
  incomplete: true,
};

export function taxCaveats(counted: readonly BookEntry[], undecided: readonly BookEntry[]): Caveat[] {
  const about = (entries: readonly BookEntry[], caveat: Caveat): Caveat[] =>
    entries.length === 0 ? [] : [{ ...caveat, message: `${caveat.message}: ${named(entries)}.` }];
  return [
    ...about(undecided, UNDECIDED),
    ...DOUBTS.flatMap(({ applies, ...caveat }) => about(counted.filter(applies), caveat)),
  ];
}
