import type { Step } from "@ledger-mcp/core";
import { formatSentence } from "./format.js";

const ADD_EXPORT = "Download that account's export for those days from your bank, and add it to the folder.";

/** By a warning's code or a finding's kind, where the step's own reason speaks of tools and their arguments. */
const AT_A_PAGE: Readonly<Record<string, string | undefined>> = {
  empty_folder: "Download each account's transactions from your bank, and put the files in the folder as they are.",
  gap: `${ADD_EXPORT} If nothing happened on them, the figures are right.`,
  balance_break: `${ADD_EXPORT} If none is missing, ask your assistant to look for a row that is counted twice.`,
  partial_coverage: "To cover the other days, download those exports from your bank and add them to the folder.",
  unknown_currency: "Tell your assistant which currency it is.",
  unknown_balance: "Look up its balance on any one day, and tell your assistant.",
  possible_repeat: "Tell your assistant whether these are one payment or two.",
  double_charge: "If you did not mean to pay twice, ask for a refund. If you did, tell your assistant.",
  possible_transfer: "If you moved this money between your own accounts, tell your assistant.",
  unpaired_transfer: "Add the other account's export for those days, or tell your assistant what this was.",
  uncertain_account: "Tell your assistant which account these files belong to.",
  missing_rate: "Add a file of prices to the folder, or tell your assistant the price.",
  old_rate: "Add a file of newer prices to the folder, or tell your assistant the price.",
  unplaced: "Ask your assistant to place the payees that have no purpose.",
  short_history: "Add older exports to the folder, or tell your assistant which payments to expect.",
  event_outside: "Ask your assistant to look further ahead.",
  more_warnings: "Ask your assistant to check the folder.",
  no_balances: "For balances, make a report of whole accounts.",
};

const FOR_AN_AGENT = /\b[a-z]+_[a-z]+\b|--|\b(mapping|entry|edit|save|setting|budget's)\b/i;

/** A next step for someone who reads a page, and has an assistant but no tools. */
export function stepAtPage(code: string, { reason, tool }: Step): string {
  if (AT_A_PAGE[code]) return AT_A_PAGE[code];
  if (!FOR_AN_AGENT.test(reason)) return reason;
  return tool === "import_csv"
    ? "Ask your assistant to go through that file with you."
    : "Show this to your assistant, who can settle it with you.";
}

export function messageAtPage(message: string): string {
  return formatSentence(message)
    .replace(/ check lists (\d+) more like this\.$/, " And $1 more like this.")
    .replace(/ The summary has [^.]*\.$/, "");
}
