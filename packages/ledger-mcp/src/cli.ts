#!/usr/bin/env node
import { EXIT } from "./command-line/exit-codes.js";
import { run } from "./command-line/program.js";
import { stepForPerson } from "./command-line/steps.js";
import { plainText } from "./command-line/terminal-text.js";
import { asLedgerError } from "./failure.js";
import { reasonOf, systemCode } from "./folder/system-errors.js";

function fail(message: string): void {
  process.stderr.write(`ledger-mcp: ${plainText(message)}\n`);
  process.exitCode = EXIT.error;
}

process.stdout.on("error", (error) => {
  // A reader that has gone, such as `head` or a client that was closed, is no fault.
  if (systemCode(error) !== "EPIPE") fail(`The output could not be written: ${reasonOf(error)}.`);
  process.exit();
});

try {
  await run(process.argv.slice(2));
} catch (error) {
  const { message, step } = asLedgerError(error);
  fail(`${message} ${stepForPerson(step)}`);
}
