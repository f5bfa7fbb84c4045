import type { BookEntry } from "../../analysis/match/register.js";
import { abs } from "../../values/decimal.js";
import { userStep } from "../../values/step.js";
import type { Caveat } from "../../values/warning.js";
import { named } from "./caveats.js";

/** Its message is ended by the entries that it applies to. */
interface Doubt extends Caveat {
  readonly applies: (entry: BookEntry) => boolean;
}

const lacks = ({ parts, sightings: [{ rows }] }: BookEntry, column: "net" | "tax"): boolean =>
  parts !== null && parts.tax !== 0n && !rows[column];

/** No country's rate is higher. */
const MAX_TAX_PERCENT = 30n;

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
    applies: ({ parts }) =>
      parts !== null && parts.net !== 0n && abs(parts.tax) * 100n > abs(parts.net) * MAX_TAX_PERCENT,
    code: "tax_mismatch",
    message: `The tax comes to more than ${MAX_TAX_PERCENT}% of the net amount of these`,
    step: userStep(
      "If the wrong columns were read, save the right ones as net and tax in mapping.columns.",
      "import_csv",
    ),
    incomplete: true,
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
    message: "With no column of tax, all that the total has over the net is taken as tax",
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
