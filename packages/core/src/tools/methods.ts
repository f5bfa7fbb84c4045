import type { z } from "zod";
import type { Change } from "../saved/document.js";
import { parseArguments } from "../values/arguments.js";
import { LedgerError } from "../values/errors.js";
import { quote } from "../values/text.js";
import { TOOLS } from "./list.js";
import type { Context, Result, Tool, ToolDescription } from "./tool.js";

type Listed = (typeof TOOLS)[number];
export type ToolName = Listed["name"];
type Named<Name extends ToolName> = Extract<Listed, { name: Name }>;
export type ToolArguments<Name extends ToolName> = z.input<Named<Name>["input"]>;
export type ToolResult<Name extends ToolName> = z.output<Named<Name>["output"]>;

type CamelCase<Name> = Name extends `${infer Head}_${infer Rest}` ? `${Head}${Capitalize<CamelCase<Rest>>}` : Name;

/** One that may save changes nothing itself: the caller stores `write`, if there is one, and opens the ledger again. */
export type ToolMethods = {
  readonly [Name in ToolName as CamelCase<Name>]: (
    args?: ToolArguments<Name>,
  ) => Named<Name>["effect"] extends "reads" ? ToolResult<Name> : Change<ToolResult<Name>>;
};

export function callTool(context: Context, name: string, args: unknown): Change<Result> {
  const tool = context.tools.find((candidate) => candidate.name === name);
  if (!tool) throw new LedgerError("NOT_FOUND", `There is no tool ${quote(name)}.`, "Use the name of a listed tool.");
  return tool.run(parseArguments(tool.input, args), context);
}

export function methodsOf(context: Context): ToolMethods;
export function methodsOf(context: Context): object {
  const method =
    ({ name, effect }: Tool) =>
    (args: unknown): unknown => {
      const change = callTool(context, name, args);
      return effect === "reads" ? change.result : change;
    };
  return Object.fromEntries(
    TOOLS.map((tool) => [tool.name.replace(/_./g, ([, next]) => next.toUpperCase()), method(tool)]),
  );
}

type Schemas = { readonly [Name in ToolName]: Pick<Named<Name>, "input" | "output"> };

function schemasOf(all: readonly Listed[]): Schemas;
function schemasOf(all: readonly Listed[]): object {
  return Object.fromEntries(all.map(({ name, input, output }) => [name, { input, output }]));
}

/** Each tool's arguments and result, by the tool's name. */
export const schemas = schemasOf(TOOLS);

/** What each tool is, for a front end to offer. */
export const tools: readonly ToolDescription<ToolName>[] = TOOLS;
