import { schemas, type Step } from "@ledger-mcp/core";
import { z } from "zod";
import { stepForPerson } from "../steps.js";
import { styled, table, wrap } from "../table.js";
import { plainText } from "../terminal-text.js";
import { type Block, type Context, counted, type Figure, place, prose, text } from "./view.js";

const ROW_ERRORS_SHOWN = 5;

/** The fields that results share. A tool that is no query has only some. */
export const frameSchema = schemas.cashflow.output
  .pick({
    complete: true,
    warnings: true,
    total_count: true,
    next_offset: true,
    left_out: true,
    files: true,
    row_error_count: true,
    row_errors: true,
  })
  .extend({ saved: z.boolean() })
  .partial();

export type Frame = z.infer<typeof frameSchema>;

const MARKS = { error: ["red", "✗"], warning: ["yellow", "!"], question: ["cyan", "?"] } as const;

/** A paragraph with a mark in its margin. */
export function marked({ screen }: Context, kind: keyof typeof MARKS, message: string): Block {
  const [first, ...rest] = wrap(screen, message, 2);
  const [colour, mark] = MARKS[kind];
  return [styled(screen, colour, mark) + first.slice(1), ...rest];
}

/** A message, with what to do about it underneath. */
export function notice(
  context: Context,
  severity: "error" | "warning",
  { code, message, step }: { readonly code: string; readonly message: string; readonly step: Step },
): Block {
  const advice =
    step.tool && step.arguments
      ? suggestion(context, step.reason, context.command(step.tool, step.arguments), 2)
      : aside(context, stepForPerson(step, code), 2);
  return [...marked(context, severity, message), ...advice];
}

/** A command is never wrapped or shortened, so that it can be pasted. */
export function suggestion(context: Context, purpose: string, command: string, indent = 0): Block {
  return [...aside(context, purpose, indent), " ".repeat(indent + 2) + styled(context.screen, "cyan", command)];
}

function aside({ screen }: Context, words: string, indent: number): Block {
  return wrap(screen, words, indent).map((line) => styled(screen, "dim", line));
}

export function leftOutFigures({ left_out }: Frame): Figure[] {
  if (!left_out) return [];
  const { repeats, transfers, not_posted } = left_out;
  return [
    { ...repeats, label: counted(repeats.count, "repeated row") },
    { ...transfers, label: counted(transfers.count, "transfer row") },
    { ...not_posted, label: `${counted(not_posted.count, "row")} not posted` },
  ].filter(({ count }) => count > 0);
}

/** What was left out, and how far the answer can be trusted. */
export function caveatBlocks(frame: Frame, context: Context): Block[] {
  const { screen } = context;
  const { complete = true, warnings = [], row_errors = [], row_error_count = row_errors.length } = frame;
  const leftOut = leftOutFigures(frame).map(({ label }) => label);
  const shownErrors = row_errors.slice(0, ROW_ERRORS_SHOWN);
  return [
    leftOut.length > 0 ? wrap(screen, `Left out: ${leftOut.join(", ")}.`) : [],
    [
      ...(complete ? [] : [styled(screen, "yellow", "This answer is incomplete.")]),
      ...warnings.flatMap((warning) => notice(context, "warning", warning)),
    ],
    [
      ...table(screen, shownErrors, [
        text("Row not read", place),
        prose("Value", (error) => error.value),
        prose("Why", (error) => error.message),
      ]),
      ...(row_error_count > shownErrors.length ? [`… of ${row_error_count} rows not read.`] : []),
    ],
  ];
}

export function refBlock(figures: readonly Figure[], context: Context, all: boolean): Block {
  const explaining = ({ ref }: Figure): string => context.command("explain", { ref });
  if (all) return figures.flatMap((figure) => [plainText(figure.label), `  ${explaining(figure)}`]);
  if (figures.length === 0) return [];
  const others = figures.length > 1 ? " (--refs gives this for every figure)" : "";
  return suggestion(context, `The rows behind ${figures[0].label}${others}:`, explaining(figures[0]));
}

export function pageBlock({ total_count, next_offset }: Frame): Block {
  if (typeof next_offset !== "number") return [];
  return [`This page ends at ${next_offset} of ${total_count}. For the next, add --offset ${next_offset}.`];
}
