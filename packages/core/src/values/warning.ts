import { z } from "zod";
import { shownStep, type Step, stepShape } from "./step.js";
import { clip } from "./text.js";

export const warningSchema = z.object({ code: z.string(), message: z.string(), ...stepShape });
export type Warning = z.infer<typeof warningSchema>;

/** A warning before it is shown. Text from a file may stand in `message`. */
export interface Caveat {
  readonly code: string;
  readonly message: string;
  readonly step: Step;
  /** Whether it makes the answer incomplete. */
  readonly incomplete?: boolean;
}

export function warningOf({ code, message, step }: Caveat): Warning {
  return { code, message: clip(message, 700), ...shownStep(step) };
}
