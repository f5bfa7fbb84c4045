import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { plural, quote } from "../../values/text.js";
import { coverageOf } from "../balances/coverage.js";
import type { Books } from "../books.js";
import { ALWAYS } from "../spans.js";
import { about, accountText, type Finding, moneyText, placeText, rowText } from "./finding.js";

/** The findings that every result warns of where they bear on it. They are cheap to find, unlike the rest of the audit. */
export const faultsOf = perObject((books: Books): Finding[] => [
  ...unreadFiles(books),
  ...rowErrors(books),
  ...balanceBreaks(books),
  ...gaps(books),
  ...doubledAccounts(books),
  ...possibleRepeats(books),
  ...uncertainAccounts(books),
]);

function unreadFiles({ files }: Books): Finding[] {
  return files
    .filter(({ status }) => status === "needs_mapping" || status === "error")
    .map(({ name, status, message }) => ({
      kind: "unread_file",
      severity: "error",
      message: `${quote(name)} is in no figure. ${message ?? ""}`.trim(),
      nextStep:
        status === "needs_mapping"
          ? "Call import_csv on that file, put its questions to the user, and save the answers."
          : "Ask the user to download that file again as CSV, or to move it out of the folder. import_csv gives details.",
      accounts: [],
      file: name,
      ...ALWAYS,
    }));
}

function rowErrors({ files, entries, account }: Books): Finding[] {
  const partsOf = groupBy(entries.parts, (part) => part.file);
  return files
    .filter(({ status, role, rowErrorCount }) => status === "ok" && role === "bank" && rowErrorCount > 0)
    .map((file) => ({
      kind: "row_error",
      severity: "error",
      message: `${plural(file.rowErrorCount, "row")} of ${quote(file.name)} could not be read, from line ${file.rowErrors[0].line}: ${file.rowErrors[0].message}`,
      nextStep: "Show the user the row errors. They can download the file again or correct those lines.",
      accounts: (partsOf.get(file) ?? []).map((part) => account[part.entries[0]]),
      file: file.name,
      ...ALWAYS,
    }));
}

function balanceBreaks(books: Books): Finding[] {
  return books.pockets.flatMap(({ account, currency, breaks }) =>
    breaks.map(({ firstDay, lastDay, amount, rows }): Finding => {
      const between = rows.length === 2 ? ` (${rows.map((entry) => placeText(books, entry)).join(" and ")})` : "";
      return {
        kind: "balance_break",
        severity: "error",
        message: `The balance of ${accountText(books, account)} moves by ${moneyText({ amount, currency })} that no row explains, between ${formatDay(firstDay)} and ${formatDay(lastDay)}${between}.`,
        nextStep:
          "Ask the user to export that account for those days and add the file. If none is missing, look for a row that is counted twice or a wrong opening balance.",
        accounts: [account],
        money: { amount, currency },
        rows,
        firstDay,
        lastDay,
      };
    }),
  );
}

function gaps(books: Books): Finding[] {
  return coverageOf(books).flatMap((coverage, account) =>
    coverage.gaps.map((gap): Finding => ({
      kind: "gap",
      severity: "error",
      message: `No export of ${accountText(books, account)} has a row from ${formatDay(gap.firstDay)} to ${formatDay(gap.lastDay)}, and the account is seldom quiet for more than ${plural(coverage.usualQuiet, "day")}.`,
      nextStep:
        "Ask the user to export that account for those days and add the file. If nothing happened on them, put the range that an export covers in its name, as 2026-01-01_2026-03-31.",
      accounts: [account],
      ...gap,
    })),
  );
}

function doubledAccounts(books: Books): Finding[] {
  const apart = books.accountDoubts.filter(({ accounts: [one, other] }) => one !== other);
  return [...groupBy(apart, ({ accounts }) => accounts.toSorted((a, b) => a - b).join()).values()].map((doubts) => {
    const [{ accounts, part, identical, compared }] = doubts;
    return {
      kind: "possible_repeat",
      severity: "error",
      message: `${accounts.map((account) => accountText(books, account)).join(" and ")} look like the same money, and both are counted: in ${quote(part.file.name)}, ${identical} of ${compared} rows on shared days agree.`,
      nextStep:
        "Ask the user whether they are one account. If so, merge them with configure's accounts; if not, save an accounts entry for each.",
      accounts,
      firstDay: Math.min(...doubts.map((doubt) => doubt.part.firstDay)),
      lastDay: Math.max(...doubts.map((doubt) => doubt.part.lastDay)),
    };
  });
}

function possibleRepeats(books: Books): Finding[] {
  return books.repeats.suspects.map(([older, newer]) => ({
    kind: "possible_repeat",
    severity: "error",
    message: `${rowText(books, older)} (${placeText(books, older)}) may be the same transaction as ${placeText(books, newer)}, which reads differently. Both are counted.`,
    nextStep:
      "Ask the user. Then save an edit for the first row with configure: counted false if it is a repeat, true if it is not.",
    ...about(books, [older, newer]),
  }));
}

function uncertainAccounts(books: Books): Finding[] {
  return books.accountDoubts
    .filter(({ accounts: [one, other] }) => one === other)
    .map(({ accounts: [account], part, identical, compared }) => ({
      kind: "uncertain_account",
      severity: "warning",
      message: `${quote(part.file.name)} is taken for an export of ${accountText(books, account)} by its name, but agrees with the others in only ${identical} of ${compared} rows on shared days, or not in their balances. Rows that agree count once.`,
      nextStep: "Ask the user which account it is, and say so with configure: an accounts entry whose files names it.",
      accounts: [account],
      firstDay: part.firstDay,
      lastDay: part.lastDay,
    }));
}
