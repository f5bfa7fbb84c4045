import { LedgerError } from "@ledger-mcp/core";
import { type Command, Option } from "commander";
import type { z } from "zod";
import { type Parameter, parametersOf } from "../tools/parameters.js";
import { toJsonSchema } from "../tools/json-schema.js";

export function dashed(name: string): string {
  return name.replaceAll("_", "-");
}

/**
 * Gives `command` a flag for each argument of `schema`, and returns a function that reads the arguments back once the
 * command line is parsed. It only converts text: the ledger validates.
 */
export function addFlags(command: Command, schema: z.ZodType): () => Record<string, unknown> {
  const flags = parametersOf(toJsonSchema(schema, "input")).map((parameter) => {
    const option = optionFor(parameter);
    command.addOption(option);
    const flag = `--${dashed(parameter.name)}`;
    if (parameter.types.has("boolean") && parameter.name !== "save")
      command.addOption(new Option(`--no-${flag.slice(2)}`).hideHelp());
    if (parameter.types.has("null")) command.option(`--no-${flag.slice(2)}`, `Gives ${parameter.name} as null`);
    return { parameter, key: option.attributeName() };
  });
  return () =>
    Object.fromEntries(
      flags.flatMap(({ parameter, key }) => {
        const given: unknown = command.getOptionValue(key);
        return given === undefined ? [] : [[parameter.name, valueOf(parameter, given)]];
      }),
    );
}

function optionFor({ name, description, types, choices, isList, required }: Parameter): Option {
  if (types.has("boolean")) return new Option(`--${dashed(name)}`, description);
  const placeholder = types.has("object") ? "json" : types.has("string") ? "value" : "n";
  const unsaid = choices.some((choice) => !description.includes(choice));
  const help = [
    description.replace(/(?<=[^.])$/, "."),
    unsaid && `One of: ${choices.join(", ")}.`,
    isList && "May be repeated.",
    required && "Required.",
  ];
  return new Option(`--${dashed(name)} <${placeholder}>`, help.filter(Boolean).join(" ")).argParser(
    (text, earlier: unknown) => [...(Array.isArray(earlier) ? earlier : []), text],
  );
}

function valueOf(parameter: Parameter, given: unknown): unknown {
  const { name, types, choices, isList, isSingle } = parameter;
  if (!Array.isArray(given)) return types.has("boolean") ? given : null;
  const values = given.map(String).flatMap((text): unknown => {
    if (types.has("object")) return parseJson(name, text);
    // A payee may hold a comma, but none of a fixed set of words does.
    if (choices.length > 0 && isList) return text.split(",");
    return !types.has("string") && /^-?\d+$/.test(text) ? Number(text) : text;
  });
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
