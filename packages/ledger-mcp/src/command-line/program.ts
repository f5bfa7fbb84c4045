import { Command } from "commander";
import { addLedgerOption, openSources } from "../beancount/sources.js";
import { VERSION } from "../version.js";
import { EXIT } from "./exit-codes.js";
import { addFolderOptions } from "./folder-options.js";

/** Serves MCP, or runs the command that `words` name. Each is loaded only when needed, so neither slows the other. */
export async function run(words: string[]): Promise<void> {
  const server = createProgram();
  const { operands, unknown } = server.parseOptions(words);
  if (operands.length > 0 || unknown.length > 0) {
    const [{ addCommands }, { addLedgerCommands }] = await Promise.all([
      import("./commands.js"),
      import("../beancount/commands.js"),
    ]);
    await addLedgerCommands(addCommands(createProgram(), operands.at(0))).parseAsync(words, { from: "user" });
    return;
  }
  const sources = openSources(server);
  if (process.stdin.isTTY)
    process.stderr.write("ledger-mcp is waiting for an MCP client. To ask it yourself, press Ctrl-C and see --help.\n");
  const { serve } = await import("./serve.js");
  serve(sources);
}

function createProgram(): Command {
  const program = new Command("ledger-mcp")
    .description(
      "Exact answers about a folder of bank exports, or a Beancount ledger. With no command, it serves MCP on stdin and stdout.",
    )
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.error));
  return addLedgerOption(addFolderOptions(program));
}
