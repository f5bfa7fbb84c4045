import type { Command } from "commander";
import { tools } from "../tools/index.js";
import { exportCommand } from "./files/export.js";
import { reportCommand } from "./files/report.js";
import { dashed } from "./help.js";
import { toolCommand } from "./tool-command.js";

const EXAMPLES = `
Examples:
  ledger-mcp overview --dir ~/bank
  ledger-mcp cashflow --dir ~/bank --from 2026
  ledger-mcp totals --dir ~/bank --kind spending --group-by purpose
  ledger-mcp totals --help`;

/** A command for each tool, or only for the one that is `asked` for, and those that write a file and so are not tools. */
export function addCommands(program: Command, asked?: string): Command {
  const named = tools.filter(({ name }) => dashed(name) === asked);
  program.configureHelp({ subcommandTerm: (command) => command.name() }).addHelpText("after", EXAMPLES);
  for (const command of [...(named.length > 0 ? named : tools).map(toolCommand), reportCommand(), exportCommand()])
    program.addCommand(command.copyInheritedSettings(program));
  return program;
}
