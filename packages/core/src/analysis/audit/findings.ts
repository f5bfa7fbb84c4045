import type { Books } from "../../ledger/books.js";
import { faultsOf } from "../../ledger/faults/faults.js";
import { type Finding, FINDING_KINDS } from "../../ledger/faults/finding.js";
import { perObject } from "../../values/lazy.js";
import { compareText } from "../../values/text.js";
import { changedStatements } from "./changed-statements.js";
import { doubleCharges } from "./double-charges.js";
import { possibleTransfers, unpairedTransfers } from "./doubtful-transfers.js";
import { lostHoldings } from "./lost-holdings.js";
import { staleDecisions, staleSettings } from "./stale-settings.js";

const AUDITS = [
  faultsOf,
  changedStatements,
  lostHoldings,
  unpairedTransfers,
  possibleTransfers,
  doubleCharges,
  staleSettings,
];

/** Every finding: by kind, which puts the errors first, and then by day. */
export const findingsOf = perObject((books: Books): Finding[] => [
  ...AUDITS.flatMap((audit) => audit(books)).sort(
    (a, b) =>
      FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind) ||
      (a.firstDay === b.firstDay ? compareText(a.message, b.message) : a.firstDay - b.firstDay),
  ),
  ...staleDecisions(books),
]);
