import { Command } from "commander";
import type { Tool } from "../tools/tool.js";
import { addFlags, dashed } from "./flags.js";
import { addFolderOptions, openFolder } from "./folder-options.js";
import { withProgress } from "./progress.js";

export function toolCommand(tool: Tool): Command {
  const command = new Command(dashed(tool.name)).summary(tool.title).description(tool.description);
  const readArguments = addFlags(command, tool.input);
  command.option("--json", "print the tool's result exactly as an agent gets it");
  return addFolderOptions(command).action(async () => {
    const { session } = openFolder(command);
    const result = await withProgress((watch) => session.call(tool, readArguments(), watch));
    process.stdout.write(`${JSON.stringify(result)}\n`);
  });
}
