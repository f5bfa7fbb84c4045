import type { Command } from "commander";
import { z } from "zod";
import { EXIT } from "../command-line/exit-codes.js";
import { addFlags } from "../command-line/flags.js";
import { describedCommand } from "../command-line/help.js";
import { addFolderOptions } from "../command-line/folder-options.js";
import { withProgress } from "../command-line/progress.js";
import { type Screen, screenOf, table } from "../command-line/table.js";
import { plainText } from "../command-line/terminal-text.js";
import { printJson } from "../command-line/tool-command.js";
import { asLedgerError, errorText } from "../failure.js";
import type { Result } from "../tools/index.js";
import { addLedgerOption, openSources } from "./sources.js";
import { type LedgerTool, ledgerTools } from "./tools.js";

const pageSchema = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  truncated: z.boolean(),
  offset: z.int(),
});
const entriesSchema = z.array(z.object({ text: z.string() }));
const recordsSchema = z.array(z.record(z.string(), z.unknown()));

const warningsSchema = z.array(z.object({ message: z.string() })).default([]);

function inline(value: unknown): string {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(inline).join(", ");
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  return inline(Object.entries(value).map(([name, inner]) => `${name} ${inline(inner)}`));
}

const paragraphs = (texts: readonly string[]): string[] =>
  texts.flatMap((text) => [...text.trimEnd().split("\n").map(plainText), ""]);

function fieldLines(result: Result, screen: Screen): string[] {
  return Object.entries(result).flatMap(([name, value]) => {
    if (name === "warnings") return warningsSchema.parse(value).map(({ message }) => `Warning: ${plainText(message)}`);
    if (value === null || name === "input_hash") return [];
    if (!Array.isArray(value)) return plainText(`${name.replaceAll("_", " ")}: ${inline(value)}`);
    const records = recordsSchema.safeParse(value).data;
    if (!records) return [`${name.replaceAll("_", " ")}:`, ...value.map((each) => `  ${plainText(inline(each))}`)];
    const titles = [...new Set(records.flatMap(Object.keys))];
    return table(
      screen,
      records,
      titles.map((title) => ({ title, cell: (row: Result) => inline(row[title] ?? "") })),
    );
  });
}

/** Beancount text stands alone, with all else as comments, so that it can be appended to a ledger. */
function linesOf(result: Result, screen: Screen): string[] {
  const { entries: listed, ...rest } = result;
  const entries = entriesSchema.safeParse(listed).data;
  if (entries)
    return [
      ...fieldLines(rest, { ...screen, colour: false }).map((line) => `; ${line}`),
      "",
      ...paragraphs(entries.map(({ text }) => text)),
    ];
  const page = pageSchema.safeParse(result).data;
  if (!page) return fieldLines(result, screen);
  const { columns, rows, truncated, offset } = page;
  const body =
    columns[0] === "ROW(*)"
      ? paragraphs(rows.flat())
      : table(
          screen,
          rows,
          columns.map((title, place) => ({ title, cell: (row: string[]) => row[place] })),
        );
  const more = truncated ? [`; More rows follow: add --offset ${offset + rows.length}`] : [];
  return [...(rows.length > 0 ? body : ["No rows."]), ...more, ...fieldLines({ warnings: result.warnings }, screen)];
}

function ledgerCommand({ name, title, description, input }: LedgerTool): Command {
  const command = describedCommand({ name, title, description });
  const readArguments = addFlags(command, input);
  command.optionsGroup("Output:").option("--json", "print the tool's result exactly as an agent gets it");

  return addLedgerOption(addFolderOptions(command)).action(async ({ json }: { json?: boolean }) => {
    try {
      const [args, sources] = [readArguments(), openSources(command)];
      // The tool that these sources offer comes first. Any other says which source it lacks.
      const [tool] = [...ledgerTools(sources.ledger !== null, true), ...ledgerTools(true, true)].filter(
        (each) => each.name === name,
      );
      const result = await withProgress((watch) => tool.run(args, { ...sources, watch }));
      if (json) printJson(JSON.stringify(result));
      else
        (result.error ? process.stderr : process.stdout).write(
          `${linesOf(result, screenOf(process.stdout)).join("\n")}\n`,
        );
      if (result.error_type === "bql") process.exitCode = EXIT.error;
      else if (result.error || result.ok === false) process.exitCode = EXIT.unsound;
    } catch (error) {
      if (!json) throw error;
      printJson(errorText(asLedgerError(error)));
      process.exitCode = EXIT.error;
    }
  });
}

export function addLedgerCommands(program: Command): Command {
  const group = "Commands for a Beancount ledger (run-query also takes a folder):";
  for (const tool of ledgerTools(true, true))
    program.addCommand(ledgerCommand(tool).copyInheritedSettings(program).helpGroup(group));
  return program;
}
