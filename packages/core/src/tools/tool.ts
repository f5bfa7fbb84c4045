import type { z } from "zod";
import type { Books } from "../ledger/books.js";
import type { Given } from "../ledger/inputs.js";
import type { Explainer } from "../query/explanation.js";
import type { Change } from "../saved/document.js";
import type { FolderReader } from "../sources/folder-reader.js";
import type { Outcome } from "../sources/reader.js";
import type { Reading, SourceFile } from "../sources/reading.js";

/** The files as they were given, before any books are made of them. */
export interface Folder extends Omit<Given, "files"> {
  readonly files: readonly SourceFile[];
  readonly reader: FolderReader;
}

/** What a tool may draw on. The books are opened when they are first taken from here. */
export interface Context {
  readonly books: Books;
  readonly folder: Folder;
  /** How one of the books' files was read. */
  readonly outcomeOf: (file: Reading) => Outcome;
  readonly tools: readonly Tool[];
}

export type Result = Record<string, unknown>;

/** What a client needs to know of a tool. The server, the command line and the reference all come from this. */
export interface ToolDescription<
  Name extends string = string,
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
> {
  readonly name: Name;
  readonly title: string;
  readonly description: string;
  /** What a call can do to `.ledger-mcp/`, when it is given `save: true`. */
  readonly effect: "reads" | "adds" | "replaces";
  readonly input: Input;
  readonly output: Output;
}

export interface Tool<
  Name extends string = string,
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType<Result> = z.ZodType<Result>,
> extends ToolDescription<Name, Input, Output> {
  run(args: z.output<Input>, context: Context): Change<z.output<Output>>;
  /** Works out again a figure that one of its refs names. */
  readonly explain?: Explainer;
}

/** A tool that only reads. */
export function defineQuery<Name extends string, Input extends z.ZodType, Output extends z.ZodType<Result>>(
  tool: Omit<Tool<Name, Input, Output>, "effect" | "run"> & {
    readonly run: (args: z.output<Input>, context: Context) => z.output<Output>;
  },
): Tool<Name, Input, Output> & { readonly effect: "reads" } {
  return { ...tool, effect: "reads", run: (args, context) => ({ result: tool.run(args, context), write: null }) };
}

/** A tool that may give a file to save. */
export function defineChange<Name extends string, Input extends z.ZodType, Output extends z.ZodType<Result>>(
  tool: Tool<Name, Input, Output> & { readonly effect: "adds" | "replaces" },
): typeof tool {
  return tool;
}
