#!/usr/bin/env node
import { createProgram } from "./command-line/program.js";
import { plainText } from "./command-line/terminal-text.js";
import { asLedgerError } from "./failure.js";

try {
  await createProgram().parseAsync();
} catch (error) {
  const { message, nextStep } = asLedgerError(error);
  process.stderr.write(`ledger-mcp: ${plainText(`${message} ${nextStep}`)}\n`);
  process.exitCode = 2;
}
