import type { Books } from "../../ledger/books.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import { findSighting, findTransaction } from "../../query/find-transaction.js";
import type { Edit, Settings } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { sha256 } from "../../values/sha256.js";
import { quote } from "../../values/text.js";
import { savedItems } from "./saved-items.js";
import type { ConfigureArgs, ConfigureResult, SINGLES } from "./schema.js";
import { waysBack } from "./ways-back.js";

export type Action = Pick<ConfigureResult["entries"][number], "list" | "id" | "action">;

type Given<Entry> = Omit<Entry, "id"> & { id?: string };

/** The saved settings with a call's entries in them, less the ids in `removed`. */
export function nextSettings(
  books: Pick<Books, "inputs" | "entries" | "accounts" | "repeats" | "ids">,
  args: ConfigureArgs,
  removed: ReadonlySet<string>,
): { settings: Settings; actions: Action[] } {
  const { settings } = books.inputs;
  const actions: Action[] = [];
  const listOfId = new Map(savedItems(books).flatMap(({ id, list }) => (removed.has(id) ? [] : [[id, list]])));
  const merged = <Entry extends object>(
    list: string,
    saved: readonly (Entry & { id: string })[],
    given: readonly (Entry & { id?: string })[] = [],
  ): (Entry & { id: string })[] => {
    const entries = new Map(saved.filter(({ id }) => !removed.has(id)).map((entry) => [entry.id, entry]));
    for (const own of given) {
      const id = own.id ?? `${list.slice(0, -1)}-${sha256(JSON.stringify(own)).slice(0, 8)}`;
      if ((listOfId.get(id) ?? list) !== list || id === "currency" || id === "transfer_days" || id === "holders")
        throw invalidArgument(`The id ${quote(id)} is taken by another kind of setting.`, "Give another id, or none.");
      listOfId.set(id, list);
      const entry = Object.assign({ id }, own, { id });
      const earlier = entries.get(id);
      actions.push({
        list,
        id,
        action: !earlier ? "add" : JSON.stringify(earlier) === JSON.stringify(entry) ? "keep" : "replace",
      });
      // Said again without an id, it is the latest word. With one, it keeps its place in the order.
      if (own.id === undefined) entries.delete(id);
      entries.set(id, entry);
    }
    return [...entries.values()];
  };
  const kept = <Name extends (typeof SINGLES)[number]>(name: Name): Settings[Name] | undefined =>
    removed.has(name) ? undefined : settings[name];
  const next = {
    currency: args.currency === null ? undefined : (args.currency ?? kept("currency")),
    transfer_days: args.transfer_days ?? kept("transfer_days"),
    holders: args.holders ?? kept("holders"),
    accounts: merged<Omit<Settings["accounts"][number], "id">>("accounts", settings.accounts, args.accounts),
    rules: merged<Omit<Settings["rules"][number], "id">>("rules", settings.rules, args.rules),
    edits: merged<Omit<Edit, "id">>(
      "edits",
      settings.edits,
      args.edits?.map((edit) => withWholeIds(books, edit)),
    ),
    prices: merged<Omit<Settings["prices"][number], "id">>("prices", settings.prices, args.prices),
  };
  return { actions, settings: { ...next, ...waysBack(books, next.edits, args) } };
}

function withWholeIds(books: Pick<Books, "entries" | "repeats" | "ids">, edit: Given<Edit>): Given<Edit> {
  const { entries, repeats, ids } = books;
  if (!edit.set && edit.pair_with === undefined && edit.counted === undefined)
    throw invalidArgument("An edit needs set, pair_with or counted.");
  const sighting = findSighting(books, edit.transaction);
  if (edit.pair_with === undefined) return { ...edit, transaction: ids.of(sighting) };
  const [leg, other] = [repeats.original[sighting], findTransaction(books, edit.pair_with)];
  if (
    entries.sign[leg] * entries.sign[other] !== -1 ||
    [leg, other].some((entry) => repeats.standing[entry] !== COUNTED)
  )
    throw invalidArgument("pair_with needs two counted transactions, one of money out and one of money in.");
  if (edit.set?.kind && edit.set.kind !== "transfer")
    throw invalidArgument("A paired transaction is a transfer, so it takes no other kind.");
  return { ...edit, transaction: ids.of(sighting), pair_with: ids.of(other) };
}
