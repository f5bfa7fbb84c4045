import type { Command } from "commander";
import { tools } from "../tools/index.js";
import { exportCommand } from "./files/export.js";
import { reportCommand } from "./files/report.js";
import { toolCommand } from "./tool-command.js";

const EXAMPLES = `
Examples:
  ledger-mcp overview --dir ~/bank
  ledger-mcp cashflow --dir ~/bank --from 2026
  ledger-mcp totals --dir ~/bank --kind spending --group-by purpose
  ledger-mcp totals --help`;

/** One command for each tool, and those that write a file and so are not tools. */
export function addCommands(program: Command): Command {
  program.configureHelp({ subcommandTerm: (command) => command.name() }).addHelpText("after", EXAMPLES);
  for (const command of [...tools.map(toolCommand), reportCommand(), exportCommand()])
    program.addCommand(command.copyInheritedSettings(program));
  return program;
}
