import { Command } from "commander";
import { tools } from "../tools/index.js";
import { VERSION } from "../version.js";
import { exportCommand } from "./files/export.js";
import { reportCommand } from "./files/report.js";
import { addFolderOptions, openFolder } from "./folder-options.js";
import { toolCommand } from "./tool-command.js";

/** Subcommands that write a file, and so are not tools. */
const fileCommands: readonly (() => Command)[] = [reportCommand, exportCommand];

export function createProgram(): Command {
  const program = new Command("ledger-mcp")
    .description(
      "Exact answers about a folder of bank CSV exports. With no command, it serves MCP on stdin and stdout.",
    )
    .version(VERSION)
    .enablePositionalOptions();
  addFolderOptions(program).action(async () => {
    const { session } = openFolder(program);
    // Loaded here so that a subcommand does not wait for the SDK.
    const { serveStdio } = await import("../mcp/server.js");
    await serveStdio(session);
  });
  for (const tool of tools) program.addCommand(toolCommand(tool));
  for (const create of fileCommands) program.addCommand(create());
  return program;
}
