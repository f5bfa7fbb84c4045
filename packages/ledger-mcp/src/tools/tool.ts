import type { Change, Ledger, ToolName } from "@ledger-mcp/core";
import type { z } from "zod";

/** What a call can do to `.ledger-mcp/`, when it is given `save: true`. */
export type Effect = "reads" | "adds" | "replaces";

/** One definition, from which the MCP tool, the subcommand and the reference all come. */
export interface Tool {
  readonly name: ToolName;
  readonly title: string;
  readonly description: string;
  readonly effect: Effect;
  readonly input: z.ZodType;
  readonly output: z.ZodType;
  /** The ledger validates `args`. */
  run(ledger: Ledger, args: unknown): Change<Result>;
}

export type Result = Record<string, unknown>;

interface Definition<Input extends z.ZodType, Returned> extends Omit<Tool, "effect" | "input" | "run"> {
  readonly input: Input;
  run(this: void, ledger: Ledger, args: z.input<Input>): Returned;
}

export function defineQuery<Input extends z.ZodType>({ run, ...tool }: Definition<Input, Result>): Tool {
  return {
    ...tool,
    effect: "reads",
    run: (ledger, args: z.input<Input>) => ({ result: run(ledger, args), write: null }),
  };
}

export function defineChange<Input extends z.ZodType>(
  tool: Definition<Input, Change<Result>> & { readonly effect: Exclude<Effect, "reads"> },
): Tool {
  return tool;
}
