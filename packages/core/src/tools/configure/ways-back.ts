import type { Books } from "../../ledger/books.js";
import { NO_ENTRY } from "../../ledger/entries.js";
import { markOf } from "../../ledger/former-ids/marks.js";
import { type Edit, listOf, type Settings } from "../../saved/settings.js";
import type { ConfigureArgs } from "./schema.js";

/** What is saved beside the settings so that they find their accounts and rows again, whatever becomes of the files. */
export function waysBack(
  books: Pick<Books, "inputs" | "entries" | "accounts" | "repeats" | "ids">,
  edits: readonly Edit[],
  args: ConfigureArgs,
): Pick<Settings, "anchors" | "marks"> {
  const { anchors, marks: saved = [] } = books.inputs.settings;
  // Taking away a reconciliation or a mapping must leave the settings as they are.
  const isAdding = Object.entries(args).some(
    ([name, value]) => name !== "save" && name !== "remove" && value !== undefined,
  );
  const savedMarks = new Map(saved.map((mark) => [mark.transaction, mark]));
  const ids = new Set(
    edits.flatMap(({ transaction, pair_with, repays }) => [transaction, ...listOf(pair_with), ...listOf(repays)]),
  );
  const marks = [...ids].flatMap((id) => {
    const entry = isAdding ? books.ids.find(id) : NO_ENTRY;
    return entry === NO_ENTRY ? (savedMarks.get(id) ?? []) : markOf(books, id, entry);
  });
  // The anchors of accounts that are gone stay, so that no namesake inherits their settings.
  const byAccount = new Map(
    [...anchors, ...(isAdding ? books.accounts.anchors() : [])].map((anchor) => [anchor.account, anchor]),
  );
  return { anchors: [...byAccount.values()], marks: marks.length > 0 ? marks : undefined };
}
