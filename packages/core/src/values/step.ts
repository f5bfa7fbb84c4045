import { z } from "zod";

export const stepSchema = z.object({
  reason: z.string(),
  needs_user: z.boolean(),
  tool: z.string().optional(),
  arguments: z.record(z.string(), z.unknown()).optional(),
});

/**
 * What to do next, for each front end to word for its own reader. `reason` addresses nobody in particular, and never
 * holds text from a file. `arguments`, which may, are given only where they make a whole call.
 */
export type Step = z.infer<typeof stepSchema>;

/** One that the caller can take alone. */
export function nextStep(reason: string, tool?: string, args?: Step["arguments"]): Step {
  return { reason, needs_user: false, ...(tool && { tool }), ...(args && { arguments: args }) };
}

/** One that takes the user's knowledge or hands. */
export function userStep(reason: string, tool?: string, args?: Step["arguments"]): Step {
  return { ...nextStep(reason, tool, args), needs_user: true };
}

export const stepShape = { next_step: z.string(), step: stepSchema };

/** A step as results carry it: as data, and in `next_step` worded for an agent. */
export function shownStep(step: Step): { next_step: string; step: Step } {
  const call = step.tool ? ` Call ${step.tool}${step.arguments ? " with step.arguments" : ""}.` : "";
  return { next_step: `${step.needs_user ? "Put this to the user: " : ""}${step.reason}${call}`, step };
}
