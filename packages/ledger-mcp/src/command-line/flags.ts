import { LedgerError } from "@ledger-mcp/core";
import { type Command, Option } from "commander";
import type { z } from "zod";
import { toJsonSchema } from "../tools/json-schema.js";
import { type Parameter, parametersOf } from "../tools/parameters.js";
import { dashed, flagHelp } from "./help.js";

/**
 * Gives `command` a flag for each argument of `schema`, and returns a function that reads the arguments back once the
 * command line is parsed. It only converts text: the ledger validates.
 */
export function addFlags(command: Command, schema: z.ZodType): () => Record<string, unknown> {
  const given = new Map<Parameter, unknown[]>();
  // Commander keeps only a flag's last value, and a filter that was dropped without a word would change the figures.
  const add = (parameter: Parameter, option: Option, valuesOf: (text: string) => unknown[]): void => {
    command.addOption(option).on(`option:${option.name()}`, (text: string) => {
      given.set(parameter, [...(given.get(parameter) ?? []), ...valuesOf(text)]);
    });
  };
  for (const parameter of parametersOf(toJsonSchema(schema, "input"))) {
    const { name, types } = parameter;
    const [flag, negated] = [`--${dashed(name)}`, `--no-${dashed(name)}`];
    if (types.has("boolean")) {
      add(parameter, new Option(flag, flagHelp(command, parameter)), () => [true]);
      add(parameter, new Option(negated).hideHelp(), () => [false]);
      continue;
    }
    const placeholder = types.has("object") ? "json" : types.has("string") ? "value" : "n";
    add(parameter, new Option(`${flag} <${placeholder}>`, flagHelp(command, parameter)), (text) =>
      parse(parameter, text),
    );
    if (types.has("null")) add(parameter, new Option(negated).hideHelp(), () => [null]);
  }
  return () => Object.fromEntries([...given].map(([parameter, values]) => [parameter.name, gather(parameter, values)]));
}

function parse({ name, types, choices, isList }: Parameter, text: string): unknown[] {
  if (types.has("object")) return [parseJson(name, text)].flat();
  // A payee may hold a comma, but none of a fixed set of words does.
  if (choices.length > 0 && isList) return text.split(",");
  return [!types.has("string") && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text];
}

function gather({ name, isSingle, isList }: Parameter, values: readonly unknown[]): unknown {
  if (isSingle && values.length === 1) return values[0];
  if (isList) return values;
  throw new LedgerError(
    "INVALID_ARGUMENT",
    `--${dashed(name)} takes one value, not ${values.length}.`,
    "Give it once.",
  );
}

function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new LedgerError(
      "INVALID_ARGUMENT",
      `The value of --${dashed(name)} is not valid JSON.`,
      `Put it in single quotes, with double quotes inside: '{"key": "value"}'.`,
    );
  }
}
