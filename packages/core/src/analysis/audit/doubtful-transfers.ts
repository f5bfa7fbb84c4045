import type { Books } from "../../ledger/books.js";
import { type Entry, NO_ENTRY } from "../../ledger/entries.js";
import { about, accountText, type Finding, rowsText, rowText } from "../../ledger/faults/finding.js";
import { KIND } from "../../ledger/kinds/kinds.js";
import { NO_ACCOUNT } from "../../ledger/kinds/mentions.js";
import { Opposites } from "../../ledger/kinds/opposites.js";
import { pairStrength } from "../../ledger/kinds/pair-strength.js";
import { SILENT } from "../../ledger/kinds/transfer-evidence.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import { groupBy } from "../../values/collections.js";
import { userStep } from "../../values/step.js";

export function unpairedTransfers(books: Pick<Books, "entries" | "accounts" | "currencies" | "kinds">): Finding[] {
  return [...books.kinds.transfers]
    .filter(([, { partner, reason }]) => partner === NO_ENTRY && reason !== "marked")
    .map(([entry, { otherAccount }]) => ({
      kind: "unpaired_transfer",
      severity: "warning",
      message: `${rowText(books, entry)} is taken for a transfer, but ${otherAccount === NO_ACCOUNT ? "no account" : accountText(books, otherAccount)} ${otherAccount === NO_ACCOUNT ? "has its" : "lacks the"} other leg.`,
      step: userStep(
        "Add the other account's export of those days. An edit can also pair it (pair_with) or give it its kind.",
        "configure",
      ),
      ...about(books, [entry]),
    }));
}

/** Rows that stay counted as income or spending, though they may be the user's own money moving. */
export function possibleTransfers(books: Books): Finding[] {
  const { entries, kinds, repeats, accounts } = books;
  const { evidence } = kinds;
  const isClosed = new Uint8Array(entries.length);
  const credits: Entry[] = [];
  for (let entry = 0; entry < entries.length; entry++) {
    // A transfer with one leg may have its other among the spending.
    const isMoved =
      kinds.kind[entry] === KIND.trade || (kinds.kind[entry] === KIND.transfer && kinds.partner(entry) !== NO_ENTRY);
    if (isMoved || repeats.standing[entry] !== COUNTED || evidence.marked(entry) !== undefined) isClosed[entry] = 1;
    else if (entries.sign[entry] > 0 && accounts.list.length > 1 && !evidence.isNoTransfer(entry)) credits.push(entry);
  }
  const findings: Finding[] = [];
  new Opposites(kinds.stage, credits, (entry) => isClosed[entry] === 1).pair(
    (credit, debit) => evidence.couldPair(credit, debit) && pairStrength(evidence, credit, debit) >= SILENT,
    (credit, debit) => {
      isClosed[credit] = isClosed[debit] = 1;
      findings.push({
        kind: "possible_transfer",
        severity: "warning",
        message: `${rowText(books, debit)} and ${rowText(books, credit)} could be one transfer, but too little says so. They are counted as ${kinds.of(debit)} and ${kinds.of(credit)}.`,
        step: userStep(
          "An edit with pair_with makes it a transfer, and one with a kind ends this notice.",
          "configure",
        ),
        ...about(books, [debit, credit]),
      });
    },
  );

  const worded = kinds.loose.filter((entry) => isClosed[entry] === 0);
  const alike = groupBy(
    worded,
    (entry) => `${books.accounts.index[entry]} ${entries.sign[entry]} ${books.labels.payee(entry)}`,
  );
  for (const rows of alike.values())
    findings.push({
      kind: "possible_transfer",
      severity: "warning",
      message: `${rowsText(books, rows)} reads as a transfer or card payment, but no account in the folder has the other leg. It is counted as ${kinds.of(rows[0])}.`,
      step: userStep("Add the other account's exports, or save a rule that gives such rows their kind.", "configure"),
      ...about(books, rows),
    });
  return findings;
}
