import { Command } from "commander";
import type { Parameter } from "../tools/parameters.js";
import { COMMAND_HELP, FLAG_HELP } from "./help-texts.js";

export function dashed(name: string): string {
  return name.replaceAll("_", "-");
}

/** The command for a tool, with its help. A tool that has no help of its own yet gets the words meant for a model. */
export function describedCommand(tool: { name: string; title: string; description?: string }): Command {
  const name = dashed(tool.name);
  const { about = tool.description ?? "", examples = [] } = COMMAND_HELP[name] ?? {};
  const lines = examples.map((words) => `  ledger-mcp ${name} ${words}`);
  const command = new Command(name).summary(tool.title).description(about);
  if (lines.length > 0)
    command.addHelpText("after", ["", lines.length > 1 ? "Examples:" : "Example:", ...lines].join("\n"));
  // Messages name tools as an agent calls them.
  return name === tool.name ? command : command.alias(tool.name);
}

/** Arguments for which null means "rows that have none". */
const LABELS = new Set(["category", "purpose", "payee", "tag"]);

export function flagHelp(command: Command, parameter: Parameter): string {
  const { name, choices, children, isList, required } = parameter;
  const text = COMMAND_HELP[command.name()]?.flags?.[name] ?? FLAG_HELP[name] ?? parameter.description;
  return [
    text.replace(/(?<=[^.])$/, "."),
    choices.some((choice) => !text.includes(choice)) && `One of: ${choices.join(", ")}.`,
    children.length > 0 && `Keys: ${children.map((child) => child.name).join(", ")}.`,
    LABELS.has(name) && `--no-${name} gives the rows with none.`,
    isList && "May be repeated.",
    required && "Required.",
  ]
    .filter(Boolean)
    .join(" ");
}
