import type { Command } from "commander";
import { asLedgerError, errorText } from "../failure.js";
import type { Tool } from "../tools/index.js";
import { EXIT } from "./exit-codes.js";
import { addFlags } from "./flags.js";
import { describedCommand } from "./help.js";
import { addFolderOptions, openFolder } from "./folder-options.js";
import { pageOf } from "./page.js";
import { withProgress } from "./progress.js";
import { shellCommand } from "./shell-command.js";
import { skippedCurrency } from "./skipped-currency.js";
import { screenOf } from "./table.js";
import { jsonForTerminal } from "./terminal-text.js";
import { frameSchema } from "./views/frame.js";
import { views } from "./views/index.js";
import { plainView } from "./views/plain.js";
import type { Context } from "./views/view.js";

export function toolCommand(tool: Tool): Command {
  const command = describedCommand(tool);
  const readArguments = addFlags(command, tool.input);
  command
    .optionsGroup("Output:")
    .option("--json", "print the tool's result exactly as an agent gets it")
    .option("--refs", "print the command that explains each figure");

  return addFolderOptions(command).action(async ({ json, refs = false }: { json?: boolean; refs?: boolean }) => {
    try {
      const args = readArguments();
      const { session, options } = openFolder(command);
      const result = await withProgress((watch) => session.call(tool, args, watch));
      const context: Context = {
        args,
        screen: screenOf(process.stdout),
        command: (name, given) => shellCommand(options, name, given),
      };
      const shown = (views[tool.name] ?? plainView)(result, context);
      const wayOut = skippedCurrency(frameSchema.parse(result), args);
      if (json && wayOut) process.stderr.write(`${wayOut.message}\n`);
      if (json) printJson(JSON.stringify(result));
      else process.stdout.write(await pageOf(result, shown, context, { tool: tool.name, allRefs: refs, session }));
      if (shown.failed) process.exitCode = EXIT.unsound;
    } catch (error) {
      if (!json) throw error;
      printJson(errorText(asLedgerError(error)));
      process.exitCode = EXIT.error;
    }
  });
}

/** A pipe or a file gets the tool's bytes and not one more. */
export function printJson(text: string): void {
  process.stdout.write(process.stdout.isTTY ? `${jsonForTerminal(text)}\n` : text);
}
