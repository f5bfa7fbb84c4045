import { LedgerError } from "@ledger-mcp/core";
import { Command } from "commander";
import { tools } from "../tools/index.js";
import { VERSION } from "../version.js";
import { EXIT } from "./exit-codes.js";
import { exportCommand } from "./files/export.js";
import { reportCommand } from "./files/report.js";
import { addFolderOptions, openFolder } from "./folder-options.js";
import { toolCommand } from "./tool-command.js";

/** Subcommands that write a file, and so are not tools. */
const fileCommands: readonly (() => Command)[] = [reportCommand, exportCommand];

const EXAMPLES = `
Examples:
  ledger-mcp overview --dir ~/bank
  ledger-mcp cashflow --dir ~/bank --from 2026
  ledger-mcp totals --dir ~/bank --kind spending --group-by category
  ledger-mcp totals --help`;

export function createProgram(): Command {
  const program = new Command("ledger-mcp")
    .description(
      "Exact answers about a folder of bank CSV exports. With no command, it serves MCP on stdin and stdout.",
    )
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.error))
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .helpCommand(true)
    .addHelpText("after", EXAMPLES);
  addFolderOptions(program);
  const commands = [...tools.map(toolCommand), ...fileCommands.map((create) => create())];
  for (const command of commands) program.addCommand(command.copyInheritedSettings(program));
  // Allowed only now, or the commands would inherit it. A word that is left over here is a mistyped command.
  return program.allowExcessArguments().action(() => serve(program));
}

async function serve(program: Command): Promise<void> {
  if (program.args.length > 0) {
    const names = program.commands.map((command) => command.name());
    throw new LedgerError(
      "INVALID_ARGUMENT",
      `${JSON.stringify(program.args[0])} is not a command. The commands are ${names.join(", ")}.`,
      "A folder goes after --dir, in quotes if its name has a space.",
    );
  }
  const { session } = openFolder(program);
  if (process.stdin.isTTY)
    process.stderr.write("ledger-mcp is waiting for an MCP client. To ask it yourself, press Ctrl-C and see --help.\n");
  // Loaded here so that the other commands do not wait for the SDK.
  const { serveStdio } = await import("../mcp/server.js");
  await serveStdio(session);
}
