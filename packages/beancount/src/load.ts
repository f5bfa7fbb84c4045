import { book } from "./booking/book.js";
import { checkAccounts } from "./checks/accounts.js";
import { checkAssertions, checkRepeats } from "./checks/assertions.js";
import { checkDocuments, filedDocuments } from "./checks/documents.js";
import { withPadding } from "./checks/pad.js";
import { checkTransactions } from "./checks/transactions.js";
import { compareEntries, type Entry } from "./entries.js";
import type { LedgerFiles } from "./files.js";
import { parseWithIncludes } from "./includes.js";
import { type Ledger, ledgerOf } from "./ledger.js";
import { checksNotRun, withPlugins } from "./plugins/plugins.js";
import { type Problem, Problems } from "./problems.js";

export interface LoadedLedger extends Ledger {
  /** The first of `problemCount`. With any, figures from the entries are not to be trusted. */
  readonly problems: readonly Problem[];
  readonly problemCount: number;
  /** Plugins that only check, which the ledger asks for and this engine does not run. */
  readonly checksNotRun: readonly string[];
}

export function loadLedger(main: string, files: LedgerFiles): LoadedLedger {
  const problems = new Problems();
  const { drafts, options, plugins } = parseWithIncludes(main, files, problems);
  let entries: readonly Entry[] = book(drafts.sort(compareEntries), options, problems);

  const documents = options.isRaw ? [] : filedDocuments(entries, options.documentFolders, { main, files, problems });
  if (documents.length > 0) entries = [...entries, ...documents].sort(compareEntries);
  entries = withPlugins(entries, plugins, problems);
  if (!options.isRaw) entries = withPadding(entries, options, problems);

  const ledger = ledgerOf(entries, options);
  if (!options.isRaw) checkAssertions(entries, ledger.accounts, options, problems);
  checkAccounts(entries, ledger.accounts, problems);
  checkRepeats(entries, problems);
  checkDocuments(entries, files, problems);
  checkTransactions(entries, options, problems);
  return { ...ledger, problems: problems.kept, problemCount: problems.count, checksNotRun: checksNotRun(plugins) };
}
