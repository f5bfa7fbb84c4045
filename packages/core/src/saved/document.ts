import type { z } from "zod";
import { LedgerError } from "../values/errors.js";
import { userStep } from "../values/step.js";
import { clip } from "../values/text.js";

/** A file under `.ledger-mcp/`, named by its path from there: `settings.json`, `mappings/<hash>.json`. */
export interface SavedFile {
  readonly name: string;
  readonly text: string;
}

/** What a call that may save gives: its result, and the file to store before that result is passed on. */
export interface Change<Result> {
  readonly result: Result;
  readonly write: SavedFile | null;
}

const FORMAT_VERSION = 1;

/** The content of a saved file, less its `version`. A damaged or newer file is an error, never ignored. */
export function readDocument<Schema extends z.ZodType>(file: SavedFile, schema: Schema): z.output<Schema> {
  const damaged = (why: string): LedgerError =>
    new LedgerError(
      "BAD_SETTINGS",
      `.ledger-mcp/${file.name} is damaged: ${clip(why)}. It has not been changed.`,
      userStep("Repair that file, restore it from a backup, or move it out of .ledger-mcp."),
    );
  let json: unknown;
  try {
    // An editor on Windows may have added a byte order mark.
    json = JSON.parse(file.text.replace(/^\uFEFF/, ""));
  } catch {
    throw damaged("it is not valid JSON");
  }
  if (typeof json !== "object" || json === null || !("version" in json)) throw damaged("it has no version");
  const { version, ...content } = json;
  if (typeof version === "number" && version > FORMAT_VERSION)
    throw new LedgerError(
      "BAD_SETTINGS",
      `.ledger-mcp/${file.name} has format version ${version}, and this release reads up to ${FORMAT_VERSION}. It has not been changed.`,
      userStep("Upgrade ledger-mcp."),
    );
  if (version !== FORMAT_VERSION) throw damaged("its version is not known");
  const parsed = schema.safeParse(content);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw damaged(path.length > 0 ? `${path.join(".")}: ${message}` : message);
}

export function writeDocument(name: string, content: object): SavedFile {
  return { name, text: `${JSON.stringify({ version: FORMAT_VERSION, ...content }, null, 2)}\n` };
}
