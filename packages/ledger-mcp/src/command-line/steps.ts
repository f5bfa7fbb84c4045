import type { Step } from "@ledger-mcp/core";
import { dashed } from "./help.js";

/** Where the command line has a way of its own, by a warning's code. */
const OWN_WAYS: Readonly<Record<string, string | undefined>> = {
  unknown_currency: "To assume one for this run, add --assume-currency CODE.",
};

/** A next step for a person at a terminal, less the command to paste where the step is a whole call. */
export function stepForPerson({ reason, tool }: Step, code: string = ""): string {
  return [reason, tool && `The command is ${dashed(tool)}.`, OWN_WAYS[code]].filter(Boolean).join(" ");
}
