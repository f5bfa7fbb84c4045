import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { about, accountText, type Finding, rowsText, rowText } from "../../ledger/faults/finding.js";
import { KIND } from "../../ledger/kinds/kinds.js";
import { halfTransfers, pairingOf } from "../../ledger/moves/doubts.js";
import { SILENT } from "../../ledger/moves/evidence.js";
import { NO_ACCOUNT } from "../../ledger/moves/mentions.js";
import type { Legs } from "../../ledger/moves/move.js";
import { Opposites } from "../../ledger/moves/opposites.js";
import { couldPair, pairStrength } from "../../ledger/moves/pair-strength.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import { groupBy } from "../../values/collections.js";
import { userStep } from "../../values/step.js";

export function unpairedTransfers(books: Pick<Books, "entries" | "accounts" | "currencies" | "kinds">): Finding[] {
  return halfTransfers(books).map(([entry, { otherAccount }]) => ({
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
  const { facts } = kinds;
  const halves = new Set(halfTransfers(books).map(([entry]) => entry));
  const probable = new Set(kinds.probable.flat());
  const isClosed = new Uint8Array(entries.length);
  const credits: Entry[] = [];
  for (let entry = 0; entry < entries.length; entry++) {
    // A transfer with one leg may have its other among the spending.
    const isMoved =
      kinds.kind[entry] === KIND.trade ||
      (kinds.kind[entry] === KIND.transfer && !halves.has(entry)) ||
      probable.has(entry);
    if (isMoved || repeats.standing[entry] !== COUNTED || facts.marked(entry) !== undefined) isClosed[entry] = 1;
    else if (entries.sign[entry] > 0 && accounts.list.length > 1 && !facts.isNoTransfer(entry)) credits.push(entry);
  }
  const finding = (legs: Legs, severity: Finding["severity"]): Finding => ({
    kind: "possible_transfer",
    severity,
    message: `${rowText(books, legs[0])} and ${rowText(books, legs[1])} ${severity === "error" ? "are probably" : "could be"} one transfer, but too little says so. They are counted as ${kinds.of(legs[0])} and ${kinds.of(legs[1])}.`,
    step: userStep("If it is one, pair them. An edit that gives a row its kind ends this notice.", "configure", {
      edits: [pairingOf(books, legs)],
      save: true,
    }),
    ...about(books, legs),
  });
  const possible = new Opposites(facts.stage, credits, (entry) => isClosed[entry] === 0).pairs(
    (credit, debit) => couldPair(facts.stage, credit, debit) && pairStrength(facts, credit, debit) >= SILENT,
  );
  for (const leg of possible.flat()) isClosed[leg] = 1;
  const findings = [
    ...kinds.probable.map((legs) => finding(legs, "error")),
    ...possible.map((legs) => finding(legs, "warning")),
  ];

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
