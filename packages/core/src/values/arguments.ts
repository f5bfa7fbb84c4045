import { z } from "zod";
import { LedgerError } from "./errors.js";
import { knownNames } from "./nearest.js";
import type { Step } from "./step.js";
import { clip, quote } from "./text.js";

const PROBLEMS_SHOWN = 5;

export function invalidArgument(
  message: string,
  step: Step | string = "Correct the arguments and try again.",
): LedgerError {
  return new LedgerError("INVALID_ARGUMENT", message, step);
}

/** A call's arguments, or an error that says what is wrong with each and what would be right. */
export function parseArguments<Schema extends z.ZodType>(schema: Schema, args: unknown): z.output<Schema> {
  const parsed = schema.safeParse(args ?? {});
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, PROBLEMS_SHOWN).map((issue) => describe(schema, issue, []));
  throw invalidArgument(problems.join(" "));
}

function describe(schema: z.ZodType, issue: z.core.$ZodIssue, above: readonly PropertyKey[]): string {
  const path = [...above, ...issue.path];
  const place = clip(path.map(String).join("."), 100);
  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    const names = keysAt(schema, path);
    const all = names.length > 8 ? ` All: ${names.join(", ")}.` : "";
    return `${quote(key)} is not an argument${place && ` of ${place}`}. ${knownNames(key, names)}${all}`;
  }
  if (issue.code === "invalid_union" && issue.errors.length > 0) {
    // The alternative that got past its type is the one that the caller meant.
    const firsts = issue.errors.map(([first]) => first);
    const meant =
      firsts.find((first) => first.path.length > 0) ?? firsts.find((first) => first.code !== "invalid_type");
    return describe(schema, meant ?? firsts[0], path);
  }
  return `${place || "The arguments"}: ${clip(issue.message.replace(/^Invalid (?:input|option): /, ""))}.`;
}

function keysAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return keysAt(schema.unwrap(), path);
  if (schema instanceof z.ZodArray) return keysAt(schema.element, path.slice(1));
  if (!(schema instanceof z.ZodObject)) return [];
  return path.length === 0 ? Object.keys(schema.shape) : keysAt(schema.shape[String(path[0])], path.slice(1));
}
