import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { ALWAYS, hull } from "../../values/spans.js";
import { userStep } from "../../values/step.js";
import { plural, quote } from "../../values/text.js";
import { coverageOf } from "../balances/coverage.js";
import type { Books } from "../books.js";
import { about, accountText, type Finding, moneyText, placeText, rowText } from "./finding.js";
import { lostEdits } from "./lost-work.js";
import { splitMisfits } from "./misfits.js";
import { missingAccounts, missingExports } from "./missing-exports.js";

/** The findings that every result warns of where they bear on it. They are cheap to find, unlike the rest of the audit. */
export const faultsOf = perObject((books: Books): Finding[] => FAULTS.flatMap((find) => find(books)));

const FAULTS = [
  unreadFiles,
  rowErrors,
  balanceBreaks,
  gaps,
  missingExports,
  doubledAccounts,
  possibleRepeats,
  uncertainAccounts,
  missingAccounts,
  lostEdits,
  splitMisfits,
];

function unreadFiles({ inputs: { files } }: Pick<Books, "inputs">): Finding[] {
  return files
    .filter(({ status }) => status === "needs_mapping" || status === "error")
    .map(({ name, status, message }) => ({
      kind: "unread_file",
      severity: "error",
      message: `${quote(name)} is in no figure. ${message ?? ""}`.trim(),
      step:
        status === "needs_mapping"
          ? userStep("Answer that file's questions, and save the answers.", "import_csv", { file: name })
          : userStep("Download that file again, or move it out of the folder.", "import_csv", { file: name }),
      accounts: [],
      file: name,
      ...ALWAYS,
    }));
}

function rowErrors({ inputs, entries, accounts }: Pick<Books, "inputs" | "entries" | "accounts">): Finding[] {
  const partsOf = groupBy(entries.downloads, (download) => download.file);
  return inputs.files
    .filter(({ status, role, rowErrorCount }) => status === "ok" && role === "bank" && rowErrorCount > 0)
    .map((file) => ({
      kind: "row_error",
      severity: "error",
      message: `${plural(file.rowErrorCount, "row")} of ${quote(file.name)} could not be read, from line ${file.rowErrors[0].line}: ${file.rowErrors[0].message}`,
      step: userStep("Download the file again, or correct those lines.", "import_csv", { file: file.name }),
      accounts: (partsOf.get(file) ?? []).map((download) => accounts.index[download.entries[0]]),
      file: file.name,
      ...ALWAYS,
    }));
}

function balanceBreaks(books: Pick<Books, "entries" | "accounts" | "pockets">): Finding[] {
  return books.pockets.flatMap(({ account, currency, breaks }) =>
    breaks.map(({ firstDay, lastDay, amount, rows }): Finding => {
      const between = rows.length === 2 ? ` (${rows.map((entry) => placeText(books, entry)).join(" and ")})` : "";
      return {
        kind: "balance_break",
        severity: "error",
        message: `The balance of ${accountText(books, account)} moves by ${moneyText({ amount, currency })} that no row explains, between ${formatDay(firstDay)} and ${formatDay(lastDay)}${between}.`,
        step: userStep(
          "Export that account for those days and add the file. If none is missing, look for a row that is counted twice or a wrong opening balance.",
        ),
        accounts: [account],
        money: { amount, currency },
        rows,
        firstDay,
        lastDay,
      };
    }),
  );
}

function gaps(books: Pick<Books, "entries" | "accounts" | "pockets">): Finding[] {
  return coverageOf(books).flatMap((coverage, account) =>
    coverage.gaps.map((gap): Finding => ({
      kind: "gap",
      severity: "error",
      message: `No export of ${accountText(books, account)} has a row from ${formatDay(gap.firstDay)} to ${formatDay(gap.lastDay)}, and the account is seldom quiet for more than ${plural(coverage.usualQuiet, "day")}.`,
      step: userStep(
        "Export that account for those days and add the file. If nothing happened on them, put the range that an export covers in its name, as 2026-01-01_2026-03-31.",
      ),
      accounts: [account],
      ...gap,
    })),
  );
}

function doubledAccounts(books: Pick<Books, "accounts">): Finding[] {
  const apart = books.accounts.doubts.filter(({ accounts: [one, other] }) => one !== other);
  return [...groupBy(apart, ({ accounts }) => accounts.toSorted((a, b) => a - b).join()).values()].map((doubts) => {
    const [{ accounts, download, identical, compared }] = doubts;
    return {
      kind: "possible_repeat",
      severity: "error",
      message: `${accounts.map((account) => accountText(books, account)).join(" and ")} look like the same money, and both are counted: in ${quote(download.file.name)}, ${identical} of ${compared} rows on shared days agree.`,
      step: userStep(
        "If they are one account, merge them with an accounts entry; if not, save an entry for each.",
        "configure",
      ),
      accounts,
      ...hull(doubts.map((doubt) => doubt.download)),
    };
  });
}

function possibleRepeats(books: Pick<Books, "entries" | "accounts" | "currencies" | "repeats">): Finding[] {
  return books.repeats.suspects.map(([older, newer]) => ({
    kind: "possible_repeat",
    severity: "error",
    message: `${rowText(books, older)} (${placeText(books, older)}) may be the same transaction as ${placeText(books, newer)}, which reads differently. Both are counted.`,
    step: userStep("Save an edit for the first row: counted false if it is a repeat, true if it is not.", "configure"),
    ...about(books, [older, newer]),
  }));
}

function uncertainAccounts(books: Pick<Books, "accounts">): Finding[] {
  return books.accounts.doubts
    .filter(({ accounts: [one, other] }) => one === other)
    .map(({ accounts: [account], download, identical, compared }) => ({
      kind: "uncertain_account",
      severity: "warning",
      message: `${quote(download.file.name)} is taken for an export of ${accountText(books, account)} by its name, but agrees with the others in only ${identical} of ${compared} rows on shared days, or not in their balances. Rows that agree count once.`,
      step: userStep("Say which account it is, with an accounts entry whose files names it.", "configure"),
      accounts: [account],
      ...hull([download]),
    }));
}
