import { Command } from "commander";
import { VERSION } from "../version.js";
import { EXIT } from "./exit-codes.js";
import { addFolderOptions, openFolder } from "./folder-options.js";

/** Serves MCP, or runs the command that `words` name. Each is loaded only when needed, so neither slows the other. */
export async function run(words: string[]): Promise<void> {
  const server = createProgram();
  const { operands, unknown } = server.parseOptions(words);
  if (operands.length > 0 || unknown.length > 0) {
    const { addCommands } = await import("./commands.js");
    await addCommands(createProgram()).parseAsync(words, { from: "user" });
    return;
  }
  const { session } = openFolder(server);
  if (process.stdin.isTTY)
    process.stderr.write("ledger-mcp is waiting for an MCP client. To ask it yourself, press Ctrl-C and see --help.\n");
  const { serveStdio } = await import("../mcp/server.js");
  const { folderOffer } = await import("../mcp/offer.js");
  serveStdio(folderOffer(session));
}

function createProgram(): Command {
  const program = new Command("ledger-mcp")
    .description(
      "Exact answers about a folder of bank CSV exports. With no command, it serves MCP on stdin and stdout.",
    )
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.error));
  return addFolderOptions(program);
}
