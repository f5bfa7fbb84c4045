import type { ToolName, ToolResult } from "@ledger-mcp/core";
import type { Cell, Column, Screen } from "../table.js";

/** Lines that stand together. An empty block takes no room. */
export type Block = readonly string[];

/** A figure that `explain` can show the rows of. */
export interface Figure {
  readonly label: string;
  readonly ref: string;
}

export interface Context {
  readonly screen: Screen;
  /** The shell command that calls a tool on the same folder. */
  readonly command: (tool: string, args: Readonly<Record<string, unknown>>) => string;
  /** The arguments of the call being shown. */
  readonly args: Readonly<Record<string, unknown>>;
}

export interface Shown {
  readonly blocks: readonly Block[];
  readonly figures?: readonly Figure[];
  /** The blocks already say all that the result's warnings do. */
  readonly isOwnCaveat?: boolean;
  /** The same call with `save` would store something. */
  readonly canSave?: boolean;
  /** The answer is one that a script should stop on. */
  readonly failed?: boolean;
}

/** A tool's result for a person to read. It does no arithmetic: every figure is printed as the core gave it. */
export type View<Name extends ToolName> = (result: ToolResult<Name>, context: Context) => Shown;

export const text = <Row>(title: string, cell: Column<Row>["cell"]): Column<Row> => ({ title, cell });
export const prose = <Row>(title: string, cell: Column<Row>["cell"]): Column<Row> => ({ title, kind: "prose", cell });
export const extra = <Row>(title: string, cell: Column<Row>["cell"]): Column<Row> => ({ title, kind: "extra", cell });
export const figure = <Row>(title: string, cell: Column<Row>["cell"]): Column<Row> => ({ title, kind: "figure", cell });

export function percent(value: string | null | undefined): string | undefined {
  return value ? `${value}%` : undefined;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function place({ file, line }: { readonly file: string; readonly line: number }): string {
  return `${file}:${line}`;
}

/** Where a price or a part of a figure came from: a line of a file, or a saved setting. */
export function origin({ file, line, setting }: { file?: string; line?: number; setting?: string }): Cell {
  return file !== undefined && line !== undefined ? place({ file, line }) : setting;
}

/** A name from a result, such as `balance_break`, as words. */
export function words(name: string): string {
  return name.replaceAll("_", " ");
}

/** The line under a list that the result's budget cut short. */
export function omitted(count = 0): Block {
  return count > 0 ? [`… and ${count} more. Raise --max-result-bytes to see them.`] : [];
}
