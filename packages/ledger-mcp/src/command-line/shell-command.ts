import { dashed } from "./help.js";
import type { FolderOptions } from "./folder-options.js";
import { shellWord } from "./shell-word.js";

/** The command that calls `tool` with `args` on the same folder, ready to paste into a shell. */
export function shellCommand(folder: FolderOptions, tool: string, args: Readonly<Record<string, unknown>>): string {
  const { dir, recursive, assumeCurrency } = folder;
  const flags = Object.entries({ dir, recursive: recursive || undefined, assume_currency: assumeCurrency, ...args });
  return ["ledger-mcp", dashed(tool), ...flags.flatMap(([name, value]) => flagWords(dashed(name), value))].join(" ");
}

function flagWords(name: string, value: unknown): string[] {
  if (value === undefined) return [];
  if (typeof value === "boolean" || value === null) return [value ? `--${name}` : `--no-${name}`];
  if (Array.isArray(value)) return value.flatMap((item) => flagWords(name, item));
  return [`--${name}`, shellWord(typeof value === "string" ? value : JSON.stringify(value))];
}
