import { z } from "zod";
import type { Books } from "../../ledger/books.js";
import { listMappings } from "../../saved/mappings.js";
import { LISTS, SINGLES } from "./schema.js";

export const savedItemSchema = z.looseObject({ list: z.string(), id: z.string() });

type SavedItem = z.infer<typeof savedItemSchema>;

/** All that is saved, each with the id that `configure` removes it by. */
export function savedItems({
  inputs: { settings, reconciliations, decisions, saved },
}: Pick<Books, "inputs">): SavedItem[] {
  const single = SINGLES.filter((name) => settings[name] !== undefined);
  return [
    ...single.map((name) => ({ list: "folder", id: name, [name]: settings[name] })),
    ...LISTS.flatMap((list) => (settings[list] ?? []).map((entry): SavedItem => ({ list, ...entry }))),
    ...reconciliations.map(({ transactions, left_open, ...statement }) => ({
      list: "reconciliations",
      ...statement,
      cleared_count: transactions.length,
      open_count: left_open.length,
    })),
    ...listMappings(saved).map((mapping) => ({ list: "mappings", ...mapping })),
    ...decisions.map(({ entries, transactions, ...decision }) => ({
      list: "decisions",
      ...decision,
      entry_count: entries.length,
      transaction_count: transactions.length,
    })),
  ];
}
