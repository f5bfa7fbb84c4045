import { z } from "zod";
import { formatMoney } from "./currencies.js";
import type { Decimal } from "./decimal.js";
import { shownStep, type Step, stepShape } from "./step.js";
import { clip } from "./text.js";

export const warningSchema = z.object({
  code: z.string(),
  message: z.string(),
  at_stake: z.string().optional(),
  currency: z.string().optional(),
  ...stepShape,
});
export type Warning = z.infer<typeof warningSchema>;

/** A warning before it is shown. Text from a file may stand in `message`. */
export interface Caveat {
  readonly code: string;
  readonly message: string;
  readonly step: Step;
  /** Whether it makes the answer incomplete. */
  readonly incomplete?: boolean;
  /** How far the answer may be off. */
  readonly atStake?: { readonly amount: Decimal; readonly currency: string };
}

export function warningOf({ code, message, step, atStake }: Caveat): Warning {
  const stake = atStake && { at_stake: formatMoney(atStake.amount, atStake.currency), currency: atStake.currency };
  return { code, message: clip(message, 700), ...stake, ...shownStep(step) };
}
